//! An input, played. A `job` reads and plays it, its `timeline` goes to any step, and `query` answers a picture.

pub mod job;
pub mod load;
mod played;
pub mod query;
pub mod step;
mod subtrees;
pub mod timeline;

pub use played::Run;
