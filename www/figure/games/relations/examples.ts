import { type Examples, lines } from "../example.js";

export const foodChainExamples = {
  "food-chain": {
    title: { en: "The food chain", zh: "食物链" },
    opening: [4, "moment"],
    format: "food-chain",
    input: lines("6 8; 2 1 2; 2 3 4; 2 2 3; 1 1 4; 2 5 6; 1 4 5; 2 1 3; 1 2 6"),
    link: "naive",
    tie: "second",
  },
} satisfies Examples;

export const parityExamples = {
  parity: {
    title: { en: "Parity over a billion bits", zh: "十亿位上的奇偶游戏" },
    opening: [5, "moment"],
    format: "parity",
    input: lines("1000000000; 6; 1 4 odd; 9 500 even; 5 8 odd; 501 1000000000 odd; 1 8 even; 5 500 even"),
    link: "naive",
    tie: "second",
  },
} satisfies Examples;
