//! From text to games: which format it is in, and its headers and cases.

mod bitmap;
mod candidates;
mod case_text;
mod choice;
mod detector;
mod foreign;
mod graphs;
mod reader;
mod sample;
mod transcript;
mod trial;

pub use case_text::CaseText;
pub use reader::{Reader, decode};
pub use transcript::Transcript;
