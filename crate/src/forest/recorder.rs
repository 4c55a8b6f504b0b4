//! The steps of one move, each with its place in the journal.

use super::Node;
use crate::step::Step;
use serde::Serialize;
use tsify::Tsify;

/// Work done since the start. A hop is a pointer passed; a write is a pointer changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Totals {
    pub finds: u32,
    pub hops: u32,
    pub writes: u32,
}

#[derive(Clone, Copy)]
pub struct Record {
    pub step: Step,
    /// The journal's cursor once this step is done.
    pub cursor: u32,
    pub totals: Totals,
}

/// One find among a move's records.
#[derive(Clone)]
pub struct Climb {
    pub start: Node,
    pub root: Node,
    pub records: std::ops::Range<usize>,
    /// The journal's cursor before the find, where the picture's layout stays until it settles.
    pub cursor: u32,
}

#[derive(Default)]
pub struct Recorder {
    pub records: Vec<Record>,
    pub climbs: Vec<Climb>,
}

impl Recorder {
    /// The finds that have begun once `steps` steps are done.
    pub fn climbs_begun(&self, steps: usize) -> &[Climb] {
        &self.climbs[..self.climbs.partition_point(|climb| climb.records.start < steps)]
    }
}
