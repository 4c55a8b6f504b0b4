// The files of one job for the Python tracer, and what it leaves in their folder.

import { chooseMethod } from "../methods.js";
import { type Job, MOST_OUTPUT, NO_EVENTS, type Trace } from "../runner.js";
import { methodsIn } from "./solution.js";

/** By their paths within the folder. */
export const TRACER_FILES = import.meta.glob<string>("./**/*.py", { query: "?raw", import: "default", eager: true });

export interface Setting {
  /** The program's, for tracebacks. */
  name: string;
  seconds: number;
  /** Otherwise the program runs as it is. */
  traces: boolean;
  /** Where its own modules are. */
  folder?: string;
}

export function jobFiles({ input, method: wanted, ...job }: Job, setting: Setting): Record<string, string> {
  // A mismatch goes to Python too, since a syntax error is to be told before it.
  const choice = job.arguments && chooseMethod(methodsIn(job.source), job.arguments, wanted);
  const order = { ...job, ...choice, ...setting, mostOutput: MOST_OUTPUT };
  return { "job.json": JSON.stringify(order), input, output: "", "result.json": "" };
}

/** What has been saved, with the events since the save before. Undefined if Python has died before it could save. */
export function traceIn(read: (name: string) => Uint8Array): Trace | undefined {
  const [result, output] = [read("result.json"), read("output")].map((bytes) => new TextDecoder().decode(bytes));
  if (!result) return undefined;
  const { buffer, byteOffset, byteLength } = read("events");
  const events = new Int32Array(buffer.slice(byteOffset, byteOffset + byteLength));
  return { ...NO_EVENTS, ...JSON.parse(result), output, events };
}
