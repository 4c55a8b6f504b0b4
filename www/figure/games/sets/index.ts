import type { Game } from "../../scene/game.js";
import { edgesPlane, setsPlane } from "./board.js";
import { listing } from "./listing.js";
import { graphWords, words } from "./words.js";

export { setsExamples } from "./examples.js";

const game: Omit<Game, "about"> = {
  words,
  plane: setsPlane,
  isBoardOptional: true,
  listing,
};

/** The input is a graph, so its edges show from the start, and one within a set closes a cycle. */
const graph: Omit<Game, "about"> = {
  ...game,
  words: graphWords,
  plane: edgesPlane,
  isBoardOptional: undefined,
  hasFindings: true,
  highlight: (step) => ({ closesLoop: step.kind === "together" }),
  commands: { union: "" },
};

export const sets = {
  script: {
    ...game,
    about: {
      name: { en: "Operations: union, find and same", zh: "操作序列：union、find、same" },
      input: "union 1 2; union 3 4; same 1 3; find 4",
      move: "find 1",
    },
    commands: { union: "union", find: "find" },
  },
  pairs: {
    ...game,
    hasFindings: true,
    about: {
      name: { en: "Pairs from 0 (Sedgewick's tinyUF)", zh: "从 0 编号的点对（tinyUF）" },
      input: "4; 0 1; 1 2",
      move: "0 1",
    },
    commands: { union: "" },
  },
  "library-checker": {
    ...game,
    about: {
      name: { en: "Unions and queries (Library Checker)", zh: "合并与询问（Library Checker）" },
      input: "3 2; 0 0 1; 1 0 1",
      move: "0 0 1",
    },
    commands: { union: "0" },
  },
  luogu: {
    ...game,
    about: {
      name: { en: "Unions and queries (Luogu P3367)", zh: "并查集模板（洛谷 P3367）" },
      input: "3 2; 1 1 2; 2 1 2",
      move: "1 1 2",
    },
    commands: { union: "1" },
  },
  graph: {
    ...graph,
    about: {
      name: { en: "Components of a graph (LeetCode 323)", zh: "图的连通块（LeetCode 323）" },
      input: "5 3; 1 2; 2 3; 4 5",
      move: "1 2",
    },
  },
  relatives: {
    ...graph,
    about: {
      name: { en: "Relatives (Luogu P1551)", zh: "亲戚（洛谷 P1551）" },
      input: "4 2 1; 1 2; 3 4; 1 3",
      move: "1 2",
    },
  },
  matrix: {
    ...graph,
    about: {
      name: { en: "Provinces, from a matrix (LeetCode 547)", zh: "邻接矩阵：省份数量（LeetCode 547）" },
      input: "isConnected = [[1,1,0],[1,1,0],[0,0,1]]",
      move: "0 1",
    },
  },
};
