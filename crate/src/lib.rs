//! Union-find that plays real problems move by move, and can stand at any step of any move.
//!
//! Data goes one way: text → [`read`] → [`timeline`] → [`view`]. Only `wasm` knows JavaScript.

pub mod forest;
pub mod games;
pub mod job;
pub mod journal;
pub mod limits;
pub mod problem;
pub mod read;
pub mod run;
mod sort;
pub mod step;
mod text;
pub mod timeline;
pub mod view;
#[cfg(target_arch = "wasm32")]
mod wasm;
