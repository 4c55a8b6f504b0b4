import type { Room as Columns } from "../../engine/forest-view.js";
import type { Item } from "../../engine/types.js";
import { clamp } from "../../support/numbers.js";
import type { Radii, Size, Spot } from "../geometry.js";
import { RING_ROOM, radiiFor } from "../glyphs.js";
import { labelChoices } from "../labels.js";
import type { State } from "../state.js";
import { usedNodes } from "../unused.js";
import { type Fit, fitTrees, fitWinding, type Room, SMALLEST_RADIUS } from "./fit.js";
import { rootLabelSize } from "./root-label.js";
import { NO_SHELF, type Shelf, shelve } from "./shelf.js";

export interface Placed {
  item: Item;
  spot: Spot;
  above: Placed | undefined;
}

export interface ForestLayout {
  placed: Placed[];
  radii: Radii;
  shelf: Shelf;
  /** Whether every pointer has room for its offset. */
  hasOffsetTags: boolean;
  /** Whether the nodes lie in a grid, so that pointers must find their way round them. */
  isWinding?: boolean;
  /** Whether they have been pushed together, and may touch. */
  isSqueezed?: boolean;
}

/** A forest of so few nodes is drawn whole even if it cannot be drawn as trees. */
const NEVER_FOLDED = 16;
const MOST_UNFOLDED = 100;
const LEAST_ROW = 36;
const USUAL_RADIUS = 15;
const USUAL_ROW = 50;
const SHELF_HEIGHT = 44;

/** Where every node can be a root with its words in one row, lone ones need no shelf. */
const needsShelf = (state: State, width: number): boolean =>
  Boolean(usedNodes(state)) ||
  state.facts.nodes *
    Math.max(rootLabelSize(state)[0], 2 * radiiFor(state, [0, state.facts.nodes - 1], SMALLEST_RADIUS)[0] + 8) +
    12 >
    width;

/** The height in which trees so deep are drawn at a usual size. Past four rows, chains lean. */
export function forestHeight(state: State, width: number, depth: number): number {
  const rows = Math.min(depth, 4 + (depth - 4) / 2);
  const ends = 2 * (USUAL_RADIUS + RING_ROOM) + 5 + rootLabelSize(state)[1];
  return ends + rows * (state.hasOffsets ? 66 : USUAL_ROW) + (needsShelf(state, width) ? SHELF_HEIGHT : 0);
}

const nodesOf = (items: Item[]): number[] => items.map(({ node }) => node);

/** A lift holds the trees as they were for the sake of the one that leaves. The others take their new shape. */
function foldOf({ forest, moment }: State, pins: number[], room: Columns): Item[] {
  const items = forest.fold(pins, room);
  if (moment?.kind !== "lift") return items;
  const parents = new Map(forest.describe(nodesOf(items)).map(({ node, parent }) => [node, parent]));
  return items.map((item) => {
    const above = items.findIndex(({ kind, node }) => kind === "node" && node === parents.get(item.node));
    return item.kind === "node" && item.above !== undefined && above >= 0 ? { ...item, above } : item;
  });
}

function layoutOf(items: Item[], { spots, radii }: Fit, shelf: Shelf, hasOffsetTags: boolean): ForestLayout {
  const placed: Placed[] = [];
  for (const [index, item] of items.entries())
    placed.push({ item, spot: spots[index] as Spot, above: placed[item.above ?? -1] });
  return { placed, radii, shelf, hasOffsetTags };
}

/**
 * Shows the whole forest if it can, and otherwise folds it further and further until it fits with readable labels.
 * `pins` stay in view. The `lifted` are among the trees even while they are lone.
 */
