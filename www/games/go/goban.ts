import type { Frame } from "../../scene/board/plane.js";
import { at, between, round, type Spot } from "../../scene/geometry.js";
import { box, path, type Shapes } from "../../scene/shapes.js";
import { clamp, sequence } from "../../support/numbers.js";

/** The width of the strip in which an open side fades out. */
export const FADE = 46;

/** The wood, its lines and its walls. An open side fades out. */
export function goban({ state, theme, area, scale, toScreen, size: [width, height] }: Frame): Shapes {
  const { isWalled, extent } = state.facts;
  const [top, left, bottom, right] = area;
  // A stone a billion points away must not become a coordinate that the renderer chokes on.
  const clipped = (spot: Spot): Spot => {
    const [x, y] = toScreen(spot);
    return [clamp(x, -20, width + 20), clamp(y, -20, height + 20)];
  };
  const far: Spot = isWalled ? [extent[3], extent[2]] : [2 ** 40, 2 ** 40];
  const [[x0, y0], [x1, y1]] = [clipped([1, 1]), clipped(far)];
  const [from, to] = [clipped([0.45, 0.45]), clipped([far[0] + 0.55, far[1] + 0.55])];
  const lines = (): string[] => [
    ...sequence(left, right).map((column) => `M${at([toScreen([column, 0])[0], y0])}V${round(y1)}`),
    ...sequence(top, bottom).map((row) => `M${at([x0, toScreen([0, row])[1]])}H${round(x1)}`),
  ];
  const walls = `M${at([x0, y1])}V${round(y0)}H${round(x1)}${isWalled ? `V${round(y1)}Z` : ""}`;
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
