//! Go: each group of stones is a set, and each stone placed is a fresh node.

mod board;
mod generator;
mod moments;
mod notation;
mod rules;
pub(crate) mod sgf;
mod stalks;
mod step;
pub(crate) mod stones;

pub use board::{Captured, Liberty};
pub use stalks::{Stalk, StalkStatus, Taken};
pub use step::Step;
pub use stones::Go;

pub(crate) use generator::JUDGE;
pub(crate) use notation::INFINITE;
pub(crate) use rules::{change_count, join};
