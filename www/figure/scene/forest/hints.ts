import { BADGE_RADIUS } from "../badge.js";
import { dot, type Footprint, pill } from "../clearance.js";
import { between } from "../geometry.js";
import { hintType, RING_ROOM } from "../glyphs.js";
import { worded } from "../narration.js";
import { noteBeside } from "../notes.js";
import type { Stage } from "../scene.js";
import type { Shapes } from "../shapes.js";
import type { ForestLayout, Placed } from "./layout.js";

/** For a newcomer: what a root is, beside the first that has room, and what a pointer is, beside the lowest. */
export function forestHints(
  { state, theme, size }: Stage,
  { placed, radii }: ForestLayout,
  taken: Footprint[],
): Shapes {
  const { root, pointer } = state.presentation.words[state.lang].hints ?? state.words.hints;
  const besideFirst = (words: string, things: Footprint[]): Shapes => {
    for (const thing of things) {
      const draw = noteBeside(worded(state, words), hintType(theme), thing, taken, size);
      if (draw) return draw(thing.centre);
    }
    return undefined;
  };
  const children = placed.filter(({ above }) => above).sort((a, b) => b.spot[1] - a.spot[1]);
  const hasChild = (entry: Placed): number => Number(children.some(({ above }) => above === entry));
  const roots = placed.filter(({ above }) => !above).sort((a, b) => hasChild(b) - hasChild(a));
  const atRoots = roots.map(({ spot: [x, y] }) =>
    state.badges.length
      ? dot([x, y - radii[1] - RING_ROOM - 2 * BADGE_RADIUS], BADGE_RADIUS + 6)
      : pill([x, y], [radii[0] + RING_ROOM, radii[1]]),
  );
  const atPointers = children.flatMap(({ spot, above }) =>
    [4, 20].map((reach) => dot(between(spot, above?.spot ?? spot), reach)),
  );
  return [besideFirst(root, atRoots), besideFirst(pointer, atPointers)];
}
