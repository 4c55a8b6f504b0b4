import { createReadStream, readFileSync, statSync } from "node:fs";
import { isOfFigure, RootwardError, type Warning } from "../www/figure/engine/errors.js";
import { readFile } from "../www/figure/engine/load.js";
import { checkInputSize } from "../www/figure/engine/task.js";
import type { Language } from "../www/figure/support/language.js";
import type { cli } from "./locales/en.js";
import { complain, reasonFor } from "./output.js";

export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** Reports bad usage, and returns its exit code. */
export function refuseUsage(reason: string, words: typeof cli): number {
  complain(`rootward: ${reason} ${words.seeHelp}`);
  return BAD_USAGE;
}

const isStandardInput = (path: string | undefined): path is "-" | undefined => path === undefined || path === "-";

const nameOf = (path: string | undefined): string => (isStandardInput(path) ? "<stdin>" : path);

async function readBytes(path: string | undefined, lang: Language): Promise<Uint8Array> {
  if (!isStandardInput(path)) {
    const status = statSync(path);
    checkInputSize(status.size, lang);
    if (status.isFile()) return readFileSync(path);
  }
  // A pipe has no size, so it is checked as it arrives.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of isStandardInput(path) ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    checkInputSize(size, lang);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** What `read` makes of a file, of standard input or of given bytes. If either fails, that is reported and the result is undefined. */
export async function readInput<T>(
  source: string | Uint8Array | undefined,
  words: typeof cli,
  read: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T | undefined> {
  const path = source instanceof Uint8Array ? "<input>" : source;
  try {
    return await read(source instanceof Uint8Array ? source : await readBytes(path, words.lang));
  } catch (error) {
    if (error instanceof RootwardError && isOfFigure(error)) {
      complain(`rootward: ${error.message}`);
    } else if (error instanceof RootwardError) {
      const remedy = error.formats?.[0] ? ` ${words.useFormat(error.formats[0])}` : "";
      complain(`${nameOf(path)}:${error.line}:${error.column}: ${error.message}${remedy}`);
    } else {
      complain(`${nameOf(path)}: ${words.unreadable(reasonFor(error, words))}`);
    }
    return undefined;
  }
}

/** A file's text, with a warning if its charset is a guess. */
export async function readText(path: string | undefined, words: typeof cli): Promise<string | undefined> {
  const file = await readInput(path, words, (bytes) => readFile(bytes, words.lang));
  if (file) warn(path, file.warnings, words);
  return file?.text;
}

export function warn(path: string | undefined, warnings: Warning[], words: typeof cli): void {
  for (const { line, column, message } of warnings)
    complain(`${nameOf(path)}:${line}:${column}: ${words.warning}: ${message}`);
}
