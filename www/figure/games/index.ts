// The one place that names every game.

import type { Family, Format } from "../engine/types.js";
import type { Game } from "../scene/presentation.js";
import { cells, cellsExamples } from "./cells/index.js";
import type { Example, Examples } from "./example.js";
import { galaxy, galaxyExamples } from "./galaxy/index.js";
import { go, goExamples } from "./go/index.js";
import { grid, gridExamples } from "./grid/index.js";
import { kruskal, kruskalExamples } from "./kruskal/index.js";
import { recording, recordingExamples } from "../recording/presentation.js";
import { foodChainExamples, parityExamples, relations } from "./relations/index.js";
import { sets, setsExamples } from "./sets/index.js";

export const GAMES: Record<Format, Game> = {
  ...grid,
  ...go,
  ...sets,
  ...kruskal,
  ...relations,
  ...galaxy,
  ...cells,
  ...recording,
};

/** In the order of the playground's tabs and menu. */
export const EXAMPLES_BY_TAB = {
  grid: gridExamples,
  go: goExamples,
  sets: setsExamples,
  kruskal: kruskalExamples,
  relations: { ...foodChainExamples, ...galaxyExamples, ...parityExamples },
  cells: cellsExamples,
  program: recordingExamples,
} satisfies Record<Family, Examples>;

export type ExampleName = { [Tab in Family]: keyof (typeof EXAMPLES_BY_TAB)[Tab] }[Family];

/** The built-in inputs by name. */
export const examples = Object.fromEntries(
  Object.values<Examples>(EXAMPLES_BY_TAB)
    .flatMap((tab) => Object.entries(tab))
    .map(([name, { title, ...example }]) => [name, example]),
) as Record<ExampleName, Example>;
