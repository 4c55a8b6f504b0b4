import { type Examples, lines } from "../example.js";

export const galaxyExamples = {
  galaxy: {
    title: { en: "Columns of ships", zh: "银河英雄传说" },
    opening: [5, "moment"],
    format: "galaxy",
    input: lines("9; M 2 1; M 4 3; M 5 3; C 1 5; M 3 1; M 7 6; M 1 6; C 4 7; C 2 5"),
  },
} satisfies Examples;
