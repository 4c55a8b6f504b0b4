// The order in which a moment's changes come, so that every panel keeps the same time.

import { AT_ONCE, type Beat } from "./motion.js";
import type { State } from "./state.js";

export interface Beats {
  /** What the moment starts with: an edge is drawn, a find climbs, a stone lands, or a group is lifted. */
  cause: Beat;
  /** What that brings about: pointers swing, a loop fills, or stalks and counts change. */
  effect: Beat;
  /** A path is traced across the board. */
  trace: Beat;
}

/** A single step is one change. */
export function beatsOf({ moment, focus }: State): Beats {
  if (!moment) return { cause: AT_ONCE, effect: AT_ONCE, trace: AT_ONCE };
  if (moment.kind === "lift") return { cause: [0, 1.8], effect: [1.4, 3], trace: AT_ONCE };
  if (moment.kind !== "find") return { cause: [0, 1.1], effect: [0.9, 2.3], trace: AT_ONCE };
  // The trees first settle from the find before.
  const arrival = focus.climbs.at(-1)?.hops ? 2 : 0.5;
  return { cause: [0.3, arrival], effect: [arrival - 0.2, arrival + 0.7], trace: [arrival + 0.3, arrival + 2.3] };
}

/** How many glides all of a position's changes take. */
export function lengthOf(state: State): number {
  const { effect, trace } = beatsOf(state);
  return Math.max(effect[1], state.route ? trace[1] : 0);
}
