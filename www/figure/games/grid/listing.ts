import { FINDS } from "../../listings/core.js";
import type { GameListing } from "../../scene/code/game-listing.js";

export const listing: GameListing = {
  functions: () => [
    ["bool closes_loop(a, b):|edge", ...FINDS, "  if r == s: return True|cycle", "  link(r, s)|L", "  return False"],
  ],
};