function layOutForest(state: State, pins: number[], lifted: number[], size: Size): ForestLayout {
  const { forest, facts, focus, highlight } = state;
  const [width, height] = size;
  const showsLone = !needsShelf(state, width);
  // Hints need room beside the trees.
  const largestRadius = clamp(Math.min(width, height) / 12, 17, state.display.isForNewcomer ? 20 : 26);
  const lone = forest
    .describe(pins)
    .flatMap(({ node, size, root }) => (size === 1 && (root !== undefined || node === highlight.set) ? node : []));
  const raised = lone.filter((node) => lifted.includes(node));
  const hasTrees = focus.sets > focus.lone || raised.length > 0;
  const shelf = showsLone
    ? NO_SHELF
    : shelve(state, raised, size, hasTrees ? height / 4 : height, hasTrees ? 15 : largestRadius);
  const inTrees = pins.filter((node) => !shelf.spots.has(node));
  const roomFor = (items: Item[], hasOffsetTags: boolean): Room => ({
    size: [width, height - shelf.height],
    largestRadius,
    radiiAt: (radius) => radiiFor(state, nodesOf(items), radius),
    rootLabel: rootLabelSize(state),
    hasOffsetTags,
  });
  const attempt = (items: Item[], hasOffsetTags: boolean): ForestLayout | undefined => {
    const fit = fitTrees(items, roomFor(items, hasOffsetTags));
    return fit && layoutOf(items, fit, shelf, hasOffsetTags);
  };
  const nothing = layoutOf([], { spots: [], radii: shelf.radii }, shelf, false);
  if (!hasTrees && (!showsLone || !focus.sets)) return nothing;

  if (focus.created - focus.lone <= MOST_UNFOLDED) {
    const items = foldOf(state, inTrees, { columns: 2 * MOST_UNFOLDED, rows: MOST_UNFOLDED + 1, showsLone });
    const whole = attempt(items, state.hasOffsets) ?? (state.hasOffsets ? attempt(items, false) : undefined);
    const winding = !whole && facts.nodes <= NEVER_FOLDED && fitWinding(items, roomFor(items, false));
    if (whole) return whole;
    if (winding) return { ...layoutOf(items, winding, shelf, false), isWinding: true };
  }

  const ends = 2 * (SMALLEST_RADIUS + RING_ROOM) + 5 + rootLabelSize(state)[1];
  const uprightRows = Math.floor((height - shelf.height - ends) / (state.hasOffsets ? 58 : LEAST_ROW)) + 1;
  // A leaning chain takes half the rows, so more are tried first.
  let [columns, rows] = [Math.ceil(width / 28), Math.min(2 * uprightRows - 1, Math.floor(width / 36))];
  for (;;) {
    const items = foldOf(state, inTrees, { columns, rows: Math.max(rows, uprightRows, 0), showsLone });
    const folded = attempt(items, state.hasOffsets);
    if (folded) return folded;
    if (rows > uprightRows) rows = Math.floor(rows * 0.75) - 1;
    else if (columns > 0) columns = Math.floor(columns * 0.8);
    else return squeezed(items, roomFor(items, false), shelf) ?? nothing;
  }
}

/** The layout with the longest labels that cost it nothing: no node is folded away, and the trees stay trees. */
export function layOutLabelled(
  given: State,
  pins: number[],
  lifted: number[],
  size: Size,
): { state: State; layout: ForestLayout } {
  const plain = layOutForest(given, pins, lifted, size);
  const drawnIn = ({ placed, shelf }: ForestLayout): number =>
    placed.filter(({ item }) => item.kind === "node").length + shelf.spots.size;
  for (const state of labelChoices(given).slice(0, -1)) {
    const layout = layOutForest(state, pins, lifted, size);
    const isSound =
      !layout.isSqueezed &&
      (!layout.isWinding || plain.isWinding) &&
      2 * Math.max(layout.radii[0], layout.shelf.radii[0]) < size[0] - 20;
    if (isSound && drawnIn(layout) >= drawnIn(plain)) return { state, layout };
  }
  return { state: given, layout: plain };
}

/** What the step needs does not fit, so it is laid out in a larger room and pushed together. */
function squeezed(items: Item[], room: Room, shelf: Shelf): ForestLayout | undefined {
  const [width, height] = room.size;
  const top = SMALLEST_RADIUS + RING_ROOM + room.rootLabel[1];
  for (const factor of [1, 1.3, 2, 4, 8]) {
    const fit = fitTrees(items, { ...room, size: [width * factor, top + (height - top) * factor], largestRadius: 0 });
    const spots = fit?.spots.map(([x, y]): Spot => [x / factor, top + (y - top) / factor]);
    if (fit && spots) return { ...layoutOf(items, { ...fit, spots }, shelf, false), isSqueezed: true };
  }
  return undefined;
}
