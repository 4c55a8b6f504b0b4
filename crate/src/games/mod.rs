//! The problems that are played on the forest. Each game is a folder, and is named in `registry.rs`.

pub(crate) mod board;
pub(crate) mod document;
pub(crate) mod format_spec;
pub(crate) mod game;
pub(crate) mod grammar;
pub(crate) mod input_generator;
pub(crate) mod moment;
pub(crate) mod outcome;
pub(crate) mod question;
pub(crate) mod random;
pub(crate) mod registry;
pub(crate) mod rules;

pub mod cells;
pub mod galaxy;
pub mod go;
pub mod grid;
pub mod kruskal;
pub mod relations;
pub mod sets;

pub use crate::text::Point;
pub use board::{Area, Board, Color, Operands, Raster};
pub use game::Game;
pub use moment::{Moment, MomentKind};
pub use outcome::{Outcome, Verdict};
pub use rules::Rules;
