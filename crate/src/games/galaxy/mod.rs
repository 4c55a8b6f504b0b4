//! Columns of ships. A ship's value is its place in its column.

mod generator;
mod notation;
mod rules;
mod step;

pub use step::Step;

pub(crate) use rules::{APART, carry_out};

use super::format_spec::FormatSpec;
use crate::text::{Family, Format};

pub(crate) const FORMATS: &[FormatSpec] =
    &[FormatSpec::new(Format::Galaxy, Family::Relations, &[notation::GALAXY])
        .with_generator(&generator::GALAXY)];
