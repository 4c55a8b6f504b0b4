import type { NodeInfo } from "../../engine/types.js";
import { BADGE_PITCH, BADGE_RADIUS, badgeReach } from "../badge.js";
import { type Radii, type Size, type Spot, textWidth } from "../geometry.js";
import { RING_ROOM, smallType, strongType } from "../glyphs.js";
import type { Stage } from "../scene.js";
import { type Shapes, text } from "../shapes.js";
import type { State } from "../state.js";

const LINE = 14;

interface RootLine {
  words: string;
  isLit?: boolean;
}

/** The room under a root's words for its badge. */
const badgeHeight = ({ badges }: State): number =>
  badges.length && 2 * BADGE_RADIUS + (badges.length - 1) * BADGE_PITCH;

/** Roots have their rank or size over them where the code is shown and uses it, or the sentences go by steps and speak of it. */
export function showsWeights({ display, presentation, facts, run }: State): boolean {
  const { hasCode, pace = "step", isForNewcomer } = display;
  const isUsed = run.strategy.link === "rank" || run.strategy.link === "size" || presentation.code.needs?.sizes;
  // A badge that a moment is about stands alone.
  const isSpokenOf = pace === "step" || (hasCode && !presentation.hasBadges);
  return Boolean(isUsed && isSpokenOf) && facts.hasStrategy && !isForNewcomer;
}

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
  const bottom = y - radii[1] - RING_ROOM - 2 - badgeHeight(state);
  return rootLines(state, info).map(({ words, isLit }, index) =>
    text([x, bottom - LINE * (index + 0.5)], words, isLit ? strongType(theme) : smallType(theme)),
  );
}

/** The room that any root's words may need, which is the same at every step so that the trees hold still. */
export function rootLabelSize(state: State): Size {
  const { run, presentation, lang, facts, words } = state;
  const hasOwnLine = Boolean(presentation.words[lang].carries) && !presentation.hasBadges;
  const width = Math.max(
    hasOwnLine ? 80 : 60,
    2 * badgeReach(state) + 6,
    textWidth(`${words.size} ${facts.nodes}`, 11),
  );
  // A forest with no strategy has no weights, and keeps a line for the words over a set that is left behind.
  const unweighted = facts.hasStrategy ? 0 : state.badges.length ? 0.5 : 1.5;
  const weightLines = showsWeights(state) ? 1 + Number(run.strategy.link === "rank") : unweighted;
  return [width, LINE * (weightLines + Number(hasOwnLine)) + badgeHeight(state)];
}
