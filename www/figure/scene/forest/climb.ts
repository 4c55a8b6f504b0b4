// A find as one moment: a light runs up the tree.

import { beatsOf } from "../beats.js";
import { partOf, polyline, type Radii, round, type Spot } from "../geometry.js";
import type { Motion } from "../motion.js";
import type { Stage } from "../scene.js";
import { box, path, type Shapes } from "../shapes.js";
import type { State } from "../state.js";
import type { Placed } from "./layout.js";

/** One frame of the climb. */
export interface ClimbFrame {
  /** It goes under the pointers. */
  light: Shapes;
  hasReached(node: number): boolean;
}

const NO_CLIMB: ClimbFrame = { light: undefined, hasReached: () => true };

export function wayUp(start: Placed | undefined): Placed[] {
  const way = [];
  for (let entry = start; entry; entry = entry.above) way.push(entry);
  return way;
}

/** From 0 to 1, once the find with this index has arrived at its root. */
export function arrival(state: State, time: Motion, index: number): number {
  const isLatest = index === state.focus.climbs.length - 1;
  return time.value(`arrival${state.move} ${index}`, 1, isLatest ? 0 : 1, beatsOf(state).effect);
}

export function climbAt(
  { state, theme }: Stage,
  time: Motion,
  homes: Map<number, Placed>,
  spotOf: (entry: Placed) => Spot,
  [, radius]: Radii,
): ClimbFrame {
  const { climbs } = state.focus;
  const climb = climbs.at(-1);
  if (state.moment?.kind !== "find" || !climb) return NO_CLIMB;
  const way = wayUp(homes.get(climb.start));
  const progress = time.value(`climb${state.move} ${climbs.length}`, 1, 0, beatsOf(state).cause);
  const line = partOf(way.map(spotOf), progress);
  const ahead = way.slice(progress ? line.length - 1 : 0).map(({ item }) => item.node);
  const tip = progress > 0 && progress < 1 && line.at(-1);
  return {
    light: [
      path(polyline(line), { role: "climb", stroke: theme.glow, strokeWidth: round(radius * 0.6) }),
      tip && box(tip, [radius * 0.4, radius * 0.4], { fill: theme.accent }),
    ],
    hasReached: (node) => !ahead.includes(node),
  };
}
