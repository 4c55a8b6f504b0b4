import { FINDS } from "../../scene/code/core.js";
import type { GameProgram } from "../../scene/code/program.js";
import { replacing, type Slip, wrongTests } from "../../scene/code/slips.js";

const inMain = (right: string, wrong: string): Slip => ({
  lines: [right, wrong],
  edits: [replacing(right, `${wrong}|slip`)],
});

export const program: GameProgram = {
  functions: () => [
    ["bool closes_loop(a, b):|edge", ...FINDS, "  if r == s: return True|cycle", "  link(r, s)|L", "  return False"],
  ],
  slips: {
    ...wrongTests("closes_loop", "True"),
    "small-array": () => inMain("reset(n * n)", "reset(n)"),
    "wrong-index": () => inMain("int stride = n", "int stride = n - 1"),
    "wrong-player": () => inMain("print(2 - winning % 2)", "print(1 + winning % 2)"),
    "no-stop": () =>
      inMain("if winning == 0 and closes_loop(a, b): winning = i + 1", "if closes_loop(a, b): winning = i + 1"),
  },
};
