// The right run beside a recorded program's forest, and that forest on its board.

import type { NodeInfo } from "../engine/types.js";
import type { Entry } from "../scene/game.js";
import { type State, withoutHighlights } from "../scene/state.js";
import { recordedIn } from "./recorded.js";
import { alignReference } from "./reference.js";

/** `placement` has the program's node for each of the board's, or -1. */
function withOwnLabels(own: State, reference: State, placement: Int32Array): State {
  const label = (place: number, most?: number): string =>
    (placement[place] ?? -1) === -1 ? "" : own.inspector.label(placement[place] ?? 0, most);
  return { ...reference, names: { label } };
}

/** The right run's node for each of the program's. Where a program numbers points, it is the last stone to be played there. */
const placesIn = (reference: State, placement: Int32Array): Map<number, number> =>
  new Map(reference.inspector.describe(placement.keys()).map(({ node }) => [placement[node] ?? -1, node]));

/** The right run's offset, counted up or down as the program counts its own. */
function inOwnTerms(own: State, { facts: { modulus } }: State, offset: number): number {
  const signed = (recordedIn(own).arrays.find(({ sign }) => sign)?.sign ?? 1) * offset;
  return modulus ? ((signed % modulus) + modulus) % modulus : signed;
}

/** An offset is to the node's parent in the program's forest, so that it does not depend on which node is the root. */
function rightValues(own: State, reference: State, placement: Int32Array): State["right"] {
  const { inspector, facts } = reference;
  const places = placesIn(reference, placement);
  const infoOf = (node: number): NodeInfo | undefined => inspector.describe([places.get(node) ?? []].flat())[0];
  const fromRoot = ({ node }: NodeInfo): number =>
    inspector.describe(inspector.path(node)).reduce((sum, { offset }) => sum + offset, 0);
  const rightOf = ({ node, parent }: NodeInfo): number | undefined => {
    const [info, above] = [node, parent].map(infoOf);
    if (info?.root === undefined || info.root !== above?.root || facts.hasOffsets === (node === parent))
      return undefined;
    return facts.hasOffsets ? inOwnTerms(own, reference, fromRoot(info) - fromRoot(above)) : info.carried;
  };
  return recordedIn(own).arrays.some(({ sign }) => sign) ? { valueOf: rightOf, modulus: facts.modulus } : undefined;
}

function onBoard(own: State, reference: State, placement: Int32Array): State {
  const places = placesIn(reference, placement);
  const placeOf = (node: number | undefined): number | undefined => (node === undefined ? node : places.get(node));
  const placesOf = (nodes: Iterable<number>): number[] => [...nodes].flatMap((node) => placeOf(node) ?? []);
  const ownNode = (place: number): number | undefined =>
    (placement[place] ?? -1) === -1 ? undefined : placement[place];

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
    placed: { describe, ownNode, legend: [{ key: "pointer", label: own.words.program.ownPointers }] },
    pointers: "all",
    display: { ...reference.display, isForNewcomer: false },
    highlight: { nodes: placesOf(highlight.nodes), pointer: placeOf(highlight.pointer) },
    operands: placesOf(own.operands),
    trail: new Set(placesOf(own.trail)),
    picks: new Set(placesOf(own.picks)),
    marked: placesOf(own.marked),
    wrong: {
      ...wrong,
      nodes: placesOf(highlight.splits && !wrong.isRemark ? own.disputed : wrong.nodes),
      pointers: placesOf(wrong.pointers),
    },
    looked: looked && {
      ...looked,
      info: { ...looked.info, root: undefined },
      onPath: new Set(placesOf(looked.onPath)),
    },
  };
}

export const beside: Entry["beside"] = (own, { run, placement }, stateAt) => {
  alignReference(run, own);
  const { reference: title, referenceAt, sameUnions } = own.words.program;
  const count = recordedIn(own).isAligned ? referenceAt(run.move) : sameUnions;
  const right = stateAt(run, { lang: own.lang, isForNewcomer: true });
  const plain = withoutHighlights({
    ...right,
    focus: { ...right.focus, climbs: [] },
    presentation: {
      ...right.presentation,
      heading: () => ({ title, count }),
      offsetOf: (_, { offset }) => `${inOwnTerms(own, right, offset)}`,
    },
  });
  const hasBoard = run.game === "grid" || run.game === "go";
  if (!placement.length) {
    const placed = { describe: (info: NodeInfo) => info, ownNode: () => undefined, legend: [] };
    return { state: own, reference: plain, board: hasBoard ? { ...plain, placed, pointers: "none" } : undefined };
  }
  const reference = withOwnLabels(own, plain, placement);
  const state = { ...own, right: rightValues(own, plain, placement) };
  return { state, reference, board: hasBoard ? onBoard(own, reference, placement) : undefined };
};
