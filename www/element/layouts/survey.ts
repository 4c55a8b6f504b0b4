import type { Player } from "../../player/player.js";
import { textWidth } from "../../scene/geometry.js";
import { narration, plainText } from "../../scene/narration.js";
import { type State, stateOf } from "../../scene/state.js";
import { sequence } from "../../support/numbers.js";

const [MOST_NODES, MOST_STEPS] = [64, 1000];

/** What the most demanding steps of a range need. */
export interface Survey {
  /** Of the tallest tree. */
  depth: number;
  /** The longest sentence, under the longest caption. */
  longest: string;
}

const remembered = new WeakMap<object, { key: string; survey: Survey | undefined }>();

const longer = (a: string, b: string): string => (textWidth(b, 1) > textWidth(a, 1) ? b : a);

function walk(player: Player, { run, presentation, display, facts, inspector }: State): Survey | undefined {
  const nodes = sequence(0, facts.nodes - 1);
  let [depth, sentence, caption] = [-1, "", ""];
  const isWhole = player.visitSteps(MOST_STEPS, () => {
    const state = stateOf(run, presentation, display);
    sentence = longer(sentence, plainText(state, narration(state)));
    caption = longer(caption, state.focus.caption ?? "");
    // Only a link makes a tree taller.
    if (depth < 0 || state.step?.kind === "link" || state.step?.kind === "relabel")
      depth = Math.max(
        depth,
        0,
        ...inspector.describe(nodes).map(({ height, root }) => (root === undefined ? 0 : height)),
      );
  });
  return isWhole ? { depth, longest: caption ? `${caption}\n${sentence}` : sentence } : undefined;
}

/** Undefined where there is too much to walk through. */
export function surveyOf(player: Player, state: State): Survey | undefined {
  const [key, known] = [
    `${player.first} ${player.last} ${state.lang} ${state.terms.book} ${player.pace}`,
    remembered.get(state.facts),
  ];
  if (known?.key === key) return known.survey;
  const survey = state.facts.nodes <= MOST_NODES ? walk(player, state) : undefined;
  remembered.set(state.facts, { key, survey });
  return survey;
}
