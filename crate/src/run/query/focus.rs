//! What is happening at the current step.

use super::moments::{Climb, ShownMoment};
use crate::run::played::Run;
use crate::run::step::Step as AnyStep;
use crate::union_find::{FindRecord, Node, Record, Step, Totals};
use serde::Serialize;

/// A find may pass millions of nodes; a picture needs those near its marker.
const NEARBY: usize = 48;
const MOST_TOUCHED: usize = 6;

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Marker {
    pub start: Node,
    /// How far up the find has come.
    pub at: Node,
    /// Which of the move's finds this is, from 0.
    pub order: u32,
    /// Whether the current step is one of this find's.
    pub active: bool,
    /// The nodes passed so far, near the current step, from the bottom up.
    pub trail: Vec<Node>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Focus {
    pub steps: u32,
    pub done: u32,
    pub step: Option<AnyStep>,
    /// The move's first step, which says what the move is.
    pub opening: Option<AnyStep>,
    /// Only where moments are shown, and one has just ended.
    pub moment: Option<ShownMoment>,
    /// The move's finds so far that are moments of their own.
    pub climbs: Vec<Climb>,
    /// The last two finds begun.
    pub markers: Vec<Marker>,
    /// Where this move's finds start, those to come included, so that the picture holds still through it.
    pub touched: Vec<Node>,
    /// The innermost calls that a recursive find would have open, and how many it would have in all.
    pub calls: Vec<Node>,
    pub depth: u32,
    pub totals: Totals,
    pub sets: u32,
    pub lone: u32,
    pub created: u32,
    pub score: Vec<String>,
    pub caption: Option<String>,
}

fn marker(find: &FindRecord, order: usize, done: &[Record]) -> Marker {
    let records = &done[find.records.start..find.records.end.min(done.len())];
    // On the way back, the hop that left a node is as far before the root step as its rewrite is after it.
    let reached = match records.last().and_then(Record::step) {
        Some(Step::Rewrite { to, .. }) if to == find.root => open_hops(records),
        _ => records.len(),
    };
    let mut at = find.start;
    let mut trail = Vec::new();
    for record in &records[reached.saturating_sub(NEARBY)..records.len().min(reached + NEARBY)] {
        if let Some(Step::Hop { node, to, .. }) = record.step() {
            if trail.is_empty() {
                trail.push(node);
            }
            trail.push(to);
            at = to;
        }
    }
    if root_step(records).is_some() {
        at = find.root;
    }
    Marker { start: find.start, at, order: order as u32, active: find.records.end >= done.len(), trail }
}

/// The index of the step that reached the root, among a find's steps so far.
fn root_step(records: &[Record]) -> Option<usize> {
    let last = records.last()?.totals.hops;
    let first_at_top = records.partition_point(|record| record.totals.hops < last);
    let mut near = (first_at_top..records.len()).take(3);
    near.find(|&index| matches!(records[index].step(), Some(Step::Root { .. })))
}

/// How many hops of a find have not yet been returned from.
fn open_hops(records: &[Record]) -> usize {
    root_step(records).map_or(records.len(), |root| (2 * root).saturating_sub(records.len()))
}

/// The last few nodes on the recursion's stack, and its depth.
fn calls(find: &FindRecord, done: &[Record]) -> (Vec<Node>, usize) {
    let records = &done[find.records.start..];
    let hops = match records.last().and_then(Record::step) {
        Some(Step::Hop { .. }) => records.len(),
        Some(Step::Root { .. }) => records.len() - 1,
        Some(Step::Rewrite { .. }) => open_hops(records),
        _ => return (Vec::new(), 0),
    };
    let node_at = |depth: usize| match depth.checked_sub(1).and_then(|hop| records[hop].step()) {
        Some(Step::Hop { to, .. }) => to,
        _ => find.start,
    };
    ((hops.saturating_sub(7)..=hops).map(node_at).collect(), hops + 1)
}

impl Run {
    pub fn focus(&mut self) -> Focus {
        self.sync_subtrees();
        let moment = self.shown_moment();
        let climbs = self.climbs();
        let number = self.timeline.at_move();
        let forest = self.timeline.forest();
        let outcomes = &self.timeline.outcomes()[..self.timeline.moves_done()];
        let score = self.game.score(outcomes, forest.tallies());
        let created = self.game.created(forest);
        let caption = self.caption(number);
        let is_recursive = self.timeline.sets.algorithm.is_recursive();
        let (log, count) = self.timeline.current(&*self.game);
        let done = &log.records[..count];
        let begun = log.finds_begun(count);
        // A moment shows its finds whole, so none is under way.
        let begun = if moment.is_some() { &[] } else { begun };
        let markers =
            (begun.len().saturating_sub(2)..begun.len()).map(|order| marker(&begun[order], order, done));
        let active = begun.last().filter(|find| is_recursive && find.records.end >= count);
        let (calls, depth) = active.map_or((Vec::new(), 0), |find| calls(find, done));
        let first_touched = begun.len().saturating_sub(1) / MOST_TOUCHED * MOST_TOUCHED;
        Focus {
            steps: log.records.len() as u32,
            done: count as u32,
            step: done.last().and_then(AnyStep::of),
            opening: done.first().and_then(AnyStep::of),
            moment,
            climbs,
            markers: markers.collect(),
            touched: log.finds[first_touched..].iter().take(MOST_TOUCHED).map(|find| find.start).collect(),
            calls,
            depth: depth as u32,
            totals: done.last().map_or(Totals::default(), |record| record.totals),
            sets: self.subtrees.sets,
            lone: self.subtrees.lone,
            created,
            score,
            caption,
        }
    }
}
