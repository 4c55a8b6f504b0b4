import { type Examples, lines } from "../example.js";

export const setsExamples = {
  chain: {
    title: { en: "A chain that collapses", zh: "一条链被压扁" },
    opening: [8, "step"],
    format: "script",
    input: lines(
      "nodes 1..8; union 1 2; union 2 3; union 3 4; union 4 5; union 5 6; union 6 7; union 7 8; find 1",
      "find 2",
    ),
    link: "naive",
    tie: "second",
  },
  halving: {
    title: { en: "Path halving", zh: "路径减半" },
    opening: [8, "step"],
    format: "script",
    input: lines(
      "nodes 1..8; union 1 2; union 2 3; union 3 4; union 4 5; union 5 6; union 6 7; union 7 8; find 1",
      "find 1",
    ),
    link: "naive",
    tie: "second",
    compress: "halving",
  },
  splitting: {
    title: { en: "Path splitting", zh: "路径分裂" },
    opening: [8, "step"],
    format: "script",
    input: lines(
      "nodes 1..8; union 1 2; union 2 3; union 3 4; union 4 5; union 5 6; union 6 7; union 7 8; find 1",
      "find 1",
    ),
    link: "naive",
    tie: "second",
    compress: "splitting",
  },
  binomial: {
    title: { en: "A binomial tree", zh: "二项树" },
    opening: [7, "moment"],
    format: "script",
    input: lines("nodes 1..8; union 1 2; union 3 4; union 5 6; union 7 8; union 1 3; union 5 7; union 1 5", "same 8 2"),
    compress: "none",
  },
  "rank-and-height": {
    title: { en: "Rank against height", zh: "秩与高度" },
    opening: [8, "step"],
    format: "script",
    input: lines(
      "nodes 1..8; union 1 2; union 3 4; union 5 6; union 7 8; union 1 3; union 5 7; union 1 5; find 8",
      "find 6; find 4",
    ),
  },
  quadratic: {
    title: { en: "Why a chain is quadratic", zh: "链为什么是平方级的" },
    opening: [7, "moment"],
    format: "script",
    input: lines(
      "nodes 1..24; union 1 2; union 1 3; union 1 4; union 1 5; union 1 6; union 1 7; union 1 8",
      "union 1 9; union 1 10; union 1 11; union 1 12; union 1 13; union 1 14; union 1 15; union 1 16",
      "union 1 17; union 1 18; union 1 19; union 1 20; union 1 21; union 1 22; union 1 23; union 1 24",
    ),
    link: "naive",
    tie: "second",
    compress: "none",
  },
  components: {
    title: { en: "Components and a redundant edge", zh: "连通块与多余的边" },
    opening: [5, "moment"],
    format: "graph",
    input: "n = 8, edges = [[0,1],[2,3],[1,2],[5,6],[3,0],[6,7]]",
  },
  "from-parents": {
    title: { en: "Starting from a parent array", zh: "从父节点数组开始" },
    opening: [1, "step"],
    format: "script",
    input: lines("parent = [0, 0, 0, 1, 3, 3, 6, 6]; find 5; union 7 4"),
  },
} satisfies Examples;
