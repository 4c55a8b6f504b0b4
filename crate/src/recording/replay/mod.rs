//! One of a program's forests as a game, whose moves are the program's own unions and finds.

mod arrays;
mod moments;
mod overview;
mod report;
mod rules;
mod step;

pub use overview::{Frame, Overview};
pub use rules::Replay;
pub use step::{Change, Step};
