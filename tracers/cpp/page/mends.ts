// A program is written for GCC on 64-bit Linux, and the page has Clang with 32 bits. These change its preprocessed
// lines so that it means the same here. No line is added or lost.

import { linesOf } from "../preprocessed.js";

/** What a program has turned out to need. */
export interface Mends {
  /** The lines that give an array of a late length a first value. */
  lateArrays: number[];
  /** One of its names is also one of the library's, all of which the page includes. */
  needsNamespace: boolean;
  /** Its `long` is left alone, to learn whether widening it is what has broken the program. */
  isNarrow?: boolean;
}

export const NO_MENDS: Mends = { lateArrays: [], needsNamespace: false };

/** Literals and a template's parameters are matched only so that they are passed over. */
const TOKENS =
  /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\btemplate\s*<[^<>]*>|\b\d[\w.']*|\b(?:(?:unsigned|signed|long|int|double|const|volatile)\b\s*)+|\b(?:size_t|ptrdiff_t)\b/g;
const LONG_NUMBER = /^(0[xb][\da-f']+|[\d']+)(u?l|lu)$/i;
const ZEROED_ARRAY = /(\w+)((?:\s*\[[^[\]]*\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g;

function widened(token: string): string {
  if (token === "size_t") return "uint64_t";
  if (token === "ptrdiff_t") return "int64_t";
  if (LONG_NUMBER.test(token)) return token.replace(/l/i, "LL");
  const isLong = /^[a-z\s]+$/.test(token) && token.match(/long/g)?.length === 1 && !token.includes("double");
  return isLong ? token.replace("long", "long long") : token;
}

export function mended(preprocessed: string, { lateArrays, needsNamespace, isNarrow }: Mends): string {
  const { all, own } = linesOf(preprocessed, false);
  for (const { index, number } of own) {
    let line = (all[index] as string).replace(/^main\s*\(/, (start) =>
      /\w\s*$/.test(all[index - 1] ?? "") ? start : `int ${start}`,
    );
    if (!isNarrow) line = line.replace(TOKENS, widened);
    if (lateArrays.includes(number))
      line = line.replace(ZEROED_ARRAY, "$1$2, *rootward_$1 = (decltype(rootward_$1))memset($1, 0, sizeof $1)");
    all[index] = line;
  }
  if (!needsNamespace) return all.join("\n");
  // A namespace's own names hide those that `using namespace std` brings. It starts after the last header.
  const owned = new Set(own.map(({ index }) => index));
  const lastOwn = own.findLast(({ index }) => all[index]?.trim())?.index ?? 0;
  const header = all.findLastIndex((line, index) => index < lastOwn && !owned.has(index) && /^\s*[^#\s]/.test(line));
  const first = own.find(({ index }) => index > header && !all[index]?.startsWith("#"))?.index ?? 0;
  all[first] = `namespace program { using ::operator<; ${all[first]}`;
  return `${all.join("\n")}\n} int main() { return rootward::start(program::main); }\n`;
}
