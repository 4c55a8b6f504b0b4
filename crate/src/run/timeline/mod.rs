//! A game's history: play it once, then stand at any move or step.

mod history;
mod marks;

pub use history::Timeline;
