//! Claims about the difference between two values: the food chain (modulo 3) and parity (modulo 2).

mod generator;
mod notation;
mod rules;
mod step;

pub use step::Step;

pub(crate) use generator::{FOOD_CHAIN_JUDGE, PARITY_JUDGE};
pub(crate) use notation::{FOOD_CHAIN, PARITY};
pub(crate) use rules::{judge_claim, lie};
