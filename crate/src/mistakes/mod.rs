//! The classic mistakes. Each is the right program with one line changed.
//!
//! Those in find and link are an [`Algorithm`](crate::union_find::Algorithm) of their own. The others are made by
//! [`MistakenGame`], which wraps any game.

mod algorithm;
mod go;
mod grid;
mod inheritance;
mod mistake;
mod mistaken_game;
mod moves;
mod wrong_test;

pub use mistake::{Mistake, Step};

pub(crate) use algorithm::{Mirrored, algorithm_with};
pub(crate) use inheritance::Inheritance;
pub(crate) use mistaken_game::MistakenGame;
