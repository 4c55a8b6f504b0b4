// How much of a picture its shapes cover, so that it can be cropped.

import { type Spot, textWidth } from "./geometry.js";
import { flatten, type Shape, type Shapes } from "./shapes.js";

export type Extent = [left: number, top: number, right: number, bottom: number];

/** The ends of a path's segments, and the middle of each curve. */
function spotsOn(data: string): Spot[] {
  const spots: Spot[] = [];
  for (const [, command = "", list = ""] of data.matchAll(/([a-z])([^a-z]*)/gi)) {
    const numbers = (list.match(/-?[\d.]+/g) ?? []).map(Number);
    const kind = command.toUpperCase();
    const stride = { H: 1, V: 1, Q: 4, C: 6, A: 7 }[kind] ?? 2;
    for (let end = stride; end <= numbers.length; end += stride) {
      const [x, y] = spots.at(-1) ?? [0, 0];
      const [left, top] = command === kind ? [0, 0] : [x, y];
      const [a = 0, b = 0] = numbers.slice(end - Math.min(stride, 2), end);
      const to: Spot = kind === "H" ? [left + a, y] : kind === "V" ? [x, top + a] : [left + a, top + b];
      const [controlX = 0, controlY = 0] = numbers.slice(end - stride);
      if (kind === "Q") spots.push([(x + 2 * (left + controlX) + to[0]) / 4, (y + 2 * (top + controlY) + to[1]) / 4]);
      spots.push(to);
    }
  }
  return spots;
}

function cornersOf(shape: Shape): Spot[] {
  const around = ([x, y]: Spot, across: number, down: number): Spot[] => [
    [x - across, y - down],
    [x + across, y + down],
  ];
  switch (shape.kind) {
    case "box":
      return around(shape.centre, ...shape.radii);
    case "path":
      return spotsOn(shape.path);
    case "text": {
      const half = textWidth(shape.text, shape.size) / 2;
      const shift = shape.anchor === "start" ? half : shape.anchor === "end" ? -half : 0;
      return around([shape.spot[0] + shift, shape.spot[1]], half, 0.7 * shape.size);
    }
    case "group": {
      const [left, top] = shape.origin ?? [0, 0];
      const scale = shape.scale ?? 1;
      const extent = extentOf(shape.children);
      const corners: Spot[] = extent
        ? [
            [extent[0], extent[1]],
            [extent[2], extent[3]],
          ]
        : [];
      return corners.map(([x, y]) => [left + scale * x, top + scale * y]);
    }
    default:
      return [shape.corner, [shape.corner[0] + shape.size[0], shape.corner[1] + shape.size[1]]];
  }
}

/** Undefined if there is nothing to see. */
export function extentOf(shapes: Shapes): Extent | undefined {
  const widen = (extent: Extent | undefined, [x, y]: Spot): Extent =>
    extent
      ? [Math.min(extent[0], x), Math.min(extent[1], y), Math.max(extent[2], x), Math.max(extent[3], y)]
      : [x, y, x, y];
  return flatten(shapes).flatMap(cornersOf).reduce(widen, undefined);
}
