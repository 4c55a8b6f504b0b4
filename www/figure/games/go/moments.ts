// What each moment of a move in Go lights, and what it says.

import type { Inspector } from "../../engine/inspector.js";
import type { GoStep, NodeInfo, ShownMoment } from "../../engine/types.js";
import type { Highlight } from "../../scene/highlight.js";
import { mention } from "../../scene/narration.js";
import type { Presentation, State } from "../../scene/state.js";
import { words } from "./words.js";

type Place = Extract<GoStep, { kind: "place" }>;
type Change = NonNullable<Highlight["carried"]>[number];

/** How far these steps move the count at each root. */
function changesIn(steps: ShownMoment["steps"]): Change[] {
  const changes = new Map<number, Change>();
  for (const step of steps) {
    if (step.kind !== "count") continue;
    changes.set(step.node, { node: step.node, from: changes.get(step.node)?.from ?? step.from, to: step.to });
  }
  return [...changes.values()];
}

/** How far the count of each of the other player's groups falls. */
const lossesIn = ({ steps }: ShownMoment, { color }: Place, inspector: Inspector): Change[] =>
  changesIn(steps.filter((step) => step.kind === "count" && inspector.describe([step.stone])[0]?.color !== color));

export function momentHighlight(moment: ShownMoment, { opening }: State["focus"], inspector: Inspector): Highlight {
  const [first] = moment.steps;
  if (first?.kind === "capture") return { nodes: [first.node], set: first.node };
  if (first?.kind === "lift") return { nodes: [], set: first.node, carried: changesIn(moment.steps) };
  if (opening?.kind !== "place" || moment.kind === "setup") return { nodes: [] };
  const carried = lossesIn(moment, opening, inspector);
  // The way from each stone that loses a stalk up to the root that keeps its count.
  const paths = moment.steps.flatMap((step) =>
    step.kind === "count" && carried.some(({ node }) => node === step.node) ? step.stone : [],
  );
  return { nodes: [opening.node], carried, paths };
}

/** What a badge counts, said of the group that the moment is about. */
export const calloutsOf: Presentation["callouts"] = ({ highlight, moment, lang, inspector }) => {
  const { callouts } = words[lang];
  const { set, nodes } = highlight;
  if (set !== undefined) return [{ node: set, words: moment?.kind === "lift" ? callouts.captured : callouts.none }];
  const root = moment && inspector.describe(nodes.slice(0, 1))[0]?.root;
  return root === undefined ? [] : [{ node: root, words: callouts.stalks, isAside: true }];
};

/** The count of one of the other player's groups, if all its stalks reach the point that is played. */
function lastStalks({ point: [row, column], color }: Place, inspector: Inspector): number | undefined {
  const near = inspector.within([row - 1, column - 1, row + 1, column + 1], 9) ?? [];
  const doomed = inspector.goStalks(near.map(({ node }) => node)).filter(({ status }) => status === "doomed");
  const owners = inspector.describe(doomed.map(({ stone }) => stone));
  const isLast = (owner: NodeInfo): boolean =>
    owner.color !== color && owner.carried === owners.filter(({ root }) => root === owner.root).length;
  return owners.find(isLast)?.carried;
}

export function momentSentence(state: State, { kind, steps }: ShownMoment): string | undefined {
  const { inspector, focus, highlight, display } = state;
  const told = words[state.lang].moments;
  const [first] = steps;
  const { opening } = focus;
  if (kind === "setup") return told.setup;
  if (first?.kind === "capture") return told.capture(first);
  const hasNeighbours = steps.some((step) => step.kind === "count");
  if (first?.kind === "lift") return told.lift(first, hasNeighbours);
  if (opening?.kind !== "place") return undefined;
  const { color, count } = opening;
  const stone = mention(opening.node);
  if (kind === "place") {
    const last = !display.isQuiz && lastStalks(opening, inspector);
    return last ? told.lastLiberty(color, stone, last) : told.place(color, stone, count);
  }
  const joined = steps.filter((step) => step.kind === "pool").length;
  const losses = (highlight.carried ?? []).map((loss) => ({ ...loss, root: mention(loss.node) }));
  if (losses.length) return told.takes(color, stone, joined, losses);
  const own = inspector.describe([opening.node])[0]?.carried ?? 0;
  return joined ? told.joins(color, stone, joined, own) : told.alone(stone, own);
}
