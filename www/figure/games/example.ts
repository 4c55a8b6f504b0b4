import type { Strategy } from "../engine/options.js";
import type { Format } from "../engine/types.js";
import type { Language } from "../support/language.js";

/** An input that makes one point, with the strategy that shows it. */
export interface Example extends Partial<Strategy> {
  format: Format;
  input: string;
}

/** By name. Pages rely on an example's name and input, so neither may change. */
export type Examples = Record<string, Example & { title: Record<Language, string> }>;

/** An input written with `; ` for each line break. */
export const lines = (...parts: string[]): string => parts.join("; ").replaceAll("; ", "\n");
