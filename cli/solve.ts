import type { LoadOptions } from "../www/figure/engine/options.js";
import { solveNow } from "../www/figure/engine/task.js";
import { describeSkipped } from "../www/figure/locales/skipped.js";
import { BAD_INPUT, readInput, warn } from "./input.js";
import type { cli } from "./locales/en.js";
import { complain, print } from "./output.js";

export async function solve(path: string | undefined, options: LoadOptions, words: typeof cli): Promise<number> {
  const solution = await readInput(path, words, (bytes) => solveNow(bytes, options));
  if (!solution) return BAD_INPUT;
  warn(path, solution.warnings, words);
  // This is no fault of the input, so only a person at a terminal is told, and a script sees a clean run.
  if (process.stderr.isTTY && solution.skipped.length) complain(describeSkipped(solution.skipped, words.lang));
  await print(solution.output);
  return 0;
}
