//! Graphs as people write them: `graph`, `relatives` and `edges`, as lines, lists, statements or tables.

mod draft;
mod reader;
mod syntax;

pub use reader::{GraphPlan, GraphReader, Header};
