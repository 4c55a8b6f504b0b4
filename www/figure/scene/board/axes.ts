import { type Spot, textWidth } from "../geometry.js";
import { smallType } from "../glyphs.js";
import { path, type Shapes, text } from "../shapes.js";
import type { State } from "../state.js";
import type { Frame, Plane } from "./plane.js";

export const hasAxes = ({ display }: State, { isLattice }: Plane): boolean => isLattice && !display.isForNewcomer;

/** The room at the left and top for the numbers of rows and columns. */
export function gutterOf(state: State, plane: Plane): Spot {
  return hasAxes(state, plane) ? [textWidth(`${Math.ceil(plane.bounds[3])}`, 11) + 14, 18] : [0, 0];
}

/** Where the numbers end and the board begins. They keep to its edge where it does not fill the picture. */
export function cornerOf(state: State, plane: Plane, toScreen: Frame["toScreen"]): Spot {
  const [gutterX, gutterY] = gutterOf(state, plane);
  const [edgeX, edgeY] = toScreen([plane.bounds[0], plane.bounds[1]]);
  return hasAxes(state, plane) ? [Math.max(edgeX, gutterX), Math.max(edgeY, gutterY)] : [0, 0];
}

/** The numbers of the rows and columns in view. */
export function axes({ state, area, size, theme, scale, toScreen }: Frame, plane: Plane): Shapes {
  const [top, left, bottom, right] = area;
  const [panelWidth, panelHeight] = size;
  const [gutterX, gutterY] = gutterOf(state, plane);
  const ticks = (first: number, last: number, room: number): number[] => {
    const least = Math.max(1, room / scale);
    const power = 10 ** Math.floor(Math.log10(least));
    const gap = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const start = Math.ceil(first / gap);
    return Array.from({ length: Math.max(0, Math.floor(last / gap) - start + 1) }, (_, index) => (start + index) * gap);
  };
  const [x, y] = cornerOf(state, plane, toScreen);
  const width = textWidth(`${right}`, 11);
  return [
    path(`M0 0H${panelWidth}V${gutterY}H${gutterX}V${panelHeight}H0Z`, { fill: theme.panel }),
    ticks(left, right, width + 8).map((column) => {
      const [place] = toScreen([column, 0]);
      return place < gutterX + width / 2 || place > panelWidth - width / 2
        ? undefined
        : text([place, y - 9], column, smallType(theme));
    }),
    ticks(top, bottom, 16).map((row) => {
      const [, place] = toScreen([0, row]);
      return place < gutterY + 4 || place > panelHeight - 6
        ? undefined
        : text([x - 5, place], row, { ...smallType(theme), anchor: "end" });
    }),
  ];
}
