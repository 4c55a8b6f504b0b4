// Rewriting the program's own lines in what the preprocessor has made of it, where its macros are already expanded.

import { rewrite, type Site } from "./rewrite.js";

/** The flag 3 marks a system header. */
const MARKER = /^# (\d+) "(.*)"(.* 3)?/;

/** The lines of the preprocessor's output. The program's own have their numbers, which are negative in its headers. */
export function linesOf(
  preprocessed: string,
  hasHeaders: boolean,
): { all: string[]; own: { index: number; number: number }[] } {
  const all = preprocessed.split("\n");
  // The output starts in the tracer's folder, and ends in the file that it was asked for.
  const tracerFolder = MARKER.exec(all[0] ?? "")?.[2]?.replace(/[^/]*$/, "") ?? "";
  const ownFile = MARKER.exec(all.findLast((line) => MARKER.test(line)) ?? "")?.[2];
  const isOwnHeader = new Map<string, boolean>();
  const own: { index: number; number: number }[] = [];
  let file = "";
  let number = 0;
  for (const [index, line] of all.entries()) {
    const marker = MARKER.exec(line);
    if (!marker) {
      if (file === ownFile) own.push({ index, number });
      else if (hasHeaders && isOwnHeader.get(file)) own.push({ index, number: -number });
      number++;
      continue;
    }
    file = marker[2] as string;
    number = Number(marker[1]);
    if (!isOwnHeader.has(file)) isOwnHeader.set(file, !marker[3] && !file.startsWith(tracerFolder) && file[0] !== "<");
  }
  return { all, own };
}

/** With `hasHeaders`, the program's own headers are rewritten too. Its `spared` lines are left as they are. */
export function instrument(
  preprocessed: string,
  spared: Set<number>,
  hasHeaders: boolean,
): { text: string; sites: Site[] } {
  const { all, own } = linesOf(preprocessed, hasHeaders);
  const { lines, sites } = rewrite(
    own.map(({ index }) => all[index] as string),
    own.map(({ number }) => number),
    spared,
  );
  for (const [place, { index }] of own.entries()) all[index] = lines[place] as string;
  return { text: all.join("\n"), sites };
}
