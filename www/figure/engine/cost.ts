import type { Strategy } from "./options.js";
import type { Totals } from "./types.js";

export type Measure = "hops" | "accesses";

/** Quick-find takes no hops, so wherever it plays, the cost is counted in reads and writes of the arrays. */
export const measureFor = (...runs: ({ strategy: Strategy } | undefined)[]): Measure =>
  runs.some((run) => run?.strategy.link === "quick-find") ? "accesses" : "hops";

export const costOf = (totals: Totals, measure: Measure): number =>
  measure === "hops" ? totals.hops : totals.arrayReads + totals.arrayWrites;
