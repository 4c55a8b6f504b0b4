import type { Game } from "../../scene/game.js";
import { stepSentence } from "../../scene/narration.js";
import { kruskalPlane } from "./board.js";
import { edgeList, SIGNS } from "./edge-list.js";
import { listing } from "./listing.js";
import { words } from "./words.js";

export { kruskalExamples } from "./examples.js";

const edges: Game = {
  words,
  moveName: { measure: "条", noun: "边" },
  plane: kruskalPlane,
  aside: edgeList,
  signOf: ({ inspector }, move) => (inspector.moves(move, move)[0]?.verdict === "linked" ? SIGNS.taken : SIGNS.skipped),
  highlight: (step) => (step.kind === "take" ? { endsFinds: true } : { closesLoop: step.kind === "skip" }),
  momentSentence: (state, { kind }) => (kind === "link" ? stepSentence(state, state.step) : undefined),
  listing,
  about: {
    name: { en: "Minimum spanning tree (Kruskal)", zh: "最小生成树（Kruskal）" },
    input: "3 3; 1 2 5; 2 3 7; 1 3 9",
    move: "1 2 9",
  },
  legend: ({ lang, focus }) => [{ label: words[lang].weight, value: focus.score[0] }],
  result({ run, lang, focus, words: { result } }) {
    return result(run.answer) + (focus.sets > 1 ? words[lang].parts(focus.sets) : "");
  },
};

export const kruskal = { edges };
