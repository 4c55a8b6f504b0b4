// Every game. Their judges' main functions are listed apart, in `whole-listing/`, to keep them out of the embed.

import type { Format } from "../engine/types.js";
import type { Game } from "../scene/game.js";
import { cells, cellsExamples } from "./cells/index.js";
import { galaxy, galaxyExamples } from "./galaxy/index.js";
import { go, goExamples } from "./go/index.js";
import { grid, gridExamples } from "./grid/index.js";
import { kruskal, kruskalExamples } from "./kruskal/index.js";
import { foodChainExamples, parityExamples, relations } from "./relations/index.js";
import { sets, setsExamples } from "./sets/index.js";

export const GAMES: Partial<Record<Format, Game>> = {
  ...grid,
  ...go,
  ...sets,
  ...kruskal,
  ...relations,
  ...galaxy,
  ...cells,
};

/** In the order of the playground's tabs and menu. */
export const GAME_EXAMPLES = {
  grid: gridExamples,
  go: goExamples,
  sets: setsExamples,
  kruskal: kruskalExamples,
  relations: { ...foodChainExamples, ...galaxyExamples, ...parityExamples },
  cells: cellsExamples,
};
