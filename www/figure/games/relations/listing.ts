import { FINDS } from "../../listings/core.js";
import type { GameListing } from "../../scene/code/game-listing.js";

/** `v` is what is claimed of `a`'s value less `b`'s. */
export const listingModulo = (modulus: 2 | 3): GameListing => ({
  needs: { offsets: modulus },
  functions: (style) => [
    [
      "bool holds(a, b, v):|claim",
      ...(modulus === 3 ? ["  if max(a, b) >= len(parent):|stranger", "    return False|stranger"] : []),
      ...FINDS,
      `  int g = v - ${style.offsetOf("a")} + ${style.offsetOf("b")}|derive`,
      `  g = (g + ${modulus}) % ${modulus}|derive`,
      "  if r == s: return g == 0|agree contradiction",
      "  link(r, s, g)|L",
      "  return True",
    ],
  ],
});
