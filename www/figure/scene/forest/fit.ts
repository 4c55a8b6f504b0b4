// Spreading a forest's items over a room, with the largest nodes that fit.

import type { Item } from "../../engine/types.js";
import { clamp, sequence } from "../../support/numbers.js";
import { type Footprint, gapBetween, pill } from "../clearance.js";
import { distanceToSegment, type Radii, type Size, type Spot } from "../geometry.js";
import { RING_ROOM, tagRadii } from "../glyphs.js";
import { childLists, type Posture, sideBySide, type TreeLayout, tidyTrees } from "./tidy.js";

export const SMALLEST_RADIUS = 11;
const RADII = [26, 23, 20, 17, 15, 13, 12, SMALLEST_RADIUS];
const MOST_BANDS = 3;
/** A pointer with an offset on it needs this much between its nodes. */
const TAGGED_POINTER = 34;

export interface Room {
  size: Size;
  largestRadius: number;
  radiiAt(radius: number): Radii;
  /** What the words above a root take. */
  rootLabel: Size;
  hasOffsetTags: boolean;
}

export interface Fit {
  /** For each item. */
  spots: Spot[];
  radii: Radii;
}

function extentOf(layout: TreeLayout): { left: number; columns: number; rows: number } {
  const columns = layout.map(({ column }) => column);
  const left = Math.min(...columns);
  return { left, columns: Math.max(...columns) - left, rows: Math.max(...layout.map(({ level }) => level)) / 2 };
}

/** The trees in their order, in so many bands of about equal width. */
function inBands(trees: TreeLayout[], count: number, rootGap: number): TreeLayout[] {
  const widths = trees.map((tree) => extentOf(tree).columns + rootGap);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const bands = sequence(1, count).map((): TreeLayout[] => []);
  let before = 0;
  for (const [index, width] of widths.entries()) {
    bands[Math.floor((count * (before + width / 2)) / total)]?.push(trees[index] as TreeLayout);
    before += width;
  }
  return bands.filter((band) => band.length).map((band) => sideBySide(band, rootGap));
}

/** The most columns that a pointer crosses. */
function reachOf(items: Item[], bands: TreeLayout[]): number {
  const columns: number[] = [];
  for (const { index, column } of bands.flat()) columns[index] = column;
  return Math.max(...items.map(({ above }, index) => Math.abs((columns[index] ?? 0) - (columns[above ?? index] ?? 0))));
}

/** Stretches bands over the room, up to where pointers would look too long, and centres them. */
function spread(items: Item[], bands: TreeLayout[], radii: Radii, room: Room): Spot[] | undefined {
  const [width, height] = room.size;
  const [x, y] = radii;
  const [labelWidth, labelHeight] = room.rootLabel;
  const extents = bands.map(extentOf);
  const above = y + RING_ROOM + labelHeight + 3;
  const below = y + RING_ROOM + 2;
  const spareX = width - 2 * Math.max(x + RING_ROOM + 4 + (y - SMALLEST_RADIUS), labelWidth / 2 + 6);
  const spareY = height - bands.length * (above + below);
  const columns = Math.max(...extents.map((each) => each.columns));
  const rows = extents.reduce((sum, each) => sum + each.rows, 0);
  const column = Math.min(spareX / columns, Math.max(2 * x + 2.6 * y, labelWidth));
  if (spareX < 0 || spareY < 0 || column < 2 * x) return undefined;
  // A wide fan needs steep pointers, or they would run through the siblings.
  const row = Math.min(
    spareY / rows || 0,
    Math.max(4.6 * y, 0.8 * column * reachOf(items, bands), room.hasOffsetTags ? 90 : 0),
  );
  const slack = (spareY - rows * row) / (bands.length + 1);
  const spots: Spot[] = [];
  let top = slack + above;
  for (const [order, { left, columns: span, rows: depth }] of extents.entries()) {
    for (const member of bands[order] ?? [])
      spots[member.index] = [width / 2 + (member.column - left - span / 2) * column, top + (member.level / 2) * row];
    top += depth * row + below + slack + above;
  }
  return spots;
}

