import { FINDS, UNION } from "../../listings/core.js";
import type { GameProgram } from "../../scene/code/game-listing.js";

export const program: GameProgram = {
  hasJava: true,
  functions: () => [UNION, ["bool same(a, b):|same", ...FINDS, "  return r == s|together apart"]],
};
