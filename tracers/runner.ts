// What runs a program, in any language, is given and gives back.

import type { Argument, Failure, ProgramEnding, RecordedProgram, Reply } from "../www/figure/engine/types.js";
import type { Mismatch } from "../www/figure/locales/mismatch.js";
import type { Tables } from "./recording.js";

export interface Job {
  source: string;
  /** For standard input. */
  input: string;
  /** With these, a method of `Solution` is called. */
  arguments?: Argument[];
  method?: string;
  /** In the page, a time limit in place of the usual one. */
  seconds?: number;
}

/** How one run ended, and what it gave. */
export interface Result {
  ending?: ProgramEnding;
  failure?: Partial<Failure>;
  /** All that went to standard output. */
  output: string;
  /** As JSON. */
  returned?: string;
}

export interface Trace
  extends Result,
    Tables,
    Partial<Pick<RecordedProgram, "method" | "methods" | "isCut" | "isUntraced">> {
  events: Int32Array;
  mismatch?: Mismatch;
  /** The tracer cannot have changed the result, so the plain run is not needed. */
  isFinal?: boolean;
}

/** The two ways to run a program.  */
export interface Runner {
  trace(job: Job): Promise<Trace>;
  plain(job: Job): Promise<Result>;
}

export const NO_EVENTS = { sites: [], containers: [], values: [], events: new Int32Array(), output: "" };
/** A program's usual time limit in the page. */
export const PAGE_SECONDS = 5;
/** In bytes. With the events, a longer output would not fit in a recording. */
export const MOST_OUTPUT = 16 * 2 ** 20;

/** The example cannot be given to the `Solution`, which is no fault of the program. */
export class MismatchError extends Error {
  constructor(readonly mismatch: Mismatch) {
    super(mismatch.kind);
  }
}

/** What the checker makes of a result. It knows no limit of ours, so the run that is shown tells those apart. */
export function replyOf({ ending, output }: Result, seconds = 0): Reply {
  if (ending === "output-limit") return { ending: "endless", output: "", seconds };
  return { ending: ending === "exited" || ending === "timed-out" ? ending : "crashed", output, seconds };
}
