import type { NodeInfo } from "../engine/types.js";
import { beatsOf } from "./beats.js";
import { type Radii, type Spot, textWidth } from "./geometry.js";
import { BOLD } from "./glyphs.js";
import type { Motion } from "./motion.js";
import type { Stage } from "./scene.js";
import { box, group, type Shape, text } from "./shapes.js";
import type { State } from "./state.js";
import type { Theme } from "./theme.js";

export const BADGE_RADIUS = 10;
/** From one of a root's badges to the one above it. */
export const BADGE_PITCH = 23;
const FONT_SIZE = 13;

export interface BadgeLook {
  /** The value to count from, if the badge was not on screen before. */
  from?: number;
  /** Whether the old value stays beside the new one. */
  showsChange?: boolean;
}

const halfWidthOf = (content: string): number =>
  Math.max(BADGE_RADIUS, textWidth(content, FONT_SIZE) / 2 + (/[a-z]/i.test(content) ? 5 : 2));

/** About half the width of a root's widest badge. */
export const badgeReach = ({ badges }: State): number =>
  Math.max(BADGE_RADIUS, ...badges.map((name) => (name ? halfWidthOf(`${name} 00`) : 0)));

/** With `side`, it lies to that side of the spot. */
export function badgePlate(
  theme: Theme,
  node: number,
  [x, y]: Spot,
  content: string,
  isSubject: boolean,
  side = 0,
): Shape {
  const radii: Radii = [halfWidthOf(content), BADGE_RADIUS];
  const spot: Spot = [x + side * radii[0], y];
  return group(
    [
      box(spot, radii, isSubject ? { fill: theme.accent } : { fill: theme.panel, stroke: theme.edge }, 4),
      text(spot, content, { fill: isSubject ? theme.onAccent : theme.ink, size: FONT_SIZE, weight: BOLD }),
    ],
    { role: "badge", data: { root: node } },
  );
}

/** What a root carries, which counts up or down to its new value. It has the accent while it changes, and at 0. */
export function badge(
  { state, theme }: Stage,
  time: Motion,
  root: NodeInfo,
  spot: Spot,
  { from, showsChange }: BadgeLook,
): Shape {
  const change = state.highlight.carried?.find(({ node }) => node === root.node);
  const shown = Math.round(
    time.value(`carried${root.node}`, root.carried, change?.from ?? from, beatsOf(state).effect),
  );
  const content = showsChange && change && shown !== change.from ? `${change.from} → ${shown}` : `${shown}`;
  return badgePlate(theme, root.node, spot, content, change !== undefined || !shown);
}
