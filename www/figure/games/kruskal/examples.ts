import { type Examples, lines } from "../example.js";

export const kruskalExamples = {
  kruskal: {
    title: { en: "A minimum spanning tree", zh: "最小生成树" },
    opening: [5, "moment"],
    format: "edges",
    input: lines("7 12; 1 2 4; 1 3 7; 2 3 2; 2 4 8; 2 5 6; 3 5 3; 3 6 5; 4 5 1; 4 7 9; 5 6 6; 5 7 7; 6 7 8"),
  },
  "kruskal-parts": {
    title: { en: "Loops, twins and two parts", zh: "自环、重边与两个连通块" },
    opening: [4, "moment"],
    format: "edges",
    input: lines("6 8; 1 2 1.5; 1 2 0.75; 2 3 -1; 1 3 2; 3 3 0; 4 5 2.25; 5 6 1; 4 6 3"),
  },
} satisfies Examples;
