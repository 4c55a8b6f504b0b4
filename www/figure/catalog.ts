// All that a figure can show: the games, and a recording.

import type { Run } from "./engine/run.js";
import type { Family, Format } from "./engine/types.js";
import type { Example, Examples, Opening } from "./games/example.js";
import { GAME_EXAMPLES, GAMES } from "./games/index.js";
import type { Reference } from "./player/runs.js";
import { recordingExamples } from "./recording/examples.js";
import { RECORDING } from "./recording/presentation.js";
import { KEPT_ARRAYS } from "./scene/array.js";
import { gameCode } from "./scene/code/game-code.js";
import type { Beside, Entry } from "./scene/game.js";
import { type Display, type Look, type State, stateOf } from "./scene/state.js";

export const CATALOG = { recording: RECORDING } as Record<Format, Entry>;
for (const [format, game] of Object.entries(GAMES))
  CATALOG[format as Format] = { ...game, code: gameCode(game.listing), array: KEPT_ARRAYS };

/** The state of a run where it stands. */
export const stateAt = (run: Run, display: Display, look?: Look, picks?: ReadonlySet<number>): State =>
  stateOf(run, CATALOG[run.format], display, look, picks);

/** Stands a second run beside a state, at the same place. */
export const besideAt = (state: State, reference: Reference | undefined): Beside | undefined =>
  reference && CATALOG[state.run.format].beside?.(state, reference, stateAt);

export const EXAMPLES_BY_TAB = { ...GAME_EXAMPLES, program: recordingExamples } satisfies Record<Family, Examples>;

export type ExampleName = { [Tab in Family]: keyof (typeof EXAMPLES_BY_TAB)[Tab] }[Family];

const ALL_EXAMPLES = Object.values<Examples>(EXAMPLES_BY_TAB).flatMap((tab) => Object.entries(tab));

/** The built-in inputs by name. */
export const examples = Object.fromEntries(
  ALL_EXAMPLES.map(([name, { title, opening, ...example }]) => [name, example]),
) as Record<ExampleName, Example>;

export const openingOf = (example: ExampleName): Opening | undefined =>
  ALL_EXAMPLES.find(([name]) => name === example)?.[1].opening;
