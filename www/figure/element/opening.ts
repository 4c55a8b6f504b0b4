// Where a plain tag opens.

import { type Attributes, isOn, POSITION_ATTRIBUTES, type Tag } from "../attributes.js";
import { openingOf } from "../catalog.js";
import type { Pace } from "../engine/options.js";

/** With any of these, the author has said what is to be shown, and the example's own opening may not suit it. */
const OVERRIDING = [...POSITION_ATTRIBUTES, "from", "to", "up-to", "format", "mistake", "input", "src"];

/** The place and the pace that an inline figure's example brings. A quiz starts with its first question. */
export function broughtBy(
  tag: Tag,
  { example, layout = "inline", pace }: Attributes,
): { move: number; step?: number; pace: Pace } | undefined {
  const isPlain = layout === "inline" && !isOn(tag, "quiz") && OVERRIDING.every((name) => !tag.getAttribute(name));
  const opening = isPlain && example && openingOf(example);
  if (!opening) return undefined;
  const [move, ownPace] = opening;
  // A move's first step says what is about to happen. A reader who can play is left to make the move.
  const isBegun = (pace ?? ownPace) === "step" && !isOn(tag, "editable");
  return isBegun ? { move, step: 1, pace: ownPace } : { move: move - 1, pace: ownPace };
}
