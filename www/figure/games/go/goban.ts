import type { Frame } from "../../scene/board/plane.js";
import { at, between, round, type Spot } from "../../scene/geometry.js";
import { box, path, type Shapes } from "../../scene/shapes.js";
import { clamp, sequence } from "../../support/numbers.js";

/** The width of the strip in which the endless board fades out. */
export const FADE = 46;
/** How far the lines run on past a diagram's open side, as they do in a Go book. */
const OVERRUN = 0.85;

/** The wood, its lines and its walls. The endless board fades out. */
export function goban({ state, theme, area, scale, toScreen, size: [width, height] }: Frame): Shapes {
  const { isWalled, extent, openSides } = state.facts;
  const [top, left, bottom, right] = area;
  const [lastRow, lastColumn] = isWalled ? [extent[2], extent[3]] : [2 ** 40, 2 ** 40];
  // A stone a billion points away must not become a coordinate that the renderer chokes on.
  const clipped = (spot: Spot): Spot => {
    const [x, y] = toScreen(spot);
    return [clamp(x, -20, width + 20), clamp(y, -20, height + 20)];
  };
  const corners = (pastWall: number): [Spot, Spot] => {
    const [above = 0, before = 0, below = 0, after = 0] = openSides.map((isOpen) => (isOpen ? OVERRUN : pastWall));
    return [clipped([1 - before, 1 - above]), clipped([lastColumn + after, lastRow + below])];
  };
  const [[x0, y0], [x1, y1]] = corners(0);
  const [from, to] = corners(0.55);
  const lines = (): string[] => [
    ...sequence(left, right).map((column) => `M${at([toScreen([column, 0])[0], y0])}V${round(y1)}`),
    ...sequence(top, bottom).map((row) => `M${at([x0, toScreen([0, row])[1]])}H${round(x1)}`),
  ];
  const sides = [
    `M${at([x0, y0])}H${round(x1)}`,
    `M${at([x0, y0])}V${round(y1)}`,
    ...(isWalled ? [`M${at([x0, y1])}H${round(x1)}`, `M${at([x1, y0])}V${round(y1)}`] : []),
  ];
  const walls = sides.filter((_, side) => !openSides[side]).join("");
  return [
    box(between(from, to), [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2], { fill: theme.wood }, 6),
    scale >= 6 && path(lines().join(""), { stroke: theme.grain }),
    path(walls, { role: "walls", stroke: theme.grain, strokeWidth: 3 }),
    !isWalled && [
      { kind: "fade", toward: "right", corner: [width - FADE, 0], size: [FADE, height], color: theme.panel },
      { kind: "fade", toward: "bottom", corner: [0, height - FADE], size: [width, FADE], color: theme.panel },
    ],
  ];
}
