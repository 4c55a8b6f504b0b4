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

mod mistakes;

pub mod recording;

mod formats;

mod run;

mod review;

pub mod check;

#[cfg(feature = "wasm")]
mod wasm;

pub use formats::decode;
pub use games::document::Request;
pub use games::{Moment, MomentKind};
pub use mistakes::Mistake;
pub use run::job::{Job, Options, Solution};
pub use run::load::{load, load_with, solve};
pub use run::step::Step;
pub use run::timeline::Timeline;
pub use run::{Run, query};
pub use text::{Error, Family, Field, Format, Limit, NotData, Problem, SkippedLines};
pub use union_find::{Compress, Link, Node, Strategy, Tie, UnionFind};
