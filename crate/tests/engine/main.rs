//! The engine against methods that use no union-find. Every property test is seeded.

mod blame;
mod cells;
mod costs;
mod formats;
mod go;
mod graphs;
mod grid;
mod inputs;
mod kruskal;
mod library;
mod limits;
mod mistakes;
mod moments;
mod mutations;
mod playing;
mod printed_arrays;
mod quiz;
mod reading;
mod relations;
mod release_1;
mod scripts;
mod sets;
mod sgf;
mod support;
mod time_travel;
mod views;
