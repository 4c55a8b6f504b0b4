// A node that has left its set: the pointer that it had, and a line round what it leaves behind.

import { clamp } from "../../support/numbers.js";
import { arrow, arrowGlyph, ghostStyle } from "../arrows.js";
import { clearBend, type Footprint } from "../clearance.js";
import { at, textWidth } from "../geometry.js";
import { RING_ROOM, SEMIBOLD } from "../glyphs.js";
import type { Stage } from "../scene.js";
import { group, path, type Shapes, text } from "../shapes.js";
import { warningColor } from "../state.js";
import type { ForestLayout, Placed } from "./layout.js";

const BENDS = [0, 30, -30, 60, -60, 100, -100];
const LABEL_SIZE = 13;

const topOf = (entry: Placed): Placed => (entry.above ? topOf(entry.above) : entry);

/** It follows the tree's own pointers, since a box round a leaning tree would take in its neighbours. */
function fence({ state, theme, size }: Stage, { placed, radii }: ForestLayout, member: Placed): Shapes {
  const top = topOf(member);
  const stretch = radii[0] - radii[1];
  const outline = placed
    .filter((entry) => topOf(entry) === top)
    .map(({ spot: [x, y], above = top }) => `M${at([x - stretch, y])}h${2 * stretch}M${at([x, y])} ${at(above.spot)}`)
    .join("");
  const width = 2 * (radii[1] + RING_ROOM);
  const words = state.words.program.leftBehind;
  const color = warningColor(state, theme);
  const half = textWidth(words, LABEL_SIZE) / 2 + 4;
  const shapes = [
    path(outline, { stroke: color, strokeWidth: width }),
    path(outline, { stroke: theme.panel, strokeWidth: width - 4 }),
    text([clamp(top.spot[0], half, size[0] - half), top.spot[1] - width / 2 - 10], words, {
      fill: color,
      size: LABEL_SIZE,
      weight: SEMIBOLD,
    }),
  ];
  return group(shapes, { role: "left-behind" });
}

/** `obstacles` are the nodes and the words of the picture at rest. */
export function splitMarks(
  stage: Stage,
  layout: ForestLayout,
  homes: Map<number, Placed>,
  obstacles: Footprint[],
): Shapes {
  const { pointer, former, splits } = stage.state.highlight;
  const from = homes.get(pointer ?? -1);
  const to = homes.get(former ?? -1);
  if (!from || !to) return undefined;
  const bend = clearBend(from.spot, to.spot, BENDS, obstacles, stage.size);
  return [
    splits && fence(stage, layout, to),
    arrowGlyph(arrow(from.spot, to.spot, bend, layout.radii, 2), ghostStyle(stage.theme)),
  ];
}
