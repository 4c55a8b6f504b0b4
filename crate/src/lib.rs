//! Union-find that plays real problems move by move, and can stand at any step of any move.
//!
//! [`UnionFind`] is the data structure on its own, and can undo. [`load`] reads a judge's input and gives a [`Run`]
//! to step through:
//!
//! ```
//! let mut run = rootward::load("union a b; union c d; union a c; find d")?;
//! while let Some(step) = run.next_step() {
//!     println!("{step:?}");
//! }
//! # assert_eq!(run.snapshot().parent, [0, 0, 0, 0]);
//! # Ok::<(), rootward::Error>(())
//! ```

// The layers, each of which imports only from those above it.

mod slicing;

mod sorting;

pub mod union_find;

mod text;

pub mod games;

mod detect;

mod timeline;

mod subtrees;

mod run;

mod job;

mod load;

pub mod query;

pub mod check;

#[cfg(feature = "wasm")]
mod wasm;

pub use detect::decode;
pub use games::document::Request;
pub use games::registry::Step;
pub use games::{Mistake, Moment, MomentKind};
pub use job::{Job, Options, Solution};
pub use load::{load, load_with, solve};
pub use run::Run;
pub use text::{Error, Family, Field, Format, Limit, NotData, Problem, SkippedLines};
pub use timeline::Timeline;
pub use union_find::{Compress, Link, Node, Strategy, Tie, UnionFind};
