//! Go diagrams, as Sensei's Library and Go forums write them.

mod layout;
mod lines;
mod reader;

pub use lines::first_row;
pub use reader::read;
