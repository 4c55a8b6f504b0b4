// Rewriting the program's own lines in what the preprocessor has made of it, where its macros are already expanded.

import { rewrite, type Site } from "./rewrite.js";

const MARKER = /^# (\d+) (".*")/;

/** The `spared` lines, by the program's own numbers, are left as they are. */
export function instrument(preprocessed: string, spared: Set<number>): { text: string; sites: Site[] } {
  const all = preprocessed.split("\n");
  // The output ends in the file that it was asked for.
  const ownFile = MARKER.exec(all.findLast((line) => MARKER.test(line)) ?? "")?.[2];
  const own: { index: number; number: number }[] = [];
  let file = "";
  let number = 0;
  for (const [index, line] of all.entries()) {
    const marker = MARKER.exec(line);
    if (!marker && file === ownFile) own.push({ index, number });
    [file, number] = marker ? [marker[2] as string, Number(marker[1])] : [file, number + 1];
  }
  const { lines, sites } = rewrite(
    own.map(({ index }) => all[index] as string),
    own.map(({ number }) => number),
    spared,
  );
  for (const [place, { index }] of own.entries()) all[index] = lines[place] as string;
  return { text: all.join("\n"), sites };
}
