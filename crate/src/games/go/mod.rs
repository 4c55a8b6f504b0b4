//! Go: each group of stones is a set, and each stone placed is a fresh node.

mod board;
mod generator;
mod moments;
mod notation;
mod rules;
pub(crate) mod sgf_moves;
mod stalks;
mod step;
pub(crate) mod stones;

pub use board::{Captured, Liberty};
pub use stalks::{Stalk, StalkStatus, Taken};
pub use step::Step;
pub use stones::Go;

pub(crate) use rules::{change_count, join};

use super::format_spec::FormatSpec;
use crate::text::{Family, Format};

pub(crate) const FORMATS: &[FormatSpec] = &[
    FormatSpec::new(Format::InfiniteGo, Family::Go, &[notation::INFINITE])
        .with_generator(&generator::INFINITE),
    FormatSpec::new(Format::Sgf, Family::Go, &[]),
    FormatSpec::new(Format::Diagram, Family::Go, &[]),
];
