// Keeping things out of each other's way.

import { sequence } from "../support/numbers.js";
import { alongCurve, type Radii, type Size, type Spot, textWidth } from "./geometry.js";
import { flatten, type Shapes } from "./shapes.js";

/** The room that something takes: a rectangle whose corners are rounded by `corner`. */
export interface Footprint {
  centre: Spot;
  radii: Radii;
  corner: number;
}

export const pill = (centre: Spot, radii: Radii): Footprint => ({ centre, radii, corner: radii[1] });
export const plate = (centre: Spot, radii: Radii): Footprint => ({ centre, radii, corner: 0 });
export const dot = (centre: Spot, radius = 0): Footprint => pill(centre, [radius, radius]);

/** Negative where they overlap. */
export function gapBetween(a: Footprint, b: Footprint): number {
  const corners = a.corner + b.corner;
  const x = Math.abs(a.centre[0] - b.centre[0]) - a.radii[0] - b.radii[0] + corners;
  const y = Math.abs(a.centre[1] - b.centre[1]) - a.radii[1] - b.radii[1] + corners;
  return (x > 0 && y > 0 ? Math.sqrt(x * x + y * y) : Math.max(x, y)) - corners;
}

/** How far, in all, something comes within `margin` of others or sticks out of a picture. */
export function intrusion(it: Footprint, others: Footprint[], size: Size | undefined, margin = 0): number {
  const [x, y] = it.centre;
  const [halfWidth, halfHeight] = it.radii;
  let total = size
    ? 4 * Math.max(0, halfWidth - x, halfHeight - y, x + halfWidth - size[0], y + halfHeight - size[1])
    : 0;
  for (const other of others) total += Math.max(0, margin - gapBetween(it, other));
  return total;
}

/** The first choice that costs nothing, or else the cheapest. */
export function cheapest<T>(choices: T[], costOf: (choice: T) => number): T {
  let best = choices[0] as T;
  let least = Number.POSITIVE_INFINITY;
  for (const choice of choices) {
    const cost = costOf(choice);
    if (cost < least) {
      best = choice;
      least = cost;
    }
    if (least <= 0) break;
  }
  return best;
}

const SAMPLES = sequence(1, 31).map((index) => index / 32);

/** Of these bends, the first with which a curve stays in the picture and clear of all but the nodes at its ends. */
export function clearBend(from: Spot, to: Spot, bends: number[], obstacles: Footprint[], size?: Size): number {
  const others = obstacles.filter((other) => gapBetween(other, dot(from)) > 0 && gapBetween(other, dot(to)) > 0);
  const costOf = (bend: number): number =>
    SAMPLES.reduce((sum, share) => sum + intrusion(dot(alongCurve(from, to, bend, share), 4), others, size), 0);
  return cheapest(bends, costOf);
}

/** Where the texts among these shapes are, with a margin round each. */
export function labelsIn(shapes: Shapes, margin = 0, [left, top]: Spot = [0, 0]): Footprint[] {
  return flatten(shapes).flatMap((shape) => {
    if (shape.kind === "group")
      return labelsIn(shape.children, margin, [left + (shape.origin?.[0] ?? 0), top + (shape.origin?.[1] ?? 0)]);
    if (shape.kind !== "text") return [];
    const half = textWidth(shape.text, shape.size) / 2;
    const shift = shape.anchor === "start" ? half : shape.anchor === "end" ? -half : 0;
    return plate([left + shape.spot[0] + shift, top + shape.spot[1]], [half + margin, shape.size / 2 + margin]);
  });
}
