import type { About, Game } from "../../scene/game.js";
import { foodChainScene } from "./food-chain.js";
import { listingModulo } from "./listing.js";
import { parityScene } from "./parity.js";
import { words } from "./words.js";

export { foodChainExamples, parityExamples } from "./examples.js";

const claims = (diagram: Game["diagram"], about: About, score: "lies" | "truths"): Game => ({
  words,
  moveName: { measure: "句", noun: "话" },
  diagram,
  about,
  highlight(step) {
    if (!("offsets" in step)) return undefined;
    const ends = [step.a, step.b];
    return { nodes: step.kind === "derive" ? [...ends, ...step.roots] : ends, paths: ends };
  },
  hidesUnused: true,
  listing: listingModulo(score === "lies" ? 3 : 2),
  legend: ({ lang, focus }) => [{ label: words[lang][score], value: focus.score[0] }],
  result: (state) => state.words.result(state.run.answer),
});

export const relations = {
  "food-chain": claims(
    foodChainScene,
    {
      name: { en: "Food chain (POJ 1182)", zh: "食物链（POJ 1182）" },
      input: "3 3; 2 1 2; 2 2 3; 1 1 3",
      move: "2 1 2",
    },
    "lies",
  ),
  parity: claims(
    parityScene,
    {
      name: { en: "Parity game (POJ 1733)", zh: "奇偶游戏（POJ 1733）" },
      input: "10; 3; 1 4 odd; 5 8 odd; 1 8 odd",
      move: "1 2 odd",
    },
    "truths",
  ),
};
