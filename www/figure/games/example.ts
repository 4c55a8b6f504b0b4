import type { Pace, Strategy } from "../engine/options.js";
import type { Format } from "../engine/types.js";
import type { Language } from "../support/language.js";

/** An input that makes one point, with the strategy that shows it. */
export interface Example extends Partial<Strategy> {
  format: Format;
  input: string;
}

/** The move at which an example gets interesting, and the pace that tells it best. */
export type Opening = [move: number, pace: Pace];

/** By name. Pages rely on an example's name and input, so neither may change. */
export type Examples = Record<string, Example & { title: Record<Language, string>; opening?: Opening }>;

/** An input written with `; ` for each line break. */
export const lines = (...parts: string[]): string => parts.join("; ").replaceAll("; ", "\n");
