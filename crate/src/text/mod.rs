//! Text as people paste it: charsets, words, positions, and what can be wrong with it. It knows no game's rules.

pub mod accents;
pub mod charset;
mod error;
mod format;
mod layout;
mod lexer;
mod limit;
mod names;
mod numbering;
mod problem;
mod row;
mod rows;
mod skipped;
mod source;
mod table;
mod typed_edge;
mod vertices;
mod word;

pub use error::{Error, Located, Result};
pub use format::{Family, Format};
pub use layout::{Added, Count, Layout, Syntax, WordSyntax, caption_in, line_break_of, shortened};
pub use lexer::{Lexer, MoveTest};
pub use limit::Limit;
pub use names::Names;
pub use numbering::Numbering;
pub use problem::{Field, Foreign, Point, Problem};
pub use row::Row;
pub use rows::{Dialect, Numbers, Rows, closer_of, split_at_dash};
pub use skipped::{NotData, Skipped, SkippedLines, is_line_break};
pub use source::Source;
pub use table::{Table, decimal_mark_of};
pub use typed_edge::TypedEdge;
pub use vertices::{Size, Vertices};
pub use word::{Word, contains_either, excerpt, fold, head};
