// The checker and the generators. They are not in a figure's wasm, and need the engine to have been started.

import advice from "../../../build/wasm/advice.json";
import type { Engine } from "../../../build/wasm/rootward.js";
import type { Language } from "../support/language.js";
import { Run } from "./run.js";
import { runTask } from "./task.js";
import type { Format } from "./types.js";

export {
  ArrayForest,
  checkOutputs,
  checkProgram,
  checkTrace,
  confirmMistakes,
  exercise,
  judgeAnswer,
  programExamples,
  randomGame,
} from "../../../build/wasm/rootward.js";

/** For each format: whether arrays can be compared, and the most nodes of its judge, if inputs can be made for it. */
export const ADVICE = advice as Record<Format, { comparesArrays: boolean; mostNodes: number | null }>;

/** Loads a recording that has just been made, and works out its review, as JSON. */
export async function loadReviewed(text: string, lang: Language): Promise<{ run: Run; review: string }> {
  const engine = (await runTask(text, { lang }, true, (task) => task.withReview())).intoEngine() as Engine;
  return { run: new Run(engine, { lang }), review: engine.programReview() ?? "[]" };
}
