// The files of one job for the Python tracer, and what it leaves in their folder.

import { type Job, MOST_OUTPUT, NO_EVENTS, type Trace } from "../record.js";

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

export const jobFiles = ({ input, ...job }: Job, setting: Setting): Record<string, string> => ({
  "job.json": JSON.stringify({ ...job, ...setting, mostOutput: MOST_OUTPUT }),
  input,
  output: "",
  "result.json": "",
});

/** What has been saved, with the events since the save before. Undefined if Python has died before it could save. */
export function traceIn(read: (name: string) => Uint8Array): Trace | undefined {
  const [result, output] = [read("result.json"), read("output")].map((bytes) => new TextDecoder().decode(bytes));
  if (!result) return undefined;
  const { buffer, byteOffset, byteLength } = read("events");
  const events = new Int32Array(buffer.slice(byteOffset, byteOffset + byteLength));
  return { ...NO_EVENTS, ...JSON.parse(result), output, events };
}
