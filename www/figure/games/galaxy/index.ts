import type { Game } from "../../scene/game.js";
import { galaxyScene } from "./board.js";
import { listing } from "./listing.js";
import { words } from "./words.js";

export { galaxyExamples } from "./examples.js";

const game: Game = {
  words,
  moveName: { measure: "条", noun: "指令" },
  diagram: galaxyScene,
  highlight(step) {
    if (step.kind === "ahead") return { carried: [step], endsFinds: true };
    return step.kind === "distance" ? { paths: [step.a, step.b] } : undefined;
  },
  hidesUnused: true,
  listing,
  about: {
    name: { en: "Columns of ships (Luogu P1196)", zh: "银河英雄传说（洛谷 P1196）" },
    input: "3; M 1 2; M 2 3; C 1 3",
    move: "M 1 2",
  },
};

export const galaxy = { galaxy: game };
