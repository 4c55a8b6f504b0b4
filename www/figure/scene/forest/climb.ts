// A find as one moment: a light runs up the tree, and the root that it reaches is named.

import { beatsOf } from "../beats.js";
import { type Footprint, pill } from "../clearance.js";
import { partOf, polyline, type Radii, round, type Spot } from "../geometry.js";
import { BOLD, HALO, shortLabel } from "../glyphs.js";
import type { Motion } from "../motion.js";
import { noteBeside } from "../notes.js";
import type { Stage } from "../scene.js";
import { box, group, path, type Shapes } from "../shapes.js";
import type { State } from "../state.js";
import type { Placed } from "./layout.js";

/** One frame of the climb. */
export interface ClimbFrame {
  /** It goes under the pointers. */
  light: Shapes;
  /** How brightly a node glows, from 0 to 1. */
  glowOf(node: number): number;
  hasReached(node: number): boolean;
}

const NO_CLIMB: ClimbFrame = { light: undefined, glowOf: () => 1, hasReached: () => true };

function wayUp(start: Placed | undefined): Placed[] {
  const way = [];
  for (let entry = start; entry; entry = entry.above) way.push(entry);
  return way;
}

/** From 0 to 1, once the find with this index has arrived at its root. */
const arrival = (state: State, time: Motion, index: number): number =>
  time.value(
    `arrival${state.move} ${index}`,
    1,
    index === state.focus.climbs.length - 1 ? 0 : 1,
    beatsOf(state).effect,
  );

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
  const isNewRoot = climb.root !== climb.start && !climbs.slice(0, -1).some(({ root }) => root === climb.root);
  const glow = arrival(state, time, climbs.length - 1);
  const tip = progress > 0 && progress < 1 && line.at(-1);
  return {
    light: [
      path(polyline(line), { role: "climb", stroke: theme.glow, strokeWidth: round(radius * 0.6) }),
      tip && box(tip, [radius * 0.4, radius * 0.4], { fill: theme.accent }),
    ],
    glowOf: (node) => (node === climb.root && isNewRoot ? glow : 1),
    hasReached: (node) => !ahead.includes(node),
  };
}

/** "root of 5" beside each root that the move's finds have reached, as long as the roots are lit. */
export function rootNames(
  { state, theme, size }: Stage,
  homes: Map<number, Placed>,
  [x, y]: Radii,
  taken: Footprint[],
): (time: Motion, spotOf: (entry: Placed) => Spot) => Shapes {
  const { climbs } = state.focus;
  const style = { role: "root-name", fill: theme.accent, size: 12, weight: BOLD };
  const names = [...new Set(state.highlight.roots)].flatMap((root) => {
    const home = homes.get(root);
    const starts = [...new Set(climbs.filter((climb) => climb.root === root).map(({ start }) => start))];
    const name = state.words.rootOf(starts.map((start) => shortLabel(state, start)));
    const place = (words: string) => home && noteBeside(words, style, pill(home.spot, [x + HALO, y]), taken, size);
    const draw = place(name) ?? place(state.words.root);
    return home && draw ? [{ home, draw, index: climbs.findLastIndex((climb) => climb.root === root) }] : [];
  });
  return (time, spotOf) =>
    names.map(({ home, draw, index }) => group(draw(spotOf(home)), { opacity: arrival(state, time, index) }));
}
