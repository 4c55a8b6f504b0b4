// Telling a program's source from an input.

import { type Code, measure, RootwardError } from "rootward";
import type { ProgramLanguage } from "../../figure/engine/types.js";

/** Source code shows in its first lines, so only they are read. */
const SAMPLED = 20_000;
const SIGNS: [Code, RegExp][] = [
  ["python", /^\s*(def \w+\(.*|for \S.* in .*|class \w+(\(.*\))?):\s*(#.*)?$|^[^#/\n]*[(=]\s*(input\(\)|sys\.stdin)/m],
  ["java", /\bSystem\.out\b|^\s*public (final )?\w+/m],
  ["cpp", /^\s*#\s*include\b|^\s*(public|private):|\bvector</m],
];

export const isProgramError = (error: unknown): boolean =>
  error instanceof RootwardError && error.details.code === "foreign" && error.details.kind === "program";

/** The language of a program's source, `other` if that is none of ours, or undefined for any other text. */
export async function languageOfSource(text: string): Promise<Code | "other" | undefined> {
  // A recording has source code in it.
  if (/^\ufeff?\s*\{/.test(text)) return undefined;
  const sample = text.slice(0, SAMPLED);
  const signed = SIGNS.find(([, sign]) => sign.test(sample))?.[0];
  if (signed || !(await measure(sample, {}).then(() => false, isProgramError))) return signed;
  return /[{;]\s*$/m.test(sample) ? "other" : "python";
}

export const isTraced = (language: string | undefined): language is ProgramLanguage =>
  language === "python" || language === "cpp";
