//! The only module that knows JavaScript.
//!
//! Values cross as plain objects. Their TypeScript types are generated from the Rust ones: see `bindgen/`.

#[cfg(feature = "wasm-full")]
mod array_forest;
mod arrays;
mod boards;
#[cfg(feature = "wasm-full")]
mod check;
mod engine;
mod host;
mod queries;
mod recording;
mod task;
