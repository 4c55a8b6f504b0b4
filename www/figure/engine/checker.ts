// The checker and the generators. They are not in a figure's wasm, and need the engine to have been started.

import advice from "../../../build/wasm/advice.json";
import type { Format } from "./types.js";

export {
  ArrayForest,
  checkOutputs,
  checkProgram,
  checkTrace,
  exercise,
  judgeAnswer,
  programExamples,
  randomGame,
} from "../../../build/wasm/rootward.js";

/** For each format: whether arrays can be compared, and tiny inputs that tell its mistakes apart. */
export const ADVICE = advice as Record<Format, { comparesArrays: boolean; telling: string[] }>;
