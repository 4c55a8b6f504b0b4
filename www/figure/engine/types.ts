// The engine's values. The build generates their types from the Rust ones.

export type * from "../../../build/wasm/types.js";

/** Row, then column, both from 1. */
export type Point = [row: number, column: number];

/** All four are inclusive. */
export type Area = [top: number, left: number, bottom: number, right: number];
