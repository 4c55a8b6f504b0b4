import type { NodeInfo } from "../engine/types.js";
import { beatsOf } from "./beats.js";
import { type Radii, type Spot, textWidth } from "./geometry.js";
import { BOLD } from "./glyphs.js";
import type { Motion } from "./motion.js";
import type { Stage } from "./scene.js";
import { box, group, type Shape, text } from "./shapes.js";

export const BADGE_RADIUS = 10;
const FONT_SIZE = 13;

export interface BadgeLook {
  /** The value to count from, if the badge was not on screen before. */
  from?: number;
  /** Whether the old value stays beside the new one. */
  showsChange?: boolean;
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
  const radii: Radii = [Math.max(BADGE_RADIUS, textWidth(content, FONT_SIZE) / 2 + 2), BADGE_RADIUS];
  const isSubject = change !== undefined || !shown;
  return group(
    [
      box(spot, radii, isSubject ? { fill: theme.accent } : { fill: theme.panel, stroke: theme.edge }, 4),
      text(spot, content, { fill: isSubject ? theme.onAccent : theme.ink, size: FONT_SIZE, weight: BOLD }),
    ],
    { role: "badge", data: { root: root.node } },
  );
}
