// Tidy trees, after Reingold and Tilford, in columns and rows. Unlike theirs, these can lean.

import type { Item } from "../../engine/types.js";

/** How an only child hangs: a column aside if it is part of a chain, straight down, or aside and only half a row down. */
export type Posture = "leaning" | "upright" | "flat";

export interface Member {
  /** Of its item. */
  index: number;
  column: number;
  /** A whole number of half rows. */
  level: number;
}

/** One tree or several, with the top left root at the origin. */
export type TreeLayout = Member[];

const TREE_GAP = 1.3;

const moved = (layout: TreeLayout, columns: number, levels: number): TreeLayout =>
  layout.map(({ index, column, level }) => ({ index, column: column + columns, level: level + levels }));

/** Puts trees side by side, as close as their outlines allow. A node takes up its own half row and the next. */
export function sideBySide(trees: TreeLayout[], rootGap: number): TreeLayout {
  const rightEdge: number[] = [];
  return trees.flatMap((tree, order) => {
    const clearing = ({ column, level }: Member): number =>
      Math.max(rightEdge[level] ?? -Infinity, rightEdge[level + 1] ?? -Infinity) +
      (level ? Math.min(rootGap * 1.1, TREE_GAP) : rootGap) -
      column;
    const placed = moved(tree, order ? Math.max(...tree.map(clearing)) : 0, 0);
    for (const { column, level } of placed) {
      for (const each of [level, level + 1]) rightEdge[each] = Math.max(rightEdge[each] ?? -Infinity, column);
    }
    return placed;
  });
}

/** For each item, and last for the forest itself, what hangs from it, in node order. */
export function childLists(items: Item[]): number[][] {
  const lists = [...items.map((): number[] => []), []];
  const order = (index: number): number => (items[index]?.kind === "fan" ? 2 ** 32 : (items[index]?.node ?? 0));
  for (const [index, { above = items.length }] of items.entries()) lists[above]?.push(index);
  return lists.map((list) => list.sort((a, b) => order(a) - order(b)));
}

/** Each tree on its own, in the order of their roots. */
export function tidyTrees(items: Item[], posture: Posture): TreeLayout[] {
  const children = childLists(items);
  const hasOnlyChild = (index: number | undefined): boolean => children[index ?? -1]?.length === 1;
  const subtrees: TreeLayout[] = [];
  // An item comes after the one above it, so going backwards finds its subtrees done.
  for (let index = items.length - 1; index >= 0; index--) {
    const own = children[index] as number[];
    const below = sideBySide(
      own.map((child) => subtrees[child] as TreeLayout),
      1,
    );
    const middle = (below.findLast(({ level }) => level === 0)?.column ?? 0) / 2;
    const isInChain = hasOnlyChild(own[0]) || hasOnlyChild(items[index]?.above);
    const leans = own.length === 1 && (posture === "flat" || (posture === "leaning" && isInChain));
    subtrees[index] = [
      { index, column: 0, level: 0 },
      ...moved(below, leans ? -1 : -middle, leans && posture === "flat" ? 1 : 2),
    ];
  }
  return (children.at(-1) as number[]).map((root) => subtrees[root] as TreeLayout);
}
