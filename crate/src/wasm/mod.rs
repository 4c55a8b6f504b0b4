//! The only module that knows JavaScript.
//!
//! Values cross as plain objects. Their TypeScript types are generated from the Rust ones: see `bindgen/`.

#[cfg(feature = "wasm-check")]
mod array_forest;
#[cfg(feature = "wasm")]
mod arrays;
#[cfg(feature = "wasm")]
mod boards;
#[cfg(feature = "wasm-check")]
mod check;
#[cfg(feature = "wasm")]
mod engine;
mod host;
#[cfg(feature = "wasm")]
mod recording;
#[cfg(feature = "wasm")]
mod task;
