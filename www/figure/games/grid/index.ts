import type { Game } from "../../scene/game.js";
import { mention } from "../../scene/narration.js";
import { gridPlane } from "./board.js";
import { indexFigure } from "./index-figure.js";
import { listing } from "./listing.js";
import { words } from "./words.js";

export { gridExamples } from "./examples.js";

const game: Omit<Game, "about"> = {
  words,
  moveName: { measure: "手" },
  plane: gridPlane,
  indexFigure,
  highlight: (step) => ({ closesLoop: step.kind === "cycle" }),
  momentSentence({ lang, focus: { opening }, route, move, display }, { kind }, usual) {
    if (opening?.kind !== "edge") return undefined;
    // A newcomer who goes by whole moves has seen no climb, and so hears nothing of roots.
    const how = display.isForNewcomer && display.pace === "move" ? "" : usual;
    if (kind === "link") return words[lang].noLoop(opening.player, mention(opening.a), mention(opening.b)) + how;
    return kind === "cycle" && route ? words[lang].loop(route.length, opening.player, move) : undefined;
  },
  listing,
  legend: ({ lang, pointers }) => [
    { key: "player-1", label: words[lang].player(1) },
    { key: "player-2", label: words[lang].player(2) },
    ...(pointers === "none" ? [] : [{ key: "pointer" as const, label: words[lang].parent }]),
  ],
  turn: ({ lang, inspector, facts, move, run }) =>
    facts.isOver && move === run.length ? undefined : words[lang].toPlay(inspector.gridToMove() ?? 1),
  result: ({ lang, route, run }) => (route || run.mistake ? "" : words[lang].draw),
};

export const grid = {
  grid: {
    ...game,
    about: {
      name: { en: "Grid game (AcWing 1250)", zh: "格子游戏（一本通 1347）" },
      input: "3 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R",
      move: "2 2 D",
    },
  },
  "grid-endpoints": {
    ...game,
    about: {
      name: { en: "Grid game, by both ends of each edge", zh: "格子游戏（写出边的两端）" },
      input: "2 2; 1 1 1 2; 1 2 2 2",
      move: "2 2 2 3",
    },
  },
};
