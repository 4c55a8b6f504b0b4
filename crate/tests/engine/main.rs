//! The engine against methods that use no union-find. Every property test is seeded.

// Tests run natively, where formatting works.
#![allow(clippy::disallowed_macros, clippy::disallowed_methods)]

mod formats;
mod go;
mod grid;
mod inputs;
mod kruskal;
mod mutations;
mod playing;
mod quiz;
mod relations;
mod sets;
mod sgf;
mod support;
mod time_travel;
mod views;
