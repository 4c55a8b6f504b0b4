// Colours for a line of code. The listings are our own, so a few word lists are enough.

import type { Theme } from "../theme.js";

const KEYWORDS = "def return if elif else while for in and or not static int long bool boolean void".split(" ");
const CONSTANTS = /^(\d|"|True$|False$|true$|false$)/;

export interface Token {
  text: string;
  color: keyof Theme;
}

function colorOf(text: string, next: string | undefined): Token["color"] {
  if (KEYWORDS.includes(text)) return "pointer";
  if (CONSTANTS.test(text)) return "good";
  return /^\w/.test(text) && next?.startsWith("(") ? "two" : "ink";
}

/** Keywords, constants and the names of functions each have a colour. */
export function tokensOf(source: string): Token[] {
  const pieces = source.match(/".*?"|\w+|[^\w"]+|"/g) ?? [];
  return pieces.map((text, index) => ({ text, color: colorOf(text, pieces[index + 1]) }));
}
