//! The grid game: whoever closes a loop of edges wins.

mod board;
mod generator;
mod notation;
mod rules;
mod step;

pub use board::Strokes;
pub use rules::Grid;
pub use step::Step;

pub(crate) use generator::{DIRECTIONS_JUDGE, ENDPOINTS_JUDGE};
pub(crate) use notation::{DIRECTIONS, ENDPOINTS};
pub(crate) use rules::{draw, player_of};
