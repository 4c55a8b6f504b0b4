import { decode, type Engine } from "../../../build/wasm/rootward.js";
import type { Language } from "../support/language.js";
import { attempt, RootwardError, type Warning } from "./errors.js";
import { instantiate } from "./instance.js";
import type { Input, LoadOptions } from "./options.js";
import { Run } from "./run.js";
import { checkInputSize, runTask, toBytes } from "./task.js";
import type { Solution } from "./types.js";

/** Reads an input and plays one case of it. The run stands at the start. */
export async function load(input: Input, options: LoadOptions = {}): Promise<Run> {
  await instantiate(options.lang);
  options.signal?.throwIfAborted();
  const task = await runTask(input, options, true);
  return new Run(task.intoEngine() as Engine, options);
}

/** Plays without history, for the answer and the totals alone. */
export async function measure(input: Input, options: LoadOptions): Promise<Solution> {
  await instantiate(options.lang);
  return (await runTask(input, options, false)).intoSolution();
}

/** @internal A file's bytes, its text, and the warning if its charset is a guess. One that is too large is refused unread. */
export async function readFile(
  file: Blob | Exclude<Input, string>,
  lang?: Language,
): Promise<{ bytes: Uint8Array; text: string; warnings: Warning[] }> {
  await instantiate();
  checkInputSize(file instanceof Blob ? file.size : file.byteLength);
  const bytes = toBytes(file instanceof Blob ? await file.arrayBuffer() : file);
  const [text = "", ...guessed] = attempt(() => decode(bytes), lang);
  const warnings = guessed.map((charset) => new RootwardError({ code: "guessed-charset", charset }, lang));
  return { bytes, text, warnings };
}
