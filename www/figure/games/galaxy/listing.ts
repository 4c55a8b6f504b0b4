import { FINDS } from "../../listings/core.js";
import type { GameListing, Variables } from "../../scene/code/game-listing.js";

export const listing: GameListing = {
  needs: { offsets: "integers", sizes: true, keptRoot: true },
  functions: (style) => [
    [
      "void queue_behind(a, b):|union",
      ...FINDS,
      "  if r == s: return|together",
      `  int n = ${style.sizeOf("s")}|queue`,
      "  int g = n + ahead[r] - ahead[s]|queue",
      "  if link(r, s, g) == r:|L",
      "    ahead[r] += n|ahead",
    ],
    [
      "int between(a, b):|same",
      ...FINDS,
      "  if r != s: return -1|apart",
      `  int gap = ${style.offsetOf("a")} - ${style.offsetOf("b")}|distance`,
      "  return max(abs(gap) - 1, 0)|distance",
    ],
  ],
  variables(step): Variables | undefined {
    if (step.kind === "queue") return { r: [step.a], s: [step.b], n: step.length, g: step.gap };
    return step.kind === "ahead" ? { r: [step.node], "ahead[r]": step.to } : undefined;
  },
};
