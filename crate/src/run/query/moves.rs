//! What moves did: their operands, their cost, and where the notable ones are.

use crate::games::{Operands, Verdict};
use crate::run::played::Run;
use crate::union_find::{Array, Node, Record, Step, Totals};
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MoveInfo {
    /// From 1.
    #[serde(rename = "move")]
    pub number: u32,
    pub a: Node,
    pub b: Node,
    /// Its meaning is the game's.
    pub value: i32,
    pub verdict: Verdict,
}

/// One row of the list of moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ListedMove {
    /// From 1.
    #[serde(rename = "move")]
    pub number: u32,
    pub text: String,
    /// Whether it has a cycle, a capture or a lie.
    pub is_event: bool,
}

/// A stretch of moves on the timeline.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Bucket {
    /// The most hops in one move.
    pub most: u32,
    /// All hops so far, at its end.
    pub total: u32,
    /// Whether it has a cycle, a capture or a lie.
    pub has_event: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Position {
    #[serde(rename = "move")]
    pub at_move: u32,
    pub step: u32,
}

fn is_event(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::Cycle | Verdict::Capture | Verdict::Lie | Verdict::Through | Verdict::Fault)
}

impl Run {
    /// Those of the moves with these indices that name two nodes.
    pub fn moves(&self, indices: Range<usize>) -> Vec<MoveInfo> {
        let describe = |index: usize| {
            let Operands { a, b, value } = self.game.operands(index)?;
            let verdict = self.timeline.verdict(index + 1)?;
            Some(MoveInfo { number: index as u32 + 1, a, b, value, verdict })
        };
        (indices.start..indices.end.min(self.timeline.length())).filter_map(describe).collect()
    }

    /// The moves with these indices as the input has them, those after the end of the game included.
    pub fn listed_moves(&self, indices: Range<usize>) -> Vec<ListedMove> {
        let list = |number: usize| {
            let is_event = self.timeline.verdict(number).is_some_and(is_event);
            Some(ListedMove { number: number as u32, text: self.spelling(number)?, is_event })
        };
        indices.map_while(|index| list(index + 1)).collect()
    }

    /// The moves with these indices, in so many equal buckets. `cost` is the measure of work, such as hops.
    pub fn buckets(&self, indices: Range<usize>, count: usize, cost: impl Fn(Totals) -> u32) -> Vec<Bucket> {
        let outcomes = self.timeline.outcomes();
        let start_of = |bucket: usize| {
            let share = indices.len() as u64 * bucket as u64 / count as u64;
            (indices.start + share as usize).min(outcomes.len())
        };
        let bucket = |number: usize| {
            let moves = start_of(number)..start_of(number + 1);
            let mut totals = self.timeline.marks().from(moves.start).map(|mark| cost(mark.totals));
            let mut most = 0;
            let mut total = totals.next().unwrap_or(0);
            for next in totals.take(moves.len()) {
                most = most.max(next - total);
                total = next;
            }
            let has_event = outcomes[moves].iter().any(|outcome| is_event(outcome.verdict()));
            Bucket { most, total, has_event }
        };
        (0..count).map(bucket).collect()
    }

    /// The first move after `number` with a cycle, capture or lie.
    pub fn next_event(&self, number: usize) -> Option<usize> {
        let later = self.timeline.outcomes().get(number..)?;
        later.iter().position(|outcome| is_event(outcome.verdict())).map(|distance| number + distance + 1)
    }

    /// The last such move before `number`.
    pub fn previous_event(&self, number: usize) -> Option<usize> {
        let earlier = self.timeline.outcomes().get(..number.checked_sub(1)?)?;
        earlier.iter().rposition(|outcome| is_event(outcome.verdict())).map(|index| index + 1)
    }

    /// The move that makes the link with this number, from 1, or the last move if there are not so many.
    pub fn move_of_link(&self, link: usize) -> usize {
        let forest = self.timeline.forest();
        let marks = self.timeline.marks();
        let moves = self.timeline.length();
        let is_link = |&entry: &usize| matches!(forest.written_by(entry), Some((Array::SIZE, _)));
        let Some(earlier) = link.checked_sub(1) else { return 0 };
        let entry = (marks.get(0).cursor..marks.get(moves).cursor).filter(is_link).nth(earlier);
        entry.and_then(|entry| marks.from(0).position(|mark| mark.cursor > entry)).unwrap_or(moves)
    }

    /// Where the longest find of all begins.
    pub fn longest_find(&mut self) -> Position {
        let longest = self.timeline.longest_find();
        let log = self.timeline.log(&*self.game, longest.at_move);
        let is_longest =
            |record: &Record| matches!(record.step(), Some(Step::Root { hops, .. }) if hops == longest.hops);
        let reached = log.records.iter().position(is_longest).unwrap_or(0);
        let step = log.finds_begun(reached + 1).last().map_or(0, |find| find.records.start + 1);
        Position { at_move: longest.at_move as u32, step: step as u32 }
    }
}
