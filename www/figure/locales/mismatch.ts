// Why an example cannot be given to a `Solution`, for the page and the command line alike.

import { count } from "../support/grammar.js";
import type { Language } from "../support/language.js";

export type Mismatch =
  | { kind: "uncalled" }
  | { kind: "count"; signature: string; count: number }
  | { kind: "value"; line: number; found: string }
  | { kind: "type"; line: number; found: string; signature: string };

export function describeMismatch(mismatch: Mismatch, lang: Language): string {
  if (mismatch.kind === "uncalled")
    return {
      en: "Nothing has called this Solution. Give it an example as its input, as LeetCode writes one: n = 2, edges = [[0,1]]",
      zh: "这个 Solution 没有被调用。请按 LeetCode 的写法给出示例作为输入：n = 2, edges = [[0,1]]",
    }[lang];
  if (mismatch.kind === "count")
    return {
      en: `The input has ${count(mismatch.count, "value")}, which does not fit ${mismatch.signature}. Write it as LeetCode does: n = 2, edges = [[0,1]]`,
      zh: `输入里有 ${mismatch.count} 个值，与 ${mismatch.signature} 不符。请按 LeetCode 的写法输入：n = 2, edges = [[0,1]]`,
    }[lang];
  if (mismatch.kind === "type")
    return {
      en: `Line ${mismatch.line} of the input: “${mismatch.found}” is not of the type that ${mismatch.signature} takes.`,
      zh: `输入第 ${mismatch.line} 行：“${mismatch.found}”与 ${mismatch.signature} 的参数类型不符。`,
    }[lang];
  return {
    en: `Line ${mismatch.line} of the input: “${mismatch.found}” is not a number, a string or a list.`,
    zh: `输入第 ${mismatch.line} 行：“${mismatch.found}”不是数字、字符串或列表。`,
  }[lang];
}
