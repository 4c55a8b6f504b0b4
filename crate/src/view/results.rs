//! What moves did: loops, captures, hops, and the whole forest for programs.

use crate::forest::Node;
use crate::games::{Color, Operands, Point, Verdict};
use crate::run::Run;
use crate::step::Step;
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub struct Captured {
    pub color: Color,
    pub stones: Vec<Point>,
    pub suicide: bool,
}

#[derive(Debug, Default, PartialEq)]
pub struct Snapshot {
    pub parent: Vec<Node>,
    pub rank: Vec<i32>,
    pub size: Vec<i32>,
    pub roots: Vec<Node>,
    pub offset: Vec<i32>,
    pub carried: Vec<i32>,
}

fn is_event(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Cycle | Verdict::Capture | Verdict::Lie)
}

impl Run {
    pub fn snapshot(&self) -> Snapshot {
        let (forest, game) = (&self.timeline.forest, self.game());
        let mut snapshot = Snapshot::default();
        for node in 0..game.created(forest) {
            snapshot.parent.push(forest.parent(node));
            snapshot.rank.push(forest.rank(node));
            snapshot.size.push(forest.size(node));
            snapshot.offset.push(forest.offset(node));
            snapshot.carried.push(game.carried(forest, node));
            if forest.parent(node) == node && game.is_present(forest, node) {
                snapshot.roots.push(node);
            }
        }
        snapshot
    }

    pub fn step_count(&mut self, number: usize) -> usize {
        self.timeline.recording(&*self.game, number).records.len()
    }

    pub fn step(&mut self, number: usize, index: usize) -> Option<Step> {
        self.timeline.recording(&*self.game, number).records.get(index).map(|record| record.step)
    }

    /// The loop of edges that a move closes, from its first end round to its second. Empty if it closes none.
    pub fn cycle(&self, number: usize) -> Vec<Node> {
        let closing = self.timeline.verdict(number).filter(|&verdict| verdict == Verdict::Cycle);
        let Some(Operands { a, b, .. }) = closing.and_then(|_| self.game.operands(number - 1)) else {
            return Vec::new();
        };
        if a == b {
            return vec![a];
        }
        if let Some(cycle) = self.game.trace(number - 1) {
            return cycle;
        }
        // The edges are a forest plus one, so peeling leaves exposes the loop. A node's degree and
        // the XOR of its neighbours are enough: a leaf's XOR is its one neighbour.
        let mut links = vec![(0_u32, 0 as Node); self.game.nodes() as usize];
        for index in 0..number {
            let is_drawn =
                index + 1 == number || self.timeline.outcomes()[index].verdict() == Verdict::Linked;
            if let Some(edge) = self.game.operands(index).filter(|_| is_drawn) {
                for (end, other) in [(edge.a, edge.b), (edge.b, edge.a)] {
                    let link = &mut links[end as usize];
                    *link = (link.0 + 1, link.1 ^ other);
                }
            }
        }
        for mut leaf in 0..links.len() {
            while let (1, neighbour) = links[leaf] {
                links[leaf].0 = 0;
                let link = &mut links[neighbour as usize];
                *link = (link.0 - 1, link.1 ^ leaf as Node);
                leaf = neighbour as usize;
            }
        }
        let (mut cycle, mut previous, mut node) = (vec![a], b, a);
        while node != b {
            (previous, node) = (node, links[node as usize].1 ^ previous);
            cycle.push(node);
        }
        cycle
    }

    /// The groups that the current move has removed so far.
    pub fn captured(&mut self) -> Vec<Captured> {
        if self.timeline.verdict(self.timeline.at_move()) != Some(Verdict::Capture) {
            return Vec::new();
        }
        let mut captured = Vec::new();
        for index in 0..self.timeline.current(&*self.game).1 {
            if let Some(Step::Lift { node, color, suicide, .. }) = self.step(self.timeline.at_move(), index) {
                captured.push(Captured {
                    color,
                    stones: self.game.stones(&self.timeline.forest, node),
                    suicide,
                });
            }
        }
        captured
    }

    /// For each of the moves with these indices: its two nodes (-1 if it has none), its value and its verdict.
    pub fn moves(&self, indices: std::ops::Range<usize>) -> Vec<i32> {
        let mut table = Vec::new();
        for index in indices.start..indices.end.min(self.timeline.length()) {
            let [a, b, value] =
                self.game.operands(index).map_or([-1; 3], |m| [m.a as i32, m.b as i32, m.value]);
            table.extend_from_slice(&[a, b, value, self.timeline.outcomes()[index].verdict() as i32]);
        }
        table
    }

    /// Moves `from + 1` to `to` in equal buckets. For each: the most hops in one move,
    /// the total hops at its end, and 1 if it has a cycle, capture or lie.
    pub fn bars(&self, from: usize, to: usize, buckets: usize) -> Vec<u32> {
        let (marks, outcomes) = (self.timeline.marks(), self.timeline.outcomes());
        let edge = |bucket: usize| {
            (from + ((to - from) as u64 * bucket as u64 / buckets as u64) as usize).min(outcomes.len())
        };
        let mut table = Vec::new();
        for bucket in 0..buckets {
            let (mut most, mut has_event) = (0, false);
            for index in edge(bucket)..edge(bucket + 1) {
                most = most.max(marks[index + 1].totals.hops - marks[index].totals.hops);
                has_event |= is_event(outcomes[index].verdict());
            }
            table.extend_from_slice(&[most, marks[edge(bucket + 1)].totals.hops, has_event.into()]);
        }
        table
    }

    /// The first move after `number` with a cycle, capture or lie.
    pub fn next_event(&self, number: usize) -> Option<usize> {
        let later = self.timeline.outcomes().get(number..)?;
        later.iter().position(|outcome| is_event(outcome.verdict())).map(|distance| number + distance + 1)
    }

    /// The move and step where the longest find of all begins.
    pub fn longest_find(&mut self) -> [u32; 2] {
        let longest = self.timeline.longest_find();
        let recording = self.timeline.recording(&*self.game, longest.at_move);
        let is_longest = |step| matches!(step, Step::Root { hops, .. } if hops == longest.hops);
        let reached = recording.records.iter().position(|record| is_longest(record.step)).unwrap_or(0);
        let begins = recording.climbs_begun(reached + 1).last().map_or(0, |climb| climb.records.start + 1);
        [longest.at_move as u32, begins as u32]
    }
}
