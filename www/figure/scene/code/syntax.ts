// Colours for a line of code, which a few word lists are enough for.

import type { Theme } from "../theme.js";

const KEYWORDS = (
  "def class lambda import from return if elif else while for in and or not is break continue " +
  "static struct const auto int long bool boolean void"
).split(" ");
const CONSTANTS = /^(\d|["']|True$|False$|None$|true$|false$)/;

export interface Token {
  text: string;
  color: keyof Theme;
}

function colorOf(text: string, next: string | undefined): Token["color"] {
  if (KEYWORDS.includes(text)) return "keyword";
  if (CONSTANTS.test(text)) return "good";
  return /^\w/.test(text) && next?.startsWith("(") ? "two" : "ink";
}

/** Keywords, constants, comments and the names of functions each have a colour. */
export function tokensOf(source: string, code = "python"): Token[] {
  const pieces: string[] = source.match(/".*?"|'.*?'|\w+|#|\/\/|[^\w"'#/]+|./gs) ?? [];
  const comment = pieces.indexOf(code === "python" ? "#" : "//");
  const tokens = pieces.map((text, index): Token => ({ text, color: colorOf(text, pieces[index + 1]) }));
  return comment < 0 ? tokens : [...tokens.slice(0, comment), { text: pieces.slice(comment).join(""), color: "muted" }];
}
