//! The steps of one move, each with its place in the journal.

use super::step::Step;
use super::store::Node;
use serde::Serialize;
use std::any::Any;
use std::ops::Range;

/// Work done since the start. A hop is a pointer passed, and a write is a pointer changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    pub finds: u32,
    pub hops: u32,
    pub writes: u32,
    /// Cells of the parent array, and of the ranks or sizes if the strategy compares them. A find reads each once.
    pub array_reads: u32,
    pub array_writes: u32,
}

impl Totals {
    /// The measure by which quick-find can be set against the other strategies.
    pub fn accesses(self) -> u32 {
        self.array_reads + self.array_writes
    }
}

/// The forest's own steps come in millions, so they are not boxed.
enum AnyStep {
    Forest(Step),
    /// Of a type that only its game knows.
    Game(Box<dyn Any>),
}

/// A step, and how things stand once it is done.
pub struct Record {
    step: AnyStep,
    /// The journal's cursor once this step is done.
    pub cursor: usize,
    pub totals: Totals,
}

impl Record {
    /// The step, if it is of this type.
    pub fn step<S: Any + Copy>(&self) -> Option<S> {
        match &self.step {
            AnyStep::Forest(step) => (step as &dyn Any).downcast_ref().copied(),
            AnyStep::Game(step) => step.downcast_ref().copied(),
        }
    }
}

/// One find among a move's records.
pub struct FindRecord {
    pub start: Node,
    pub root: Node,
    pub records: Range<usize>,
    /// How many steps the algorithm has added to it after its end.
    pub added_steps: usize,
    /// The journal's cursor before the find, where the picture's layout stays until it settles.
    pub cursor: usize,
}

impl FindRecord {
    /// Where its steps end, with those that were added.
    pub fn end(&self) -> usize {
        self.records.end + self.added_steps
    }
}

#[derive(Default)]
pub struct StepLog {
    pub records: Vec<Record>,
    pub finds: Vec<FindRecord>,
    /// Whether each find is told by its result alone, without its hops and rewrites.
    pub is_brief: bool,
}

impl StepLog {
    pub(super) fn push(&mut self, step: Box<dyn Any>, cursor: usize, totals: Totals) {
        let step = match step.downcast_ref() {
            Some(&step) => AnyStep::Forest(step),
            None => AnyStep::Game(step),
        };
        self.records.push(Record { step, cursor, totals });
    }

    pub(super) fn begin_find(&mut self, start: Node, cursor: usize) {
        let first = self.records.len();
        self.finds.push(FindRecord { start, root: start, records: first..first, added_steps: 0, cursor });
    }

    pub(crate) fn end_find(&mut self, root: Node) {
        if let Some(find) = self.finds.last_mut() {
            find.root = root;
            find.records.end = self.records.len();
        }
    }

    /// The finds that have begun once `steps` steps are done.
    pub fn finds_begun(&self, steps: usize) -> &[FindRecord] {
        &self.finds[..self.finds.partition_point(|find| find.records.start < steps)]
    }
}