/** Whether nodes and the words above roots keep apart, and pointers have room. */
function isClear(items: Item[], { spots, radii }: Fit, room: Room): boolean {
  const radius = radii[1];
  const footprints = items.map(({ kind, count }, index) =>
    pill(spots[index] as Spot, kind === "node" ? radii : tagRadii(`+${count}`)),
  );
  const pointer = Math.max(12, 2.2 * (radius - 6), room.hasOffsetTags ? TAGGED_POINTER : 0);
  const neighbour = room.hasOffsetTags ? 16 : Math.max(6, radius * 0.4);
  return items.every(({ above }, index) => {
    const own = footprints[index] as Footprint;
    const parent = spots[above ?? -1];
    return footprints.every((other, otherIndex) => {
      if (otherIndex === index) return true;
      if (otherIndex === above) return gapBetween(own, other) >= pointer;
      const areRoots = !parent && items[otherIndex]?.above === undefined && own.centre[1] === other.centre[1];
      if (areRoots && Math.abs(own.centre[0] - other.centre[0]) < room.rootLabel[0] - 0.01) return false;
      // The smallest nodes may have a pointer pass behind them, where the other choice is to fold them away.
      const isCrossed =
        parent && radius > SMALLEST_RADIUS && distanceToSegment(other.centre, own.centre, parent) < radius + 3;
      return !isCrossed && gapBetween(own, other) >= neighbour;
    });
  });
}

/** Tidy trees with the largest nodes that fit, leaning or in bands where that lets them be larger. */
export function fitTrees(items: Item[], room: Room): Fit | undefined {
  // Flat trees come last, because in them a node's row no longer tells its depth.
  return fitIn(["leaning", "upright"], items, room) ?? fitIn(["flat"], items, room);
}

function fitIn(names: Posture[], items: Item[], room: Room): Fit | undefined {
  const postures = names.map((posture) => tidyTrees(items, posture));
  // However the trees are banded, the widest must fit across.
  const least = postures.map((trees) => Math.max(...trees.map((tree) => extentOf(tree).columns)));
  for (const radius of RADII.filter((each) => each <= Math.max(room.largestRadius, SMALLEST_RADIUS))) {
    const possible = postures.filter((_, index) => 2 * radius * (least[index] ?? 0) <= room.size[0]);
    if (!possible.length) continue;
    const radii = room.radiiAt(radius);
    const rootGap = Math.max(1.3, room.rootLabel[0] / (2 * radii[0] + 7));
    for (const count of sequence(1, Math.min(MOST_BANDS, postures[0]?.length ?? 0))) {
      for (const trees of possible) {
        const spots = spread(items, inBands(trees, count, rootGap), radii, room);
        if (spots && isClear(items, { spots, radii }, room)) return { spots, radii };
      }
    }
  }
  return undefined;
}

/** The last resort for a small forest with long names: each node after its parent, winding to and fro down a grid. */
export function fitWinding(items: Item[], { size: [width, height], radiiAt, rootLabel }: Room): Fit | undefined {
  const radii = radiiAt(SMALLEST_RADIUS);
  const columns = clamp(Math.floor(width / Math.max(2 * radii[0] + 20, rootLabel[0] + 8)), 1, items.length);
  const rows = Math.ceil(items.length / columns);
  const above = radii[1] + RING_ROOM + rootLabel[1] + 3;
  const below = radii[1] + RING_ROOM + 2;
  const row = Math.min((height - above - below) / Math.max(rows - 1, 1), 90);
  if (row < above + radii[1]) return undefined;
  const children = childLists(items);
  const [spots, waiting]: [Spot[], number[]] = [[], [...(children.at(-1) ?? [])]];
  for (let order = 0; waiting.length; order++) {
    const index = waiting.shift() as number;
    const line = Math.floor(order / columns);
    const place = line % 2 ? order % columns : columns - 1 - (order % columns);
    spots[index] = [((place + 0.5) * width) / columns, above + line * row];
    waiting.unshift(...(children[index] ?? []));
  }
  return { spots, radii };
}
