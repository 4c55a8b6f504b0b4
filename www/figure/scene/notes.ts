import { type Footprint, intrusion, plate } from "./clearance.js";
import type { Radii, Size, Spot } from "./geometry.js";
import { type Shapes, type TextStyle, text } from "./shapes.js";
import { widthInText, wrap } from "./wrap.js";

const LINE_HEIGHT = 1.3;
/** The widths to wrap a note at, best first. */
const WIDTHS = [170, 125, 96, 72];

/**
 * A few words beside something, on the first side where they cover nothing. They then count among what is `taken`.
 * Undefined if no side is clear. The result draws them for wherever the thing has glided to.
 */
export function noteBeside(
  words: string,
  style: TextStyle,
  { centre: [x, y], radii: [reachX, reachY] }: Footprint,
  taken: Footprint[],
  size: Size,
  prefersOver = false,
): ((spot: Spot) => Shapes) | undefined {
  const pitch = LINE_HEIGHT * style.size;
  const places = WIDTHS.flatMap((width) => {
    const lines = wrap(words, width, style.size);
    // A browser may round each character up to a whole pixel.
    const widest = Math.max(...lines.map((line) => widthInText(line, style.size))) * (style.weight ? 1.15 : 1.03);
    const radii: Radii = [widest / 2, (lines.length * pitch) / 2];
    const beside = [0, -0.6, 0.6, -1.2, 1.2].flatMap((rise) =>
      [1, -1].map((side): Spot => [side * (reachX + 5), rise * reachY]),
    );
    const overAndUnder = [-1, 1].map((side): Spot => [0, side * (reachY + radii[1] + 3)]);
    const sides = prefersOver ? [...overAndUnder, ...beside] : [...beside, ...overAndUnder];
    return sides.map(([dx, dy]) => ({
      lines,
      dx,
      dy,
      room: plate([x + dx + Math.sign(dx) * radii[0], y + dy], radii),
    }));
  });
  const place = places.find(({ room }) => !intrusion(room, taken, size, 2));
  if (!place) return undefined;
  const { lines, dx, dy, room } = place;
  taken.push(room);
  const type = { ...style, anchor: dx ? (dx > 0 ? "start" : "end") : undefined } as const;
  return ([left, top]) =>
    lines.map((line, index) => text([left + dx, top + dy + (index - (lines.length - 1) / 2) * pitch], line, type));
}
