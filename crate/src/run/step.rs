//! The steps of every game, as one type.

use crate::games::{cells, galaxy, go, grid, kruskal, relations};
use crate::union_find::{self, Record};
use crate::{mistakes, recording};
use serde::Serialize;

/// One thing that happens in a move, and that a learner can point at. Nodes are indices from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Step {
    Forest(union_find::Step),
    Grid(grid::Step),
    Go(go::Step),
    Kruskal(kruskal::Step),
    Relations(relations::Step),
    Galaxy(galaxy::Step),
    Cells(cells::Step),
    Mistake(mistakes::Step),
    Program(recording::Step),
}

impl Step {
    pub(crate) fn of(record: &Record) -> Option<Self> {
        (record.step().map(Self::Forest))
            .or(record.step().map(Self::Grid))
            .or(record.step().map(Self::Go))
            .or(record.step().map(Self::Kruskal))
            .or(record.step().map(Self::Relations))
            .or(record.step().map(Self::Galaxy))
            .or(record.step().map(Self::Cells))
            .or(record.step().map(Self::Mistake))
            .or(record.step().map(Self::Program))
    }
}
