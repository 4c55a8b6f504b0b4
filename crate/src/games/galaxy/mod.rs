//! Columns of ships. A ship's value is its place in its column.

mod generator;
mod notation;
mod rules;
mod step;

pub use step::Step;

pub(crate) use generator::JUDGE;
pub(crate) use notation::GALAXY;
pub(crate) use rules::{APART, carry_out};
