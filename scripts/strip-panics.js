// A figure's reader has no use for the message of a panic, or for the line of Rust that it came from. Without them a
// panic is a plain trap, which the page handles in the same way. The full wasm keeps both.

import binaryen from "binaryen";

const PANICS = /::panicking::panic(?!_count)|(unwrap|expect|slice_index|slice_error)_fail|panic_(already|on_ord)/;
/** Of an error in a recording's JSON, only the place is told. These would write what was found there. */
const UNTOLD = /Unexpected as core\S*::fmt::Display>::fmt/;
const SOURCE_PATH = /(?:\/|crate\/)[\w/.-]+\.rs\0/g;
/** The compiler keeps a path's address, its length, a line and a column for each place that can panic. */
const PLACE_BYTES = 16;

/**
 * @param {Buffer} data
 * @param {number} address
 */
function blankPlaces(data, address) {
  const paths = [...data.toString("latin1").matchAll(SOURCE_PATH)];
  /** @param {number} offset */
  const pathAt = (offset) => {
    const start = data.readUInt32LE(offset) - address;
    const end = start + data.readUInt32LE(offset + 4) + 1;
    return (
      paths.some(({ index, 0: path }) => index <= start && start < end && end === index + path.length) && [start, end]
    );
  };
  for (let offset = 0; offset + PLACE_BYTES <= data.length; offset += 4) {
    const path = pathAt(offset);
    if (path) data.fill(0, ...path).fill(0, offset, offset + PLACE_BYTES);
  }
}

/**
 * Binaryen's types lack these two.
 * @typedef {{ Function: { setBody(each: number, body: number): void } }} Functions
 * @typedef {{ getDataSegmentInfo(segment: number): { data: ArrayBuffer, offset: number } }} Segments
 */

/** @param {Buffer} wasm It must still have its functions' names. */
export function withoutPanicMessages(wasm) {
  const module = /** @type {import("binaryen").default.Module & Segments} */ (binaryen.readBinary(wasm));
  const { setBody } = /** @type {typeof binaryen & Functions} */ (binaryen).Function;
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { name } = binaryen.getFunctionInfo(each);
    if (PANICS.test(name)) setBody(each, module.unreachable());
    if (UNTOLD.test(name)) setBody(each, module.i32.const(0));
  }
  const stripped = Buffer.from(module.emitBinary());
  const { data, offset } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = stripped.indexOf(Buffer.from(data));
  blankPlaces(stripped.subarray(start, start + data.byteLength), offset);
  module.dispose();
  return stripped;
}
