import { type Examples, lines } from "../example.js";

export const cellsExamples = {
  percolation: {
    title: { en: "Water finds a way", zh: "水找到了通路" },
    opening: [9, "moment"],
    format: "percolation",
    input: lines("4; 1 2; 4 3; 2 2; 3 4; 1 4; 4 4; 3 1; 2 3; 3 3"),
  },
  islands: {
    title: { en: "Islands that turn out to be one", zh: "原来是同一座岛" },
    opening: [5, "moment"],
    format: "islands",
    input: lines("10101; 11100; 00011"),
  },
} satisfies Examples;
