import { cheapest, dot, type Footprint, intrusion } from "./clearance.js";
import { around, type Radii, type Spot } from "./geometry.js";
import { tag } from "./glyphs.js";
import type { Motion } from "./motion.js";
import type { Stage } from "./scene.js";
import type { Shapes } from "./shapes.js";
import { MONO } from "./theme.js";

const RADIUS = 8;
/** Places round a node, best first, as angles from the marker's own side. The first is its shoulder. */
const PERCHES = [-0.5, -0.8, 0, 0.8, -1.2, 1.2, -2.35, 2.35, Math.PI];

/**
 * A badge for each of the running line's one-letter variables, on the node that it holds. They take turns at the left
 * and the right shoulder, so that two show at one node, and move round it where they would cover an obstacle.
 */
export function markerGlyphs(
  { state, theme, size }: Stage,
  time: Motion,
  spotOf: (node: number) => Spot | undefined,
  [x, y]: Radii,
  obstacles: () => Footprint[],
  toScreen?: (spot: Spot) => Spot,
): Shapes {
  const { moment, display, isMoveDone, highlight } = state;
  if (moment || !display.hasCode || (isMoveDone && highlight.endsFinds)) return undefined;
  const markers = state.presentation.code.variables(state).flatMap(([name, value]) => {
    const home = name.length === 1 && Array.isArray(value) && spotOf(value[0]);
    return home ? [{ name, home }] : [];
  });
  const style = { role: "marker", corner: 3, type: { font: MONO } };
  const place = (spot: Spot): Spot => toScreen?.(spot) ?? spot;
  const taken = markers.length ? obstacles() : [];
  return markers.map(({ name, home }, order) => {
    const key = `marker${state.move} ${name}`;
    const perches = [RADIUS + 1, 2 * RADIUS + 3].flatMap((reach) =>
      PERCHES.map((angle) => around([0, 0], angle, [(order % 2 ? 1 : -1) * (x + reach), y + reach])),
    );
    const footprintAt = ([dx, dy]: Spot, [left, top] = place(home)): Footprint => dot([left + dx, top + dy], RADIUS);
    const perch = cheapest(perches, (each) => intrusion(footprintAt(each), taken, size));
    // The forest and the code panel have it too, so a board does without one that would hide a label.
    if (toScreen && intrusion(footprintAt(perch), taken, undefined) > 0) return undefined;
    taken.push(footprintAt(perch));
    const { centre } = footprintAt(time.spot(`perch${key}`, perch), place(time.spot(key, home)));
    return tag(theme, centre, name, style);
  });
}
