import { FINDS } from "../../listings/core.js";
import type { GameListing } from "../../scene/code/game-listing.js";

export const listing: GameListing = {
  functions: () => [
    ["bool take(a, b):|weigh", ...FINDS, "  if r == s: return False|skip", "  link(r, s)|L", "  return True|take"],
  ],
};
