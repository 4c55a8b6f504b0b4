// A program's own parent array, drawn as any forest is, with notes on what went wrong in it.

import type { ArrayForest } from "../../figure/engine/checker.js";
import { ForestView } from "../../figure/engine/forest-view.js";
import { nodesNamedBy } from "../../figure/engine/mistakes.js";
import type { Difference } from "../../figure/engine/types.js";
import { arrow, arrowGlyph, ghostStyle } from "../../figure/scene/arrows.js";
import { ForestScene } from "../../figure/scene/forest/forest.js";
import { HALO, SEMIBOLD } from "../../figure/scene/glyphs.js";
import { Motion } from "../../figure/scene/motion.js";
import type { Stage } from "../../figure/scene/scene.js";
import { group, type Shapes, text } from "../../figure/scene/shapes.js";
import { type State, withoutHighlights } from "../../figure/scene/state.js";

/** The room above the trees for a note on a root. */
const NOTE_HEIGHT = 18;
const MOST_PINNED = 3;

export interface TheirArray {
  parents: number[];
  /** After the move before. */
  before: number[] | undefined;
  difference: Difference | undefined;
}

const movedIn = ({ parents, before }: TheirArray): number[] =>
  [...parents.keys()].filter((node) => parents[node] !== (before?.[node] ?? node));

/** The nodes that the finding names or, with none, the first that this move has changed. */
export function nodesOfInterest(array: TheirArray): number[] {
  return array.difference ? nodesNamedBy(array.difference) : movedIn(array).slice(0, MOST_PINNED);
}

/** The right run's state, with the program's forest in place of its own. */
export function theirState(right: State, array: TheirArray, forest: ArrayForest): State {
  const [moved, nodes] = [new Set(movedIn(array)), nodesNamedBy(array.difference)];
  return {
    ...withoutHighlights(right),
    forest: new ForestView(() => forest),
    focus: { ...right.focus, sets: forest.sets, lone: forest.lone, created: array.parents.length, touched: [] },
    trail: moved,
    disputed: nodesOfInterest(array).flatMap((node) => [node, array.parents[node] ?? node]),
    wrong: { nodes, pointers: nodes.filter((node) => moved.has(node) || array.difference?.kind === "cycle") },
  };
}

export function theirForest(stage: Stage, { before, difference }: TheirArray, leftBehind: string): Shapes {
  const { state, theme, size } = stage;
  const scene = new ForestScene({ ...stage, size: [size[0], size[1] - NOTE_HEIGHT] });
  const formerPointer = (node: number): Shapes => {
    const [from, to] = [scene.placeOf(node), scene.placeOf(before?.[node] ?? node)];
    return (
      from &&
      to &&
      arrowGlyph(arrow(from.spot, to.spot, from.spot[0] === to.spot[0] ? 24 : 0, to.radii, HALO), ghostStyle(theme))
    );
  };
  const noteOnRoot = (node: number, words: string): Shapes => {
    const place = scene.placeOf(state.forest.describe([node])[0]?.root ?? node);
    const style = { fill: theme.one, size: 13, weight: SEMIBOLD };
    return place && text([place.spot[0], place.spot[1] - place.radii[1] - HALO - NOTE_HEIGHT / 2], words, style);
  };
  return group(
    [
      [...state.trail].map(formerPointer),
      scene.shapesAt(new Motion()),
      difference?.kind === "out-of-range" && noteOnRoot(difference.node, `→ ${difference.value}?`),
      difference?.kind === "apart" && before?.[difference.a] === difference.b && noteOnRoot(difference.b, leftBehind),
    ],
    { origin: [0, NOTE_HEIGHT] },
  );
}
