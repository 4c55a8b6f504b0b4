import { type Footprint, pill, plate } from "../clearance.js";
import { calloutType } from "../glyphs.js";
import { noteBeside } from "../notes.js";
import type { Shapes } from "../shapes.js";
import type { Frame } from "./plane.js";

/** Among more nodes than this, no side of a thing is free. */
const MOST_AVOIDED = 100;

/** A few words beside something on a board, if they can keep clear of the nodes and of `others`. */
export function boardCallout(frame: Frame, words: string, thing: Footprint, others: Footprint[]): Shapes {
  const { state, theme, infos, radii, size, isLabelled, placeOf } = frame;
  if (!isLabelled || infos.length > MOST_AVOIDED) return undefined;
  const [gutterX, gutterY] = frame.gutter;
  const taken = [
    ...infos.map(({ node }) => pill(placeOf(node), radii)),
    ...others,
    plate([0, 0], [gutterX, size[1]]),
    plate([0, 0], [size[0], gutterY]),
  ];
  return noteBeside(words, calloutType(state, theme.accent), thing, taken, size)?.(thing.centre);
}
