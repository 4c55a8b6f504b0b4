//! Moments: the few events that a person would say a move is made of.

use super::outcome::Verdict;
use crate::union_find::{Record, Step, StepLog};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MomentKind {
    /// An edge is proposed.
    Edge,
    /// An operation or a claim is stated.
    Ask,
    /// One node climbs to its root.
    Find,
    /// A tree takes its new shape, after a find that was a move of its own.
    Flatten,
    /// Two sets become one.
    Link,
    /// The edge's ends were joined already.
    Cycle,
    /// The move ends with no link and no cycle.
    Answer,
    /// A stone is placed, or a cell is opened.
    Place,
    /// It meets what lies beside it.
    Neighbours,
    /// A group is found to have no liberty.
    Capture,
    /// That group leaves the board.
    Lift,
    Pass,
    /// A Go record changes the board after the move.
    Setup,
}

/// A run of steps that ends with `step`, counted from 1. It starts where the moment before it ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Moment {
    pub kind: MomentKind,
    pub step: usize,
}

/// A move's moments, built from the first to the last.
#[derive(Default)]
pub(crate) struct Moments(pub Vec<Moment>);

impl Moments {
    /// Ends a moment after so many steps, unless that would leave it with none.
    pub fn end(&mut self, kind: MomentKind, step: usize) {
        if step > self.0.last().map_or(0, |last| last.step) {
            self.0.push(Moment { kind, step });
        }
    }

    /// A find's picture keeps the old shape of the tree, so a move that ends with one has a moment more.
    pub fn end_find(&mut self, records: &[Record], end: usize) {
        if end == records.len() && matches!(records[end - 1].step(), Some(Step::Settle { .. })) {
            self.end(MomentKind::Find, end - 1);
            self.end(MomentKind::Flatten, end);
        }
        self.end(MomentKind::Find, end);
    }
}

/// The moments of a move that names one or two nodes: its opening, a find for each, and what follows from the roots.
pub(crate) fn opening_finds_and_result(
    opening: MomentKind,
    StepLog { records, finds, .. }: &StepLog,
    verdict: Verdict,
) -> Vec<Moment> {
    let mut moments = Moments::default();
    moments.end(opening, finds.first().map_or(1, |find| find.records.start));
    for find in finds.iter().take(2) {
        moments.end_find(records, find.end());
    }
    let result = match verdict {
        Verdict::Linked => MomentKind::Link,
        Verdict::Cycle => MomentKind::Cycle,
        _ => MomentKind::Answer,
    };
    moments.end(result, records.len());
    moments.0
}
