import { FINDS } from "../../scene/code/core.js";
import type { GameProgram } from "../../scene/code/program.js";
import { PARENTS, replacing } from "../../scene/code/slips.js";

/** `v` is what is claimed of `a`'s value less `b`'s. */
export const programModulo = (modulus: 2 | 3): GameProgram => ({
  needs: { offsets: modulus },
  functions: (style) => [
    [
      "bool holds(a, b, v):|claim",
      ...(modulus === 3 ? ["  if max(a, b) >= len(parent):|stranger", "    return False|stranger"] : []),
      ...FINDS,
      `  int g = v - ${style.offsetOf("a")} + ${style.offsetOf("b")}|derive`,
      `  g = (g + ${modulus}) % ${modulus}|derive`,
      "  if r == s: return g == 0|agree contradiction",
      "  link(r, s, g)|L",
      "  return True",
    ],
  ],
  slips: {
    "compare-parents": () => ({
      lines: PARENTS,
      edits: [
        (lines) =>
          lines[0]?.includes("holds(")
            ? replacing("int r = find(a)", `bool known = ${PARENTS[1]}|slip`, "int r = find(a)$&")(lines)
            : lines,
        replacing("if r == s: return g == 0", "if known: return g == 0$&"),
        replacing("link(r, s, g)", "if r != s: link(r, s, g)|L together"),
      ],
    }),
    "negative-mod": (style) => {
      const gap = `${style.offsetOf("a")} - ${style.offsetOf("b")}`;
      // Python's own % is never negative.
      const tests = [`math.fmod(${gap}, ${modulus}) == v`, `(${gap}) % ${modulus} == v`];
      return {
        lines: [`(${gap} + ${modulus}) % ${modulus} == v`, tests.join("¦")],
        edits: [
          replacing(
            "if r == s: return g == 0",
            `${tests.map((test) => `if r == s: return ${test}`).join("¦")}|slip agree contradiction`,
          ),
        ],
        globals: ["import math¦"],
      };
    },
  },
});
