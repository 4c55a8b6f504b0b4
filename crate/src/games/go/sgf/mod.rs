//! SGF, FF[1] to FF[4].

mod charset;
mod layout;
mod main_line;
mod points;
mod reader;
mod tokens;

pub use charset::decode;
pub use points::{read_played, spell};
pub use reader::{first_game, read};
