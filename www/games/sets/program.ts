import { FINDS, UNION } from "../../scene/code/core.js";
import type { GameProgram } from "../../scene/code/program.js";
import { type Edit, PARENTS, rewriting, wrongTests } from "../../scene/code/slips.js";

const comparesParents: Edit = rewriting("same", [`  return ${PARENTS[1]}|slip`]);

export const program: GameProgram = {
  hasJava: true,
  functions: () => [UNION, ["bool same(a, b):|same", ...FINDS, "  return r == s|together apart"]],
  slips: { "compare-parents": () => ({ lines: PARENTS, edits: [comparesParents] }) },
};

/** Where the answer is a count, the union has a test too. */
export const countingProgram: GameProgram = {
  ...program,
  slips: {
    "compare-parents": (style) => ({
      lines: PARENTS,
      edits: [comparesParents, ...wrongTests("union", "False")["compare-parents"](style).edits],
    }),
  },
};
