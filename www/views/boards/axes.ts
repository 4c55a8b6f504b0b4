import { nothing } from "lit-html";
import type { Area } from "../../../build/wasm/rootward.js";
import { path, text, textWidth } from "../glyphs.js";
import type { Spot } from "../motion.js";
import type { Bounds } from "./camera.js";

/** The numbers of the rows and columns in view, in a gutter at the left and top. */
export function axes(
  [top, left, bottom, right]: Area,
  [panelWidth, panelHeight]: Spot,
  [gutterX, gutterY]: Spot,
  bounds: Bounds,
  toScreen: (spot: Spot) => Spot,
  scale: number,
): unknown {
  const ticks = (first: number, last: number, room: number): number[] => {
    const least = Math.max(1, room / scale);
    const power = 10 ** Math.floor(Math.log10(least));
    const gap = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
    const start = Math.ceil(first / gap);
    return Array.from({ length: Math.max(0, Math.floor(last / gap) - start + 1) }, (_, index) => (start + index) * gap);
  };
  const [edgeX, edgeY] = toScreen([bounds[0], bounds[1]]);
  const [x, y] = [Math.max(edgeX, gutterX), Math.max(edgeY, gutterY)];
  const width = textWidth(`${right}`, 11);
  return [
    path(`M0 0H${panelWidth}V${gutterY}H${gutterX}V${panelHeight}H0Z`, "gutter"),
    ticks(left, right, width + 8).map((column) => {
      const [place] = toScreen([column, 0]);
      return place < gutterX + width / 2 || place > panelWidth - width / 2
        ? nothing
        : text([place, y - 9], column, "small");
    }),
    ticks(top, bottom, 16).map((row) => {
      const [, place] = toScreen([0, row]);
      return place < gutterY + 4 || place > panelHeight - 6 ? nothing : text([x - 5, place], row, "small end");
    }),
  ];
}
