//! Kruskal's algorithm: edges by weight, skipping any that would close a cycle.

mod decimal;
mod generator;
mod notation;
mod rules;
mod step;

pub use step::Step;

pub(crate) use notation::{Weight, weighted_graph};

use super::format_spec::FormatSpec;
use crate::text::{Family, Format};

pub(crate) const FORMATS: &[FormatSpec] =
    &[FormatSpec::new(Format::Edges, Family::Kruskal, &[notation::EDGES]).with_generator(&generator::EDGES)];
