//! Union-find that can undo, and can say what it does at each step.
//!
//! The algorithm is in three short files: `sets.rs` has `union`, `find.rs` the four finds, and `link.rs` the
//! link. `quick_find.rs` has the slower way that courses start with. They work on a [`Forest`], whose arrays are in `store.rs`. The other files record what happens.

mod algorithm;
mod climb;
mod find;
mod forest;
mod journal;
mod link;
mod offsets;
mod prefetch;
mod quick_find;
mod sets;
mod step;
mod step_log;
mod store;
mod strategy;

pub use algorithm::Algorithm;
pub use climb::Found;
pub use forest::Forest;
pub use offsets::Offsets;
pub use sets::{LinkError, UnionFind};
pub use step::{Operation, Step, Sum};
pub use step_log::{Record, Totals};
pub use store::{Columns, Node, Tallies};
pub use strategy::{Compress, Link, Strategy, Tie};

pub(crate) use step_log::{FindRecord, StepLog};
pub(crate) use store::Array;
