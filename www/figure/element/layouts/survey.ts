import type { Player } from "../../player/player.js";
import { textWidth } from "../../scene/geometry.js";
import { narration, plainText } from "../../scene/narration.js";
import { type State, stateOf } from "../../scene/state.js";
import { sequence } from "../../support/numbers.js";
import { cache } from "../../support/remembered.js";

const MOST_NODES = 64;
const MOST_STEPS = 1000;

/** What the most demanding steps of a range need. */
export interface Survey {
  /** Of the tallest tree. */
  depth: number;
  /** The longest sentence, under the longest caption. */
  longest: string;
}

const longer = (a: string, b: string): string => (textWidth(b, 1) > textWidth(a, 1) ? b : a);

/** It pauses after each move, and its result is undefined where there is too much to walk through. */
function* walk(player: Player, state: State): Generator<void, Survey | undefined> {
  const { run, presentation, display, facts, inspector } = state;
  if (facts.nodes > MOST_NODES || player.last - player.first > MOST_STEPS) return undefined;
  const nodes = sequence(0, facts.nodes - 1);
  let depth = -1;
  let sentence = "";
  let caption = "";
  let steps = 0;
  const visit = (): void => {
    const visited = stateOf(run, presentation, display);
    sentence = longer(sentence, plainText(visited, narration(visited)));
    caption = longer(caption, visited.focus.caption ?? "");
    // Only a link makes a tree taller.
    if (depth >= 0 && visited.step?.kind !== "link" && visited.step?.kind !== "relabel") return;
    const heights = inspector.describe(nodes).map(({ height, root }) => (root === undefined ? 0 : height));
    depth = Math.max(depth, 0, ...heights);
  };
  for (const move of sequence(player.first, player.last)) {
    steps += move > player.first ? inspector.stepCount(move) : 0;
    if (steps > MOST_STEPS) return undefined;
    player.visitSteps(move, visit);
    yield;
  }
  return { depth, longest: caption ? `${caption}\n${sentence}` : sentence };
}

interface Progress {
  walk: ReturnType<typeof walk>;
  last?: IteratorResult<void, Survey | undefined>;
}

const surveys = cache<Progress>();

/** Surveys one more move, unless all are done. */
export function advanceSurvey(player: Player, state: State): IteratorResult<void, Survey | undefined> {
  const key = `${player.first} ${player.last} ${state.lang} ${state.terms.book} ${player.pace}`;
  const progress = surveys(state.facts, () => ({ walk: walk(player, state) }), key);
  if (!progress.last?.done) progress.last = progress.walk.next();
  return progress.last;
}

export function surveyOf(player: Player, state: State): Survey | undefined {
  for (;;) {
    const { done, value } = advanceSurvey(player, state);
    if (done) return value;
  }
}
