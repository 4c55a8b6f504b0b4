// Students' programs, right and wrong. Each names its problem and its forest on its first line, and marks any line
// that must get a finding.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The sets of two or more, by flood fill. */
export function componentsOf(edges) {
  const [neighbours, seen] = [new Map(), new Set()];
  for (const [a, b] of edges.flatMap(([a, b]) => [
    [a, b],
    [b, a],
  ]))
    neighbours.set(a, [...(neighbours.get(a) ?? []), b]);
  const fill = (start) => {
    const reached = new Set([start]);
    for (const node of reached) for (const next of neighbours.get(node)) reached.add(next);
    for (const node of reached) seen.add(node);
    return [...reached];
  };
  return [...neighbours.keys()]
    .flatMap((node) => (seen.has(node) ? [] : [fill(node)]))
    .filter(({ length }) => length > 1);
}

export const sorted = (sets) =>
  sets
    .map((set) =>
      set
        .map((node) => JSON.stringify(node))
        .sort()
        .join(),
    )
    .sort();

const rows = (text) => text.split(";").map((row) => row.trim().split(" ").map(Number));
const lines = (...lists) =>
  `${lists
    .flat()
    .map((row) => row.join(" "))
    .join("\n")}\n`;
const example = (values, output) =>
  `Input: ${Object.entries(values)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join(", ")}\nOutput: ${output}\n`;

const LUOGU = rows("2 1 2; 1 1 2; 1 2 3; 1 4 5; 2 1 3; 1 6 4; 1 1 6; 2 2 5; 1 7 8; 2 7 1; 1 3 4; 1 9 7; 2 9 8; 2 1 10");
const EDGES = rows("0 1; 1 2; 3 4; 0 4; 5 3");
const CASES = [rows("1 2; 2 3; 5 6; 1 7"), rows("2 1; 3 4; 1 2")];
const ACCOUNTS = [
  ["Ann", "a@x", "b@x", "c@x"],
  ["Ann", "d@x", "c@x", "e@x"],
  ["Bo", "f@x"],
];
const MAP = ["1101", "0101", "1001", "1100"].map((row) => [...row]);
const STONES = rows("0 0; 0 1; 1 1; 2 2; 1 0");
const land = MAP.flatMap((row, r) => row.flatMap((cell, c) => (cell === "1" ? [[r, c]] : [])));
const touching = land.flatMap(([r, c]) =>
  land.filter(([y, x]) => y - r + x - c === 1 && y >= r && x >= c).map(([y, x]) => [`(${r}, ${c})`, `(${y}, ${x})`]),
);

const PROBLEMS = {
  none: { input: "", edges: [] },
  luogu: {
    format: "luogu",
    input: lines([[10, LUOGU.length]], LUOGU),
    edges: LUOGU.flatMap(([kind, ...ends]) => (kind === 1 ? [ends] : [])),
  },
  cases: { input: lines([[2], [8, 4]], CASES[0], [[4, 3]], CASES[1]), edges: CASES[1] },
  "food-chain": { input: lines(rows("5 6; 1 9 1; 2 1 2; 2 2 3; 2 3 3; 1 1 3; 2 4 1")), edges: rows("1 2; 2 3; 4 1") },
  grid: { format: "grid", input: "3 5\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n2 2 D\n" },
  go: { format: "infinite-go", input: lines(rows("1; 7; 5 5; 4 5; 5 6; 4 6; 9 9; 4 7; 6 5")) },
  components: { input: example({ n: 7, edges: EDGES }, 2), edges: EDGES },
  triangle: { input: example({ edges: rows("1 2; 1 3; 2 3") }, "[2,3]") },
  accounts: {
    input: example({ accounts: ACCOUNTS }, '[["Ann","a@x","b@x","c@x","d@x","e@x"],["Bo","f@x"]]'),
    edges: ACCOUNTS.flatMap(([, first, ...others]) => others.map((other) => [first, other])),
  },
  equations: {
    input: example({ equations: ["a==b", "b==c", "x==y", "a!=x", "a==c"] }, true),
    edges: ["ab", "bc", "xy"],
  },
  division: {
    input: example(
      {
        equations: [
          ["a", "b"],
          ["b", "c"],
        ],
        values: [2, 3],
        queries: [
          ["a", "c"],
          ["b", "a"],
          ["a", "e"],
        ],
      },
      "[6.00000,0.50000,-1.00000]",
    ),
    edges: ["ab", "bc"],
  },
  islands: { input: example({ grid: MAP }, 3), edges: touching },
  stones: { input: example({ stones: STONES }, 3), edges: STONES.map(([row, column]) => [row, ~column]) },
};

function sampleAt(url, name) {
  const source = readFileSync(url, "utf8");
  const header = source.split("\n")[0].replace(/^\W+/, "");
  const { problem, forest, forests, sets, ending, verdict, page } = Object.fromEntries(
    header.split("; ").map((part) => part.split(": ")),
  );
  const marks = source
    .split("\n")
    .map(
      (line) => /(?:#|\/\/) (splits-set|pointer-cycle|tall-trees|not-a-root|wrong-value|not-set-up)$/.exec(line)?.[1],
    );
  const { input, format, edges } = PROBLEMS[problem];
  return {
    name,
    path: fileURLToPath(url),
    source,
    input,
    format,
    verdict:
      verdict ?? (format || input.includes("Output:") ? (name.startsWith("wrong-") ? "wrong" : "right") : "unjudged"),
    ending,
    /** The limit of ours that it meets in the page. */
    pageLimit: page,
    forest: forest === "none" ? null : forest,
    forests: forests ? JSON.parse(forests) : forest === "none" ? [] : [forest],
    sets: sorted(sets ? JSON.parse(sets) : componentsOf(edges)),
    findings: marks.flatMap((kind, index) => (kind ? { kind, line: index + 1 } : [])),
  };
}

export function samplesIn(language) {
  const folder = new URL(`${language}/`, import.meta.url);
  return readdirSync(folder).map((name) => sampleAt(new URL(name, folder), name));
}
