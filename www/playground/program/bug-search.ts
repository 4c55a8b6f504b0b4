// Find my bug: the search for a failing input, at sizes and times that suit a page.

import { type Runner, replyOf } from "../../../tracers/runner.js";
import { search } from "../../../tracers/search.js";
import { ADVICE } from "../../figure/engine/checker.js";
import type { Format, Report, Stage } from "../../figure/engine/types.js";

/** A find on a chain of so many still fits a browser's stack. */
const MOST_NODES = 900;
/** In seconds, for an input of a few moves and for the longest. */
const LEAST_SECONDS = 2;
const MOST_SECONDS = 5;
/** In characters. From this length on, an input has the most time. */
const LONG_INPUT = 3000;

export interface Found {
  report: Report & { shown: string };
  /** The number of the input on which the program first failed, and how many there were to be. */
  trial: [run: number, of: number];
  mostNodes: number;
}

export const secondsFor = ({ length }: string): number =>
  LEAST_SECONDS + (MOST_SECONDS - LEAST_SECONDS) * Math.min(length / LONG_INPUT, 1);

export const canSearch = (format: Format): boolean => Boolean(ADVICE[format].mostNodes);

/** The program has not started, so no input is to blame. */
class NotStarted {}

/** Undefined if the program does not start. It rejects once `signal` stops it. */
export async function findBug(
  source: string,
  format: Format,
  runner: Runner,
  signal: AbortSignal,
  onStage: (stage: Stage) => void,
): Promise<Found | undefined> {
  const mostNodes = Math.min(ADVICE[format].mostNodes ?? 0, MOST_NODES);
  let trial: Found["trial"] = [0, 0];
  let slowest = 0;
  let isLoaded = false;
  const run = async (input: string, stage: Stage) => {
    if (stage.kind === "trying") trial = [stage.run, stage.of];
    if (isLoaded) onStage(stage);
    // Shrinking may wait for many time-outs. The run that is shown in the end has its full time.
    const seconds = Math.min(secondsFor(input), stage.kind === "trying" ? Infinity : 0.25 + 10 * slowest);
    const start = performance.now();
    const result = await runner.plain({ source, input, seconds });
    const taken = isLoaded ? (performance.now() - start) / 1000 : 0;
    signal.throwIfAborted();
    if (result.ending === "refused" || result.ending === "compiler-limit") throw new NotStarted();
    isLoaded = true;
    if (result.ending === "exited") slowest = Math.max(slowest, taken);
    return replyOf(result, taken);
  };
  try {
    return { report: await search(run, { format, mostNodes }), trial, mostNodes };
  } catch (error) {
    if (error instanceof NotStarted) return undefined;
    throw error;
  }
}
