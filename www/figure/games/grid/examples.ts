import { type Examples, lines } from "../example.js";

export const gridExamples = {
  grid: {
    title: { en: "A long path gets short", zh: "长路径变短" },
    opening: [12, "moment"],
    format: "grid",
    input: lines("4 12; 1 1 R; 1 2 R; 1 3 R; 1 1 D; 3 2 R; 3 3 R; 2 4 D; 4 1 R; 2 1 D; 3 1 R; 3 2 D; 1 4 D"),
    link: "naive",
    tie: "second",
  },
  "first-loop": {
    title: { en: "Who closes the loop?", zh: "谁围成了环？" },
    opening: [6, "moment"],
    format: "grid",
    input: lines("3 6; 1 1 R; 2 1 R; 1 1 D; 1 3 D; 1 2 R; 2 2 R"),
    compress: "none",
  },
  "u-shape": {
    title: { en: "The U that closes", zh: "U 形合拢" },
    opening: [4, "moment"],
    format: "grid",
    input: lines("3 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R"),
  },
  "winding-loop": {
    title: { en: "A long winding loop", zh: "蜿蜒的长环" },
    opening: [36, "moment"],
    format: "grid",
    input: lines(
      "6 36; 1 1 R; 1 2 R; 1 3 R; 1 4 R; 1 5 R; 1 6 D; 2 5 R; 2 4 R; 2 3 R; 2 2 R; 2 2 D; 3 2 R; 3 3 R",
      "3 4 R; 3 5 R; 3 6 D; 4 5 R; 4 4 R; 4 3 R; 4 2 R; 4 2 D; 5 2 R; 5 3 R; 5 4 R; 5 5 R; 5 6 D; 6 5 R",
      "6 4 R; 6 3 R; 6 2 R; 6 1 R; 5 1 D; 4 1 D; 3 1 D; 2 1 D; 1 1 D",
    ),
  },
  draw: {
    title: { en: "A draw", zh: "平局" },
    opening: [7, "moment"],
    format: "grid",
    input: lines("3 8; 1 1 R; 2 1 R; 3 1 R; 1 2 R; 2 2 R; 3 2 R; 1 2 D; 2 2 D"),
  },
} satisfies Examples;
