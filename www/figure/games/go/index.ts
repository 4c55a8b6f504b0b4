import type { Game } from "../../scene/game.js";
import type { State } from "../../scene/state.js";
import { goPlane } from "./board.js";
import { listing } from "./listing.js";
import { calloutsOf, momentHighlight, momentSentence } from "./moments.js";
import { words } from "./words.js";

export { goExamples } from "./examples.js";

const counts = ({ lang, focus }: State): string[] => words[lang].stones(...(focus.score as [string, string]));

const game: Omit<Game, "about"> = {
  words,
  moveName: { measure: "手" },
  plane: goPlane,
  hasManyFinds: true,
  hasBadges: true,
  momentHighlight,
  momentSentence,
  highlight(step) {
    if (step.kind === "count") return { nodes: [step.node, step.stone], carried: [step] };
    if (step.kind === "pool") return { carried: [step] };
    return step.kind === "capture" ? { set: step.node } : undefined;
  },
  callouts: calloutsOf,
  listing,
  markOf: (step) => (step.kind === "count" ? (step.to < step.from ? "count-" : "count+") : undefined),
  summary({ lang, steps, inspector }) {
    const lost = steps[0]?.kind === "lift" ? undefined : inspector.captured().find(({ suicide }) => suicide);
    return lost && words[lang].suicide(lost.color, lost.stones.length);
  },
  // A newcomer would take these numbers for the counts.
  legend: (state) => (state.display.isForNewcomer ? [] : counts(state).map((label) => ({ label }))),
  // No judge takes a game record or a diagram, so they have no answer to announce.
  result: (state) => (state.run.format === "infinite-go" ? state.words.result(counts(state).join(" · ")) : ""),
  turn: ({ lang, inspector }) => words[lang].toPlay(inspector.goToMove() ?? "black"),
  eventMoment: "capture",
  describe: ({ lang, inspector }, { root, carried }) =>
    root === undefined ? "" : words[lang].liberties(inspector.goLiberties(root).length, carried),
};

export const go = {
  "infinite-go": {
    ...game,
    about: {
      name: { en: "Infinite Go (HDU 4775)", zh: "无限围棋（HDU 4775）" },
      input: "1; 3; 1 2; 1 1; 2 1",
      move: "3 4",
    },
  },
  sgf: {
    ...game,
    about: {
      name: { en: "Go record (SGF)", zh: "围棋棋谱（SGF）" },
      input: "(;SZ[9];B[ba];W[aa];B[ab])",
      move: "B[pd]",
    },
  },
  diagram: {
    ...game,
    about: {
      name: { en: "Go diagram ($$)", zh: "围棋文字棋图（$$）" },
      input: "$$B; $$ +------; $$ | O 1 .; $$ | X . .",
      move: "3 4",
    },
  },
};
