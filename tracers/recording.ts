// Writing the `recording` format, which the engine reads. `docs/recordings.md` describes it.

import type { RecordedProgram } from "../www/figure/engine/types.js";

/** A program and what it is to be run on. */
export type Order = Pick<RecordedProgram, "language" | "source" | "input"> &
  Partial<Pick<RecordedProgram, "example" | "method" | "forest" | "problem" | "mistakes">>;

export interface Tables {
  sites: { kind: string }[];
  containers: unknown[];
  values: unknown[];
}

const HEAD = { format: "recording", version: 2 };

/** The recording of a program that has not been run. */
export function unrunText({ language, source, input, example, method, forest, problem }: Order): string {
  return JSON.stringify({ ...HEAD, language, source, input, example, method, forest, problem });
}

/** Adds a review, which is JSON, to a recording that has none. */
export const withReview = (text: string, review: string): string => `${text.slice(0, -1)},"review":${review}}`;

const [COMMA, MINUS, ZERO] = [44, 45, 48];
const LONGEST_NUMBER = "-2147483648,".length;

/** `join` makes a string of each number first, which for millions takes seconds and doubles the memory. */
function joined(numbers: Int32Array): string {
  const bytes = new Uint8Array(LONGEST_NUMBER * numbers.length);
  let start = bytes.length;
  for (let index = numbers.length - 1; index >= 0; index--) {
    const number = numbers[index] as number;
    let rest = Math.abs(number);
    do {
      bytes[--start] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    } while (rest);
    if (number < 0) bytes[--start] = MINUS;
    bytes[--start] = COMMA;
  }
  return new TextDecoder().decode(bytes.subarray(start + 1));
}

export const recordingText = (program: object, tables: Tables, events: Int32Array): string =>
  `${JSON.stringify({ ...HEAD, ...program, ...tables }).slice(0, -1)},"events":[${joined(events)}]}`;

/** The program of a recording that we have written. */
export function orderIn(text: string): Order | undefined {
  if (!/^\{"format":"recording","version":[12]\b/.test(text)) return undefined;
  try {
    const order = JSON.parse(text);
    return typeof order.source === "string" ? order : undefined;
  } catch {
    return undefined;
  }
}

/** Both compilers and Python count a line at any of the three line breaks. */
export const withPlainLineBreaks = (text: string): string => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
