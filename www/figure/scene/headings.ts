// What stands over a forest, in the page and in exports.

import { costOf, measureFor } from "../engine/cost.js";
import { MISTAKES } from "../engine/mistakes.js";
import type { Run } from "../engine/run.js";
import { worded } from "./narration.js";
import type { State } from "./state.js";

export function strategyName({ words, run, terms }: State): string {
  const { link, compress } = run.strategy;
  if (link === "quick-find") return words.choices[link];
  if (terms.book !== "sedgewick" && terms.book !== "cs61b")
    return words.strategyName(words.choices[link], words.choices[compress]);
  return compress === "none"
    ? words.quickUnions[link]
    : words.withCompression(words.quickUnions[link], words.choices[compress]);
}

/** What a forest is called and counted by, alone or as one of two. `hidden` is how many sets its picture leaves out. */
export function forestHeading(
  state: State,
  runs: Run[],
  hidden = { lone: 0, trees: 0 },
): { title: string; count: string } {
  const { words, run, focus, presentation } = state;
  if (presentation.heading) return presentation.heading(state);
  const mistake = runs[1]?.mistake;
  const measure = measureFor(...runs);
  const cost = words.costs[measure](costOf(focus.totals, measure));
  const sets = worded(state, words.sets(state.sets, hidden.lone, hidden.trees));
  if (mistake)
    return {
      title: words.mistakes.sides[runs.indexOf(run)] as string,
      count: MISTAKES[mistake].onlyCostsTime ? cost : sets,
    };
  if (runs.length < 2) return { title: words.panels.forest, count: sets };
  return { title: strategyName(state), count: cost };
}

export const sideName = (side: number): string => "AB".charAt(side);
