//! From text to games. A text is read, or the user is asked, or it is refused: nothing is dropped or guessed in silence.
//!
//! `statement` finds the inputs in the text, and `sample` looks at how one begins. Each kind of reader (`words`,
//! `graphs` and `bitmaps`) then proposes the readings that the sample suggests, and `choice` tries them and decides.
//! `sgf` and `diagram` read the two ways in which Go players write a game.

mod bitmaps;
mod case_text;
mod choice;
mod columns;
mod diagram;
mod file;
mod foreign;
mod graphs;
mod majority;
mod sample;
mod sgf;
mod statement;
mod transcript;
mod words;

pub use case_text::CaseText;
pub use file::{decode, read};
pub use statement::examples;
pub use transcript::Transcript;
