// Rootward's own run beside a recorded program's forest, and that forest on its board.

import type { NodeInfo } from "../engine/types.js";
import type { Presentation } from "../scene/state.js";
import { type State, withoutHighlights } from "../scene/state.js";

/** `placement` has the program's node for each of the board's, or -1. */
function withOwnLabels(own: State, reference: State, placement: Int32Array): State {
  const label = (place: number, most?: number): string =>
    placement[place] === -1 ? "" : own.inspector.label(placement[place] ?? 0, most);
  return { ...reference, names: { label } };
}

function onBoard(own: State, reference: State, placement: Int32Array): State {
  const places = new Map<number, number>();
  // Where a program numbers points, the stone that stands for one is the last to be played there.
  for (const { node } of reference.inspector.describe(placement.keys())) places.set(placement[node] ?? -1, node);
  const placeOf = (node: number | undefined): number | undefined => (node === undefined ? node : places.get(node));
  const placesOf = (nodes: Iterable<number>): number[] => [...nodes].flatMap((node) => placeOf(node) ?? []);
  const ownNode = (place: number): number | undefined => (placement[place] === -1 ? undefined : placement[place]);

  const describe = (info: NodeInfo): NodeInfo => {
    const [theirs] = own.inspector.describe([ownNode(info.node) ?? []].flat());
    const [parent, settledParent, root] = [theirs?.parent, theirs?.settledParent, theirs?.root].map(
      (node) => placeOf(node) ?? info.node,
    ) as [number, number, number];
    return { ...info, parent, settledParent, root, tint: theirs?.tint, size: theirs?.size ?? 1 };
  };
  const { highlight, looked, wrong } = own;
  return {
    ...reference,
    placed: { describe, ownNode },
    pointers: "all",
    display: { ...reference.display, isForNewcomer: false },
    highlight: { nodes: placesOf(highlight.nodes), pointer: placeOf(highlight.pointer) },
    operands: placesOf(own.operands),
    trail: new Set(placesOf(own.trail)),
    picks: new Set(placesOf(own.picks)),
    marked: placesOf(own.marked),
    wrong: {
      ...wrong,
      nodes: placesOf(highlight.splits && !wrong.isRemark ? own.disputed : []),
      pointers: placesOf(wrong.pointers),
    },
    looked: looked && {
      ...looked,
      info: { ...looked.info, root: undefined },
      onPath: new Set(placesOf(looked.onPath)),
    },
  };
}

const heading: Presentation["heading"] = ({ words, move, run }) => ({
  title: words.program.reference,
  count: words.program.referenceAt(move, run.length),
});

export function besideReference(
  own: State,
  reference: State,
  placement: Int32Array,
): { reference: State; board?: State } {
  const plain = withoutHighlights({ ...reference, presentation: { ...reference.presentation, heading } });
  if (!placement.length) return { reference: plain };
  const labelled = withOwnLabels(own, plain, placement);
  return { reference: labelled, board: onBoard(own, labelled, placement) };
}
