// The search for an input that a program gets wrong. The page, `run` and `check` all use it.

import { checkProgram } from "../www/figure/engine/checker.js";
import type { Format, Reply, Report, Stage } from "../www/figure/engine/types.js";

/** Of the inputs that a right program has passed, the one to show. It is small, and has a few unions. */
const SHOWN_TRIAL = 40;

export interface Scope {
  format?: Format;
  /** An input to try first. */
  file?: string;
  runs?: number;
  seed?: number;
  mostNodes?: number;
}

/** `shown` is the smallest input that fails, or else one that passes. It rejects as soon as `run` does, or with a `Refusal`. */
export function search(
  run: (input: string, stage: Stage) => Promise<Reply>,
  { format, file, runs = 100, seed = 1, mostNodes }: Scope,
): Promise<Report & { shown: string }> {
  const tried: string[] = [];
  return new Promise((resolve, reject) => {
    const attempt = (input: string, stage: Stage): Promise<Reply> => {
      if (tried.length < SHOWN_TRIAL) tried.push(input);
      // The checker cannot be told to stop, so it is left waiting.
      return new Promise((reply) => run(input, stage).then(reply, reject));
    };
    const finish = (report: Report): void =>
      resolve({ ...report, shown: report.ok ? (tried.at(-1) ?? "") : report.input });
    checkProgram({ run: attempt }, format, file, runs, seed, mostNodes).then(finish, reject);
  });
}
