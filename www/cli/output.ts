import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { cli } from "../locales/en/cli.js";

/** Control characters in an input or a file name could take over the terminal, so they are spelled out. */
const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n]/gu, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);

/** One line on standard error. */
export function complain(message: string): void {
  console.error("%s", printable(message).replaceAll("\n", "\\x0a"));
}

// A failure comes to the write's callback, and would be thrown as well if nothing listened.
process.stdout.on("error", () => undefined);

/** Writes to standard output, and rejects if that fails. False if the reader has had enough, as `head` has. */
export function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(printable(text), (error?: NodeJS.ErrnoException | null) =>
      error && error.code !== "EPIPE" ? reject(error) : resolve(!error),
    );
  });
}

/** Any earlier file stays as it is until the whole of the new one has been written. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const partial = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(partial, content);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** A failure of the system, in words where we have them. */
export function reasonFor(error: unknown, words: typeof cli): string {
  const { code = "" } = error as NodeJS.ErrnoException;
  return code in words.reasons
    ? `${words.reasons[code as keyof typeof words.reasons]} (${code})`
    : String(code || error);
}

/** Why a command cannot do its work, in words. */
export class CannotRun extends Error {}

/** The escapes keep control characters from the terminal, and the text valid JSON. */
export const printJson = (json: string): Promise<boolean> =>
  print(`${json.replace(/\p{Cc}/gu, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}\n`);
