import type { NodeInfo } from "../../engine/types.js";
import { BADGE_RADIUS } from "../badge.js";
import { type Radii, type Size, type Spot, textWidth } from "../geometry.js";
import { HALO, smallType, strongType } from "../glyphs.js";
import type { Stage } from "../scene.js";
import { type Shapes, text } from "../shapes.js";
import type { State } from "../state.js";

const LINE = 14;

interface RootLine {
  words: string;
  isLit?: boolean;
}

/** The room under a root's words for its badge. */
const badgeHeight = ({ presentation }: State): number => (presentation.hasBadges ? 2 * BADGE_RADIUS : 0);

/** Whether roots have their rank or size over them. A badge that a moment is about stands alone. */
export const showsWeights = ({ display, moment, presentation, facts }: State): boolean =>
  !display.isForNewcomer && facts.hasStrategy && !(moment && presentation.hasBadges);

/** The words above a root, from the bottom up. */
function rootLines(state: State, info: NodeInfo): RootLine[] {
  const { step, steps, words, lang, run, presentation, highlight } = state;
  const { node, rank, size, height, carried } = info;
  const { link } = run.strategy;
  const line = (name: string, value: number, changes: { node: number; from: number; to: number }[] = []): RootLine => {
    const change = changes.find((each) => each.node === node);
    return change ? { words: `${name} ${change.from} → ${change.to}`, isLit: true } : { words: `${name} ${value}` };
  };
  const { carries } = presentation.words[lang];
  const own = carries && !presentation.hasBadges ? [line(carries, carried, highlight.carried)] : [];
  if (!showsWeights(state)) return own;
  const rankChanges = steps.filter((each) => each.kind === "rank");
  const weight = link === "rank" ? line(words.rank, rank, rankChanges) : line(words.size, size);
  weight.isLit ||= step?.kind === "compare" && (link === "rank" || link === "size") && highlight.nodes.includes(node);
  return [...(link === "rank" && height !== rank ? [line(words.height, height)] : []), weight, ...own];
}

export function rootLabel({ state, theme }: Stage, info: NodeInfo, [x, y]: Spot, radii: Radii): Shapes {
  const bottom = y - radii[1] - HALO - 2 - badgeHeight(state);
  return rootLines(state, info).map(({ words, isLit }, index) =>
    text([x, bottom - LINE * (index + 0.5)], words, isLit ? strongType(theme) : smallType(theme)),
  );
}

/** The room that any root's words may need, which is the same at every step so that the trees hold still. */
export function rootLabelSize(state: State): Size {
  const { run, presentation, lang, facts, words, display } = state;
  const hasOwnLine = Boolean(presentation.words[lang].carries) && !presentation.hasBadges;
  const width = Math.max(hasOwnLine ? 80 : 60, textWidth(`${words.size} ${facts.nodes}`, 11));
  // A forest with no strategy has no weights, and keeps a line for the words over a set that is left behind.
  const usualLines = facts.hasStrategy ? 1 + Number(run.strategy.link === "rank") : 1.5;
  const weightLines = display.isForNewcomer ? 0 : usualLines;
  return [width, LINE * (weightLines + Number(hasOwnLine)) + badgeHeight(state)];
}
