import { accessSync, constants, fstatSync, statSync, writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import type { cli } from "./locales/en.js";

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

/** An earlier file keeps its owner and its mode, and stays as it is until all of the new one has been written. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const earlier = statSync(path, { throwIfNoEntry: false });
  if (earlier) accessSync(path, constants.W_OK);
  // A pipe or a device is written to, and not replaced.
  if (earlier && !earlier.isFile()) writeFileSync(path, content);
  // The library's own write takes a short one, as on a full disk, for success. So Node fills the temporary file.
  else writeFileAtomic.sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
}

/** Throws if the output is one of these files under any name. An input with no path is standard input. */
export function protectInputs(output: string, inputs: (string | undefined)[], words: typeof cli): void {
  const identityOf = (path: string | undefined): string | undefined => {
    try {
      const status =
        path === undefined || path === "-" ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
      return status.isFile() ? `${status.dev} ${status.ino}` : undefined;
    } catch {
      // Whoever opens it will say what is wrong with it.
      return undefined;
    }
  };
  const own = identityOf(output);
  if (own && inputs.some((input) => identityOf(input) === own)) throw new CannotRun(words.sameFile(output));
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
