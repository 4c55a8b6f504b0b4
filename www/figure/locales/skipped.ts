// What the page and the command line say of the lines that are not read as data.

import type { NotData, SkippedLines } from "../engine/types.js";
import type { Language } from "../support/language.js";

const en = {
  list: (parts: string[]) => `Not data: ${parts.join("; ")}.`,
  part: (ranges: string[], isOneLine: boolean, what: string) =>
    `${isOneLine ? "line" : "lines"} ${ranges.join(", ")} (${what})`,
  surroundings: "text around the input",
  title: "a title",
  header: (columns: string[]) => `a header, read for ${columns.join(", ")}`,
};

const zh: typeof en = {
  list: (parts) => `不是数据：${parts.join("；")}。`,
  part: (ranges, _, what) => `第 ${ranges.join("、")} 行（${what}）`,
  surroundings: "输入前后的文字",
  title: "标题",
  header: (columns) => `表头，读取 ${columns.join("、")} 列`,
};

/** Empty if every line is data. */
export function describeSkipped(skipped: SkippedLines[], lang: Language): string {
  const words = { en, zh }[lang];
  const nameOf = (what: NotData): string => (what.kind === "header" ? words.header(what.columns) : words[what.kind]);
  const parts = [...new Set(skipped.map(({ what }) => nameOf(what)))].map((name) => {
    const own = skipped.filter(({ what }) => nameOf(what) === name);
    const ranges = own.map(({ first, last }) => (first === last ? `${first}` : `${first}–${last}`));
    return words.part(ranges, own[0]?.first === own.at(-1)?.last, name);
  });
  return parts.length ? words.list(parts) : "";
}
