import type { Book, Code, Run } from "rootward";
import { strategyOf } from "../../figure/engine/options.js";
import { termsOf } from "../../figure/engine/terms.js";

const USUAL_NODES = 99;

/** The line that prints the parent array, to be put at the end of the loop over the moves. */
export function printLine(code: Code, book: Book | undefined, run: Run | undefined): string {
  const { parent } = termsOf(book, strategyOf({})).names;
  const { nodes = USUAL_NODES } = run?.inspector.facts ?? {};
  // A program may count from 1, and leave a border round a grid.
  const cells = 1 + nodes + (run?.game === "grid" ? 3 * Math.sqrt(nodes) : 0);
  return {
    python: `print(*${parent}[:${cells}])`,
    cpp: `{ int left = ${cells}; for (int p : ${parent}) if (left-- > 0) printf("%d ", p); puts(""); }`,
    java: `System.out.println(java.util.Arrays.toString(java.util.Arrays.copyOf(${parent}, Math.min(${parent}.length, ${cells}))));`,
  }[code];
}
