import type { Step } from "../../engine/types.js";
import { UNION } from "../../listings/core.js";
import type { GameListing, Variables } from "../../scene/code/game-listing.js";

function variables(step: Step): Variables | undefined {
  if (step.kind === "open" || step.kind === "reopen" || step.kind === "tally") return { a: [step.node] };
  if (step.kind === "border") return { a: [step.a], [step.top ? "top" : "bottom"]: [step.b] };
  const isTest = step.kind === "test" || step.kind === "blocked" || step.kind === "percolates";
  return isTest ? { top: [step.a], bottom: [step.b] } : undefined;
}

export const islandsListing: GameListing = {
  variables,
  functions: () => [
    UNION,
    [
      "int islands_gained(a):",
      "  is_open[a] = 1|open",
      "  int gain = 1|open",
      "  for b in open_beside(a):|touch",
      "    if union(a, b): gain -= 1",
      "  return gain|tally",
    ],
  ],
};

export const percolationListing: GameListing = {
  variables,
  functions: () => [
    UNION,
    [
      "bool gets_through(a):",
      "  if is_open[a]: return False|reopen",
      "  is_open[a] = 1|open",
      "  for b in open_beside(a):|touch",
      "    union(a, b)",
      "  int row = a // columns",
      "  if row == 0: union(a, top)|top",
      "  if row == rows - 1:|bottom",
      "    union(a, bottom)|bottom",
      "  int r = find(top)|test climb0",
      "  return r == find(bottom)|blocked percolates climb1",
    ],
  ],
};
