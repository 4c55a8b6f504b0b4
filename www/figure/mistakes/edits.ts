// The tools that write a mistake into a program, in the notation of `listings/translate.ts`. The changed line has the mark `slip`.

import type { Mistake } from "../engine/types.js";
import { FINDS, type Style } from "../listings/core.js";

/** A function is a list of lines. An edit leaves alone any that it does not know. */
export type Edit = (lines: string[]) => string[];

export interface CodeChange {
  /** The line as it should be and as it is, to be set side by side. */
  lines: [right: string, wrong: string];
  edits: Edit[];
  /** What the whole program needs besides. */
  arrays?: Record<string, string>;
  globals?: string[];
  helpers?: string[][];
}

export type CodeChanges = Partial<Record<Mistake, (style: Style) => CodeChange>>;

/** Puts lines in the place of each that begins so, at its depth. `$&` stands for the rest of the old one. */
export function replacing(start: string, ...replacements: string[]): Edit {
  return (lines) =>
    lines.flatMap((line) => {
      const text = line.trimStart();
      if (!text.startsWith(start)) return line;
      return replacements.map(
        (each) => line.slice(0, -text.length) + each.replace("$&", () => text.slice(start.length)),
      );
    });
}

/** Gives the function of this name another body. */
export const rewriting =
  (name: string, body: string[]): Edit =>
  (lines) =>
    lines[0]?.includes(` ${name}(`) ? [lines[0], ...body] : lines;

const JOIN = [...FINDS, "  if r != s: link(r, s)|L together"];
export const PARENTS: CodeChange["lines"] = ["find(a) == find(b)", "parent[a] == parent[b]"];

/** The wrong tests of a function that joins two nodes, and returns `ifJoined` when they were joined already. */
export function wrongTests(
  name: string,
  ifJoined: "True" | "False",
): Required<Pick<CodeChanges, "compare-parents" | "seen-before" | "link-before-check">> {
  const test = (condition: string): string => `  if ${condition}: return ${ifJoined}|slip`;
  const body = (...lines: string[]): Edit[] => [
    rewriting(name, [...lines, `  return ${ifJoined === "True" ? "False" : "True"}`]),
  ];
  return {
    "compare-parents": () => ({ lines: PARENTS, edits: body(test(PARENTS[1]), ...JOIN) }),
    "seen-before": () => ({
      lines: [PARENTS[0], "seen[a] and seen[b]"],
      edits: body(test("seen[a] and seen[b]"), "  seen[a] = seen[b] = 1", ...JOIN),
      arrays: { seen: "0" },
    }),
    "link-before-check": () => ({
      lines: ["find(a) == find(b); union(a, b)", "union(a, b); find(a) == find(b)"],
      edits: body(...JOIN, test(PARENTS[0])),
    }),
  };
}

export const LINKS_ELEMENT: CodeChange["lines"] = ["link(find(a), find(b))", "parent[a] = find(b)"];

const KEEP_PARENTS = [
  "void reset_all_but_parents(n):",
  "  old = parent[:]¦std::vector<int> old = parent¦int[] old = Arrays.copyOf(parent, nodes)",
];

export const noReset = (helper: string[]): CodeChange => ({
  lines: ["reset(n)", "reset_all_but_parents(n)"],
  edits: [replacing("reset(", "reset_all_but_parents($&|slip")],
  helpers: [[...KEEP_PARENTS, ...helper]],
});

/** One function with a mistake's edits made in it. */
export const edited = (lines: string[], change: CodeChange | undefined): string[] =>
  (change?.edits ?? []).reduce((result, edit) => edit(result), lines);

/** Throws if an edit changes none of a program's functions, as it would once the line that it looks for is reworded. */
export function checkEdits(functions: string[][], change: CodeChange): void {
  let current = functions;
  for (const [index, edit] of change.edits.entries()) {
    const next = current.map(edit);
    if (`${next}` === `${current}`) throw new Error(`Edit ${index + 1} of “${change.lines[1]}” changes no line.`);
    current = next;
  }
}
