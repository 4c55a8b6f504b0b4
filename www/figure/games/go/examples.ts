import { type Examples, lines } from "../example.js";

export const goExamples = {
  "big-capture": {
    title: { en: "Groups merge, and one falls", zh: "连成大块，一举提掉" },
    opening: [15, "moment"],
    format: "infinite-go",
    input: lines("1; 16; 1 1; 3 1; 2 1; 3 2; 1 4; 1 5; 2 4; 2 5; 1 2; 3 5; 1 3; 3 4; 2 3; 4 3; 2 2; 3 3"),
  },
  "first-capture": {
    title: { en: "The last liberty", zh: "最后一口气" },
    opening: [6, "moment"],
    format: "infinite-go",
    input: lines("1; 6; 1 1; 1 3; 1 2; 3 1; 2 1; 2 2"),
  },
  "counted-twice": {
    title: { en: "A point counted twice", zh: "一个点算两次" },
    opening: [14, "moment"],
    format: "infinite-go",
    input: lines("1; 14; 2 2; 1 2; 2 3; 1 3; 3 2; 2 1; 5 4; 3 1; 5 5; 2 4; 4 5; 4 2; 5 1; 3 3"),
  },
  "capture-before-suicide": {
    title: { en: "Capture before suicide", zh: "先提子，再判自杀" },
    opening: [6, "moment"],
    format: "infinite-go",
    input: lines("1; 6; 1 1; 1 2; 2 2; 4 4; 3 1; 2 1"),
  },
  "played-again": {
    title: { en: "A captured point played again", zh: "在提过子的点上再落子" },
    opening: [7, "moment"],
    format: "infinite-go",
    input: lines("1; 9; 3 1; 2 2; 1 2; 2 1; 3 2; 1 3; 1 1; 3 3; 1 1"),
  },
} satisfies Examples;
