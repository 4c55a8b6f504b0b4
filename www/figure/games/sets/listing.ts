import { FINDS, UNION } from "../../listings/core.js";
import type { GameListing } from "../../scene/code/game-listing.js";

export const listing: GameListing = {
  hasJava: true,
  functions: () => [UNION, ["bool same(a, b):|same", ...FINDS, "  return r == s|together apart"]],
};
