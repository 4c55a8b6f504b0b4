//! Cells of a grid that open and join their open neighbours: counting islands, and percolation.

mod board;
mod generator;
mod notation;
mod rules;
mod step;

pub use rules::Cells;
pub use step::Step;

pub(crate) use notation::islands;

use super::format_spec::FormatSpec;
use crate::text::{Family, Format};

pub(crate) const FORMATS: &[FormatSpec] = &[
    FormatSpec::new(Format::Islands, Family::Cells, &[]).with_generator(&generator::ISLANDS),
    FormatSpec::new(Format::Percolation, Family::Cells, &[notation::PERCOLATION])
        .with_generator(&generator::PERCOLATION),
];
