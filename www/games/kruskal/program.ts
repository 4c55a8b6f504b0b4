import { FINDS } from "../../scene/code/core.js";
import type { GameProgram } from "../../scene/code/program.js";
import { wrongTests } from "../../scene/code/slips.js";

export const program: GameProgram = {
  functions: () => [
    ["bool take(a, b):|weigh", ...FINDS, "  if r == s: return False|skip", "  link(r, s)|L", "  return True|take"],
  ],
  slips: wrongTests("take", "False"),
};
