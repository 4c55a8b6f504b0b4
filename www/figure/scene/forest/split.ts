// A node that has left its set: the pointer that it had, and a line round what it leaves behind.

import { clamp } from "../../support/numbers.js";
import { arrow, arrowGlyph, ghostStyle } from "../arrows.js";
import { clearBend, type Footprint } from "../clearance.js";
import { type Spot, textWidth } from "../geometry.js";
import { HALO, SEMIBOLD } from "../glyphs.js";
import type { Stage } from "../scene.js";
import { box, type Shapes, text } from "../shapes.js";
import { warningColor } from "../state.js";
import type { ForestLayout, Placed } from "./layout.js";

const BENDS = [0, 30, -30, 60, -60, 100, -100];
const LABEL_SIZE = 13;

const topOf = (entry: Placed): Placed => (entry.above ? topOf(entry.above) : entry);

function fence({ state, theme, size }: Stage, { placed, radii }: ForestLayout, member: Placed): Shapes {
  const spots = placed.filter((entry) => topOf(entry) === topOf(member)).map(({ spot }) => spot);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const places = spots.map((spot) => spot[axis] as number);
    const reach = (radii[axis] as number) + HALO;
    return [Math.min(...places) - reach, Math.max(...places) + reach];
  }) as [Spot, Spot];
  const middle = (left + right) / 2;
  const words = state.words.program.leftBehind;
  const color = warningColor(state, theme);
  const half = textWidth(words, LABEL_SIZE) / 2 + 4;
  return [
    box(
      [middle, (top + bottom) / 2],
      [(right - left) / 2, (bottom - top) / 2],
      { role: "left-behind", fill: color, fillOpacity: 0.06, stroke: color, strokeWidth: 2 },
      radii[1] + HALO,
    ),
    text([clamp(middle, half, size[0] - half), top - 10], words, {
      fill: color,
      size: LABEL_SIZE,
      weight: SEMIBOLD,
    }),
  ];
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
