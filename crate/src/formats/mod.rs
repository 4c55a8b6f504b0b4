//! From text to games. A text is read, or the user is asked, or it is refused: nothing is dropped or guessed in silence.
//!
//! `statement` finds the inputs in the text, and `sample` looks at how one begins. Each kind of reader (`words`,
//! `graphs` and `bitmaps`) then proposes the readings that the sample suggests, and `choice` tries them and decides.
//! `script` is the notation of books and code, and `sgf` and `diagram` read what Go players write.

mod bitmaps;
mod case_text;
mod choice;
mod columns;
mod diagram;
mod file;
mod foreign;
mod grammars;
mod graphs;
mod majority;
mod sample;
mod script;
mod sgf;
mod statement;
mod transcript;
mod words;

pub use case_text::CaseText;
pub use file::{decode, read};
pub use grammars::grammars_of;
pub use statement::examples;
pub use transcript::Transcript;
