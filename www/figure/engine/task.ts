import { checkSize, Task } from "../../../build/wasm/rootward.js";
import { yieldToBrowser } from "../support/browser.js";
import type { Language } from "../support/language.js";
import { attempt, RootwardError, toWarning, type Warning } from "./errors.js";
import { findBadOption, type Input, type LoadOptions, strategyOf } from "./options.js";
import type { Solution } from "./types.js";

/** Moves and hops between looks at the clock: a few milliseconds' worth. */
const BUDGET = 20_000;
const SLICE_MS = 20;
const SLICE_CHARACTERS = 1_000_000;
/** Counts cross into wasm as 32 bits. */
export const LARGEST_COUNT = 2 ** 31;

export function toBytes(input: Input): Uint8Array {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (typeof input?.byteLength === "number") return new Uint8Array(input);
  throw new RootwardError({ code: "bad-option", name: "input", found: String(input), allowed: ["string", "bytes"] });
}

/** Throws if input of this many bytes is too large to take. */
export function checkInputSize(bytes: number, lang?: Language): void {
  attempt(() => checkSize(bytes), lang);
}

/** Throws what can be told before the input is copied. */
function checkRequest(input: Input, options: LoadOptions): void {
  const bad = findBadOption(options);
  if (bad) throw new RootwardError(bad, bad.name === "lang" ? "en" : options.lang);
  if (typeof input === "string") checkInputSize(input.length, options.lang);
}

/** Encodes a long text as UTF-8 without holding the page. */
async function encodeInSlices(text: string): Promise<Uint8Array> {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(3 * text.length);
  let read = 0;
  let written = 0;
  while (read < text.length) {
    let end = read + SLICE_CHARACTERS;
    // The two halves of a surrogate pair must stay together.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    written += encoder.encodeInto(text.slice(read, end), bytes.subarray(written)).written;
    read = end;
    await yieldToBrowser();
  }
  return bytes.subarray(0, written);
}

function startTask(input: Input, options: LoadOptions, history: boolean, encoded?: Uint8Array): Task {
  const [number, upTo] = [options.case, options.upTo].map((count) => count && Math.min(count, LARGEST_COUNT));
  return attempt(() => {
    const bytes = encoded ?? toBytes(input);
    checkSize(bytes.length);
    return new Task(bytes, {
      isText: typeof input === "string",
      history,
      format: options.format,
      mistake: options.mistake,
      case: number,
      upTo,
      ...strategyOf(options),
    });
  }, options.lang);
}

/** The judge's answer, in one go and without history. The engine must have been started. */
export function solveNow(input: Input, options: LoadOptions): Omit<Solution, "warnings"> & { warnings: Warning[] } {
  checkRequest(input, options);
  const task = startTask(input, options, false);
  while (!attempt(() => task.advance(BUDGET), options.lang));
  const solution = task.intoSolution();
  return { ...solution, warnings: solution.warnings.map((warning) => toWarning(warning, options.lang)) };
}

/** @internal Works a task to its end in slices. The task is freed if that fails. */
export async function runTask(
  input: Input,
  options: LoadOptions,
  history: boolean,
  amend = (task: Task): Task => task,
): Promise<Task> {
  const { signal, onProgress, lang } = options;
  checkRequest(input, options);
  const isLong = typeof input === "string" && input.length > SLICE_CHARACTERS;
  const encoded = isLong ? await encodeInSlices(input) : undefined;
  signal?.throwIfAborted();
  // Copying the input in counts toward the first slice.
  let sliceEnd = performance.now() + SLICE_MS;
  const task = amend(startTask(input, options, history, encoded));
  try {
    while (!attempt(() => task.advance(BUDGET), lang)) {
      if (performance.now() < sliceEnd) continue;
      onProgress?.(task.progress());
      await yieldToBrowser();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    onProgress?.(1);
    signal?.throwIfAborted();
    return task;
  } catch (error) {
    task.free();
    throw error;
  }
}
