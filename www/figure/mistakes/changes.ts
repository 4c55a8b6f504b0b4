// What each classic mistake changes in each format's program.

import type { Format } from "../engine/types.js";
import { indented, type Style } from "../listings/core.js";
import {
  type CodeChange,
  type CodeChanges,
  type Edit,
  LINKS_ELEMENT,
  noReset,
  PARENTS,
  replacing,
  rewriting,
  wrongTests,
} from "./edits.js";
import { GO } from "./go.js";

const recursiveFind = (...back: string[]): Edit =>
  rewriting("find", ["  if parent[x] == x: return x|root", ...indented(back)]);

/** Those that are the same in every game that does not have its own. */
const COMMON: CodeChanges = {
  "link-element": () => ({ lines: LINKS_ELEMENT, edits: [replacing("link(r, s", "parent[a] = s|slip")] }),
  "rank-on-loser": () => ({
    lines: ["rank[r] += 1", "rank[s] += 1"],
    edits: [replacing("rank[r] += 1", "rank[s] += 1|slip")],
  }),
  "reversed-weights": ({ strategy: { link, tie } }) => {
    const test = (sign: string): string => `if ${link}[r] ${sign}${tie === "first" ? "" : "="} ${link}[s]:`;
    return {
      lines: [`${test("<")} swap(r, s)`, `${test(">")} swap(r, s)`],
      edits: [replacing(test("<"), `${test(">")}|slip compare`)],
    };
  },
  "no-write-back": () => ({
    lines: ["parent[x] = find(parent[x])", "return find(parent[x])"],
    edits: [recursiveFind("return find(parent[x])|slip hop")],
  }),
  "stale-offset": () => ({
    lines: ["d[x] += d[parent[x]]; parent[x] = root", "parent[x] = root; d[x] += d[parent[x]]"],
    edits: [
      recursiveFind("int root = find(parent[x])|hop", "parent[x] = root", "d[x] += d[parent[x]]|slip", "return root"),
    ],
  }),
  "no-reset": () =>
    noReset([
      "  reset(max(n, len(old)))¦reset(max(n, len(old)))¦reset(Math.max(n, old.length))",
      "  for i in range(len(old)):¦for i in range(len(old)):¦for i in range(old.length):",
      "    parent[i] = old[i]",
    ]),
};

const inMain = (right: string, wrong: string): CodeChange => ({
  lines: [right, wrong],
  edits: [replacing(right, `${wrong}|slip`)],
});

const WRONG_PLAYER = inMain("print(2 - winning % 2)", "print(1 + winning % 2)");

const GRID: CodeChanges = {
  ...wrongTests("closes_loop", "True"),
  "small-array": () => inMain("reset(n * n)", "reset(n)"),
  "wrong-index": () => inMain("int stride = n", "int stride = n - 1"),
  "wrong-player": () => WRONG_PLAYER,
  "no-stop": () =>
    inMain("if winning == 0 and closes_loop(a, b): winning = i + 1", "if closes_loop(a, b): winning = i + 1"),
};

const comparesParents = rewriting("same", [`  return ${PARENTS[1]}|slip`]);

const QUERIES: CodeChanges = { "compare-parents": () => ({ lines: PARENTS, edits: [comparesParents] }) };

/** Where the answer is a count, the union has a test too. */
const COMPONENTS: CodeChanges = {
  "compare-parents": (style) => ({
    lines: PARENTS,
    edits: [comparesParents, ...wrongTests("union", "False")["compare-parents"](style).edits],
  }),
};

const RELATIONS: CodeChanges = {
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
    const modulus = style.needs.offsets;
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
};

const GALAXY: CodeChanges = {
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
};

const PERCOLATION: CodeChanges = {
  "compare-parents": () => ({
    lines: ["find(top) == find(bottom)", "parent[top] == parent[bottom]"],
    edits: [
      replacing("int r = find(top)"),
      replacing("return r == find(bottom)", "return parent[top] == parent[bottom]|slip test"),
    ],
  }),
};

/** The mistakes that a format has of its own, or makes in its own way. */
const BY_FORMAT: Partial<Record<Format, CodeChanges>> = {
  // This format prints no player, so its program has no such line to change.
  grid: { ...GRID, "wrong-player": () => ({ ...WRONG_PLAYER, edits: [] }) },
  "grid-endpoints": GRID,
  "infinite-go": GO,
  sgf: GO,
  diagram: GO,
  script: QUERIES,
  "library-checker": QUERIES,
  luogu: QUERIES,
  relatives: QUERIES,
  pairs: COMPONENTS,
  graph: COMPONENTS,
  matrix: COMPONENTS,
  edges: wrongTests("take", "False"),
  "food-chain": RELATIONS,
  parity: RELATIONS,
  galaxy: GALAXY,
  islands: wrongTests("union", "False"),
  percolation: PERCOLATION,
};

/** The change that a style's mistake makes, if it has one. */
export const changeOf = (style: Style, format: Format): CodeChange | undefined =>
  style.mistake && (BY_FORMAT[format]?.[style.mistake] ?? COMMON[style.mistake])?.(style);
