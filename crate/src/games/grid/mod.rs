//! The grid game: whoever closes a loop of edges wins.

mod board;
mod generator;
mod notation;
mod rules;
mod step;

pub use board::Strokes;
pub use rules::Grid;
pub use step::Step;

pub(crate) use rules::{draw, player_of};

use super::format_spec::FormatSpec;
use crate::text::{Family, Format};

pub(crate) const FORMATS: &[FormatSpec] = &[
    FormatSpec::new(Format::Grid, Family::Grid, &[notation::DIRECTIONS])
        .with_generator(&generator::DIRECTIONS),
    FormatSpec::new(Format::GridEndpoints, Family::Grid, &[notation::ENDPOINTS])
        .with_generator(&generator::ENDPOINTS),
];
