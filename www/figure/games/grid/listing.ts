import { FINDS } from "../../listings/core.js";
import type { GameProgram } from "../../scene/code/game-listing.js";

export const program: GameProgram = {
  functions: () => [
    ["bool closes_loop(a, b):|edge", ...FINDS, "  if r == s: return True|cycle", "  link(r, s)|L", "  return False"],
  ],
};
