import { FINDS } from "../../scene/code/core.js";
import type { GameProgram, Variables } from "../../scene/code/program.js";
import { LINKS_ELEMENT, PARENTS, replacing } from "../../scene/code/slips.js";

export const program: GameProgram = {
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
  slips: {
    "link-element": () => ({
      lines: LINKS_ELEMENT,
      edits: [replacing("if link(r, s, g)", "parent[a] = s|slip"), replacing("ahead[r] += n")],
    }),
    "compare-parents": () => ({
      lines: PARENTS,
      edits: [
        replacing("int between(", "int between($&", "  if parent[a] != parent[b]: return -1|slip"),
        replacing("if r != s: return -1"),
      ],
    }),
  },
  variables(step): Variables | undefined {
    if (step.kind === "queue") return { r: [step.a], s: [step.b], n: step.length, g: step.gap };
    return step.kind === "ahead" ? { r: [step.node], "ahead[r]": step.to } : undefined;
  },
};
