import type { Format } from "../../build/wasm/rootward.js";

export const LINKS = ["rank", "size", "naive"] as const;
const TIES = ["first", "second"] as const;
export const COMPRESSIONS = ["full", "halving", "splitting", "none"] as const;
const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];
export type Game = "grid" | "go" | "sets" | "kruskal" | "relations";

export interface Strategy {
  link: (typeof LINKS)[number];
  tie: (typeof TIES)[number];
  compress: (typeof COMPRESSIONS)[number];
}

const DEFAULT_STRATEGY: Strategy = { link: "rank", tie: "first", compress: "full" };
export const STRATEGY_CHOICES = { link: LINKS, tie: TIES, compress: COMPRESSIONS };

export const GAME_OF: Record<Format, Game> = {
  grid: "grid",
  "grid-endpoints": "grid",
  "infinite-go": "go",
  sgf: "go",
  script: "sets",
  pairs: "sets",
  "library-checker": "sets",
  luogu: "sets",
  edges: "kruskal",
  "food-chain": "relations",
  galaxy: "relations",
  parity: "relations",
};

export const FORMATS = Object.keys(GAME_OF) as Format[];

export type Input = string | ArrayBuffer | ArrayBufferView;

export interface LoadOptions extends Partial<Strategy> {
  /** Detected when left out. */
  format?: Format;
  /** Which of the file's cases or games, from 1. */
  case?: number;
  /** Play only the first so many moves. */
  upTo?: number;
  /** The language of errors and warnings. English by default. */
  lang?: Language;
  signal?: AbortSignal;
  /** Called between slices of work with a fraction from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** A setting with a value that it cannot take. `allowed` is its choices, or the least whole number. */
export interface BadOption {
  code: "bad-option";
  name: string;
  found: string;
  allowed: readonly string[] | number;
}

export function checkOption(name: string, value: unknown, allowed: BadOption["allowed"]): BadOption | undefined {
  const isAllowed =
    typeof allowed === "number"
      ? Number.isInteger(value) && (value as number) >= allowed
      : allowed.includes(value as string);
  return value === undefined || value === null || isAllowed
    ? undefined
    : { code: "bad-option", name, found: String(value), allowed };
}

export function findBadOption(options: { [Name in keyof LoadOptions]?: unknown }): BadOption | undefined {
  const rules = { format: FORMATS, ...STRATEGY_CHOICES, case: 1, upTo: 0, lang: LANGUAGES };
  return Object.entries(rules)
    .map(([name, allowed]) => checkOption(name, options[name as keyof LoadOptions], allowed))
    .find(Boolean);
}

export function strategyOf({ link, tie, compress }: Partial<Strategy>, base = DEFAULT_STRATEGY): Strategy {
  return { link: link ?? base.link, tie: tie ?? base.tie, compress: compress ?? base.compress };
}
