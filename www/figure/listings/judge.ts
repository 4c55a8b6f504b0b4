// What a judge's program adds to its game's functions: its arrays, its helpers and its main, in the notation of `translate.ts`.

import { indented } from "./core.js";

export interface Judge {
  /** Each with a new node's value, in which `x` is the node. */
  arrays?: Record<string, string>;
  numbers?: string[];
  /** Other globals, in Python and in C++. */
  globals?: string[];
  /** Nodes are words, which `node_of` numbers in order of first mention. */
  hasNames?: boolean;
  /** The main does not know how many there will be, so each new name makes its own node. */
  isUnbounded?: boolean;
  helpers?: string[][];
  main(): string[];
}

export const reading = (...names: string[]): string[] => names.map((name) => `int ${name} = next_int()`);
export const repeating = (count: string, body: string[]): string[] => [`for i in range(${count}):`, ...indented(body)];
export const replying = (test: string, yes: string, no: string): string[] => [
  `if ${test}: print("${yes}")`,
  `else: print("${no}")`,
];
/** Cases until the end of the file, or a header that begins with `last`. */
export const cases = (last: number, body: string[]): string[] => [
  "while has_more():",
  ...indented([...reading("n"), `if n == ${last}: break`, ...body]),
];
