//! `script`: operations as books and code write them, perhaps after a forest to start from.

mod commands;
mod keywords;
mod parent_array;

pub use commands::{GRAMMARS, is_script_line};
pub use parent_array::is_parent_line;
