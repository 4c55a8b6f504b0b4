// How much of a picture its shapes cover, so that it can be cropped.

import { type Bounds, boundsOf } from "./board/camera.js";
import { type Spot, textWidth } from "./geometry.js";
import { flatten, type Shape, type Shapes } from "./shapes.js";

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
      return shape.children.flatMap(cornersOf).map(([x, y]) => [left + scale * x, top + scale * y]);
    }
    default:
      return [shape.corner, [shape.corner[0] + shape.size[0], shape.corner[1] + shape.size[1]]];
  }
}

/** With a margin all round. Where there is nothing to see, that is round the origin. */
export function extentOf(shapes: Shapes, margin: number): Bounds {
  const corners = flatten(shapes).flatMap(cornersOf);
  return boundsOf(corners.length ? corners : [[0, 0]], margin);
}
