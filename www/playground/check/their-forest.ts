// A program's printed arrays, in the pictures that draw a recording.

import { ArrayForest } from "../../figure/engine/checker.js";
import { ForestView } from "../../figure/engine/forest-view.js";
import { nodesNamedBy } from "../../figure/engine/mistakes.js";
import type { NodeInfo, TraceReport } from "../../figure/engine/types.js";
import { RECORDING } from "../../figure/recording/presentation.js";
import { shortened, shortLabel } from "../../figure/scene/labels.js";
import { type State, withoutHighlights } from "../../figure/scene/state.js";

const MOST_PINNED = 3;

/** The forest that was last drawn, whose memory is the engine's. */
let forest: ArrayForest | undefined;

/** The program's forest after the move where the right run stands. */
export function theirForest({ arrays, divergence }: TraceReport, title: string, right: State): State {
  const index = Math.max(
    0,
    arrays.findLastIndex(({ move }) => move <= right.inspector.movesDone),
  );
  const { parents = [], move = 0 } = arrays[index] ?? {};
  const before = arrays[index - 1]?.parents ?? [];
  const fault = move === divergence?.move ? divergence.difference : undefined;
  forest?.free();
  forest = new ArrayForest(Uint32Array.from(parents));
  const moved = [...parents.keys()].filter((node) => parents[node] !== (before[node] ?? node));
  const nodes = nodesNamedBy(fault);
  const shown = fault ? nodes : moved.slice(0, MOST_PINNED);
  const splits = fault?.kind === "apart" && before[fault.a] === fault.b;
  const cell = (state: State, { node, parent }: NodeInfo): string =>
    fault?.kind === "out-of-range" && fault.node === node ? `${shortened(fault.value)}?` : shortLabel(state, parent);
  return {
    ...withoutHighlights(right),
    presentation: {
      ...RECORDING,
      heading: () => ({ title, count: right.words.mistakes.after(move) }),
      array: { name: ({ words }) => words.rows.parent, cell, rows: () => [] },
      code: right.presentation.code,
    },
    facts: { ...right.facts, hasStrategy: false },
    forest: new ForestView(() => forest as ArrayForest),
    focus: { ...right.focus, sets: forest.sets, lone: forest.lone, created: parents.length, touched: [] },
    highlight: { nodes: [], ...(splits && { splits, former: fault.b, pointer: fault.a }) },
    looked: undefined,
    moment: undefined,
    trail: new Set(moved),
    disputed: shown.flatMap((node) => [node, parents[node] ?? node]),
    wrong: { nodes, pointers: nodes.filter((node) => moved.includes(node) || fault?.kind === "cycle") },
  };
}
