import { BADGE_RADIUS } from "../badge.js";
import type { Radii, Size, Spot } from "../geometry.js";
import { radiiFor, tagRadii } from "../glyphs.js";
import type { State } from "../state.js";
import { usedNodes } from "../unused.js";
import { SMALLEST_RADIUS } from "./fit.js";

const MOST_SHELVED = 240;
const MARGIN = 8;

/** Lone nodes in rows, at the bottom of a picture. */
export interface Shelf {
  spots: Map<number, Spot>;
  radii: Radii;
  height: number;
  /** Those for which there was no room, and where their count goes. */
  rest?: { count: number; spot: Spot };
}

export const NO_SHELF: Shelf = { spots: new Map(), radii: [0, 0], height: 0 };

/** Shelves all lone nodes but the `lifted`, in at most `mostHeight`. With too many for that, one row has the first few. */
export function shelve(
  state: State,
  lifted: number[],
  [width, height]: Size,
  mostHeight: number,
  largestRadius: number,
): Shelf {
  const used = usedNodes(state);
  const lone = used && state.forest.describe(used).flatMap(({ node, size }) => (size === 1 ? node : []));
  const nodes = (lone ?? state.forest.loneNodes(MOST_SHELVED)).filter((node) => !lifted.includes(node));
  const count = lone ? nodes.length : state.focus.lone - lifted.length;
  if (count <= 0) return NO_SHELF;
  const badgeRoom = state.badges.length ? BADGE_RADIUS : 0;
  const gridAt = (radius: number) => {
    const radii = radiiFor(state, nodes, radius);
    const gap = Math.max(radius > 15 ? radius * 1.2 : radius - 7, 1.8 * badgeRoom);
    const pitch: Size = [2 * radii[0] + gap, 2 * radius + gap];
    const columns = Math.max(1, Math.floor((width - 2 * (MARGIN + badgeRoom) + gap) / pitch[0]));
    return { radii, pitch, columns, rows: Math.ceil(count / columns), gap };
  };
  const grids = [26, 20, 15, 13, SMALLEST_RADIUS].filter((radius) => radius <= largestRadius).map(gridAt);
  const isAlone = mostHeight >= height;
  const whole = grids.find(({ pitch, rows, gap, radii }) => {
    const isWorthRows = isAlone || rows === 1 || radii[1] === SMALLEST_RADIUS;
    return nodes.length === count && isWorthRows && (rows === 1 || rows * pitch[1] - gap + 2 * MARGIN <= mostHeight);
  });
  const { radii, pitch, columns, gap } = whole ?? gridAt(SMALLEST_RADIUS);
  const rows = whole?.rows ?? 1;
  const restSlots = whole ? 0 : Math.ceil((2 * tagRadii(`+${count}`)[0] + gap) / pitch[0]);
  const shown = nodes.slice(0, Math.max(0, rows * columns - restSlots));
  const across = Math.ceil((shown.length + restSlots) / rows);
  const own = rows * pitch[1] - gap + 2 * MARGIN + badgeRoom / 2;
  const top = (isAlone ? (height - own) / 2 : height - own) + MARGIN + badgeRoom / 2 + radii[1];
  const slot = (order: number, row = Math.floor(order / across)): Spot => [
    width / 2 + (order - row * across - (across - 1) / 2) * pitch[0],
    top + row * pitch[1],
  ];
  return {
    spots: new Map(shown.map((node, order) => [node, slot(order)])),
    radii,
    height: own,
    rest: whole ? undefined : { count: count - shown.length, spot: slot(shown.length + (restSlots - 1) / 2, 0) },
  };
}
