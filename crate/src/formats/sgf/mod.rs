//! SGF, FF[1] to FF[4].

mod charset;
mod layout;
mod main_line;
mod reader;
mod tokens;

pub use charset::decode;
pub use reader::{first_game, read};
