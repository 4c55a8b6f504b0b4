//! Claims about the difference between two values: the food chain (modulo 3) and parity (modulo 2).

mod generator;
mod notation;
mod rules;
mod step;

pub use step::Step;

pub(crate) use rules::{judge_claim, lie};

use super::format_spec::FormatSpec;
use crate::text::{Family, Format};

pub(crate) const FORMATS: &[FormatSpec] = &[
    FormatSpec::new(Format::FoodChain, Family::Relations, &[notation::FOOD_CHAIN])
        .with_generator(&generator::FOOD_CHAIN),
    FormatSpec::new(Format::Parity, Family::Relations, &[notation::PARITY])
        .with_generator(&generator::PARITY),
];
