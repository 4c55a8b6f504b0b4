// A few words on the forest, next to the node that they are about.

import { BADGE_RADIUS, badgeReach } from "../badge.js";
import { type Footprint, pill } from "../clearance.js";
import type { Radii, Spot } from "../geometry.js";
import { calloutType, RING_ROOM } from "../glyphs.js";
import { shortLabel } from "../labels.js";
import type { Motion } from "../motion.js";
import { plainText, quote } from "../narration.js";
import { noteBeside } from "../notes.js";
import type { Stage } from "../scene.js";
import { group, type Shapes } from "../shapes.js";
import type { State } from "../state.js";
import { arrival, wayUp } from "./climb.js";
import type { Placed } from "./layout.js";

interface Callout {
  node: number;
  /** The first that has room is said. */
  wordings: string[];
  color?: "accent" | "ink" | "muted";
  /** It is about a root's badge. It goes over that if it can, since between two badges it could be either's. */
  isOfBadge?: boolean;
  /** It waits until the find with this index has arrived. */
  after?: number;
}

/** The roots that the move's finds have reached. Only the latest is the subject. */
function ofRoots(state: State): Callout[] {
  const { climbs } = state.focus;
  const { callouts, root: plain } = state.words;
  const isSame = climbs.length === 2 && climbs[0]?.root === climbs[1]?.root;
  const hasAnswered = isSame && state.isMoveDone && !state.presentation.hasManyFinds;
  const roots = new Set(state.highlight.roots ?? (hasAnswered ? climbs.map(({ root }) => root) : []));
  return [...roots].map((node) => {
    const starts = new Set(climbs.flatMap(({ root, start }) => (root === node ? shortLabel(state, start) : [])));
    const after = climbs.findLastIndex(({ root }) => root === node);
    const isOwn = climbs[after]?.start === node;
    const isSubject = after === climbs.length - 1 && state.moment?.kind !== "flatten";
    const ofOne = isOwn ? (isSubject ? callouts.reached(0) : plain) : callouts.rootOf(quote([...starts][0] ?? ""));
    const wordings = [starts.size > 1 ? callouts.sameRoot : ofOne, plain];
    return { node, wordings, after, color: isSubject ? "accent" : "muted" };
  });
}

function ofStep(state: State, homes: Map<number, Placed>): Callout[] {
  const { step, steps, moment, focus, display, presentation, run } = state;
  const { callouts } = state.words;
  const told = moment?.kind === "link" ? steps.find(({ kind }) => kind === "link") : step;
  if (moment?.kind === "find" || moment?.kind === "neighbours" || moment?.kind === "lift") return [];
  const say = (node: number, words: string): Callout[] => [{ node, wordings: [words] }];
  switch (told?.kind) {
    case "ask":
      return say(told.a, callouts.ask[told.operation]);
    case "hop": {
      // Without the code's variables, nothing else tells a move's two finds apart.
      const isSecond = !display.hasCode && !presentation.hasManyFinds && focus.markers[1]?.active;
      const start: Callout[] = isSecond ? [{ node: told.start, wordings: [callouts.second], color: "muted" }] : [];
      return [...say(told.to, callouts.hop(told.hops)), ...start];
    }
    case "root":
      return say(told.node, callouts.reached(told.hops));
    case "rewrite": {
      // The nodes hold still until the find ends, so the picture still has the old way up.
      const way = wayUp(homes.get(told.node));
      const isKnown = run.strategy.compress === "full" && way.every(({ item }) => item.kind === "node");
      return say(told.node, isKnown ? callouts.shortened(way.length - 1, 1) : callouts.skips);
    }
    case "settle":
      return say(told.node, callouts.shortened(told.before, told.after));
    case "link":
      return moment ? say(told.to, callouts.joined) : say(told.node, callouts.linked);
    default:
      return [];
  }
}

function calloutsOf(state: State, homes: Map<number, Placed>): Callout[] {
  const { looked, words, facts, hasHints, focus, terms } = state;
  const all: Callout[] = [];
  if (looked && !looked.isSecret && looked.info.root !== undefined && !terms.isFlat)
    all.push({ node: looked.node, wordings: [words.callouts.depth(looked.path.length - 1)], color: "ink" });
  for (const own of (!hasHints && state.presentation.callouts?.(state)) || [])
    all.push({
      node: own.node,
      wordings: [own.words],
      color: own.isAside ? "muted" : "accent",
      isOfBadge: !own.isOfNode,
    });
  if (facts.hasStrategy && !hasHints) all.push(...ofStep(state, homes));
  all.push(...ofRoots(state));
  // Among several trees, the heavier outline says it.
  const only = focus.sets - focus.lone === 1 && [...homes.values()].find(({ above }) => above)?.above;
  if (only && !hasHints && facts.hasStrategy)
    all.push({ node: only.item.node, wordings: [words.root], color: "muted" });
  return all.filter(({ node }, index) => all.findIndex((other) => other.node === node) === index);
}

/** Places them, and adds them to what is `taken`. The result draws them for wherever their nodes have glided to. */
export function placeCallouts(
  { state, theme, size }: Stage,
  homes: Map<number, Placed>,
  [x, y]: Radii,
  taken: Footprint[],
): (time: Motion, spotOf: (entry: Placed) => Spot) => Shapes {
  const placed = calloutsOf(state, homes).flatMap(({ node, wordings, color = "accent", isOfBadge, after }) => {
    const home = homes.get(node);
    if (!home) return [];
    const margin = state.marked.includes(node) ? RING_ROOM : 2;
    const rise = isOfBadge ? y + RING_ROOM + BADGE_RADIUS : 0;
    const raised = ([left, top]: Spot): Spot => [left, top - rise];
    const thing = pill(
      raised(home.spot),
      isOfBadge ? [badgeReach(state) + 6, BADGE_RADIUS + 5] : [x + margin, y + margin],
    );
    for (const words of wordings) {
      const draw = noteBeside(plainText(state, words), calloutType(state, theme[color]), thing, taken, size, isOfBadge);
      if (draw) return { home, draw: (spot: Spot) => draw(raised(spot)), after };
    }
    return [];
  });
  return (time, spotOf) =>
    placed.map(({ home, draw, after }) =>
      group(draw(spotOf(home)), {
        opacity: after === undefined || !state.moment ? undefined : arrival(state, time, after),
      }),
    );
}
