import { load } from "../www/figure/engine/load.js";
import type { LoadOptions } from "../www/figure/engine/options.js";
import { writtenArray } from "../www/figure/engine/terms.js";
import { BAD_INPUT, readInput, warn } from "./input.js";
import type { cli } from "./locales/en.js";
import { print } from "./output.js";

/** A line for each move, with the parent array after it. */
export async function trace(path: string | undefined, options: LoadOptions, words: typeof cli): Promise<number> {
  const run = await readInput(path, words, (bytes) => load(bytes, options));
  if (!run) return BAD_INPUT;
  warn(path, run.warnings, words);
  for (let move = 1; move <= run.length; move++) {
    run.seek(move);
    if (!(await print(`${move}: ${writtenArray(run, options.book).join(" ")}\n`))) break;
  }
  return 0;
}
