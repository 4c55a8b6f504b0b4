import formats from "../../../build/wasm/formats.json";
import { LANGUAGES, type Language } from "../support/language.js";
import { fitted, MISTAKE_NAMES } from "./mistakes.js";
import type { BadOption } from "./problems.js";
import type { Format, Mistake } from "./types.js";

/** Those that build trees, and so can be compressed. */
export const TREE_LINKS = ["rank", "size", "naive"] as const;
const LINKS = [...TREE_LINKS, "quick-find"] as const;
const TIES = ["first", "second"] as const;
export const COMPRESSIONS = ["full", "halving", "splitting", "none"] as const;

export interface Strategy {
  link: (typeof LINKS)[number];
  tie: (typeof TIES)[number];
  compress: (typeof COMPRESSIONS)[number];
}

const DEFAULT_STRATEGY: Strategy = { link: "rank", tie: "first", compress: "full" };
export const STRATEGY_CHOICES = { link: LINKS, tie: TIES, compress: COMPRESSIONS };

export const BOOKS = ["clrs", "sedgewick", "cs61b", "oi"] as const;
export type Book = (typeof BOOKS)[number];

export const CODES = ["python", "cpp", "java"] as const;
export type Code = (typeof CODES)[number];
export const CODE_NAMES: Record<Code, string> = { python: "Python", cpp: "C++", java: "Java" };

/** How far one press goes. */
export const PACES = ["step", "moment", "move"] as const;
export type Pace = (typeof PACES)[number];

/** Which parent pointers a board draws. */
export const POINTERS = ["path", "all", "none"] as const;
export type Pointers = (typeof POINTERS)[number];

export const FORMATS = formats as Format[];

/** No judge takes a game record or a diagram, so their programs and mistakes are those of Infinite Go. */
export const judgedAs = (format: Format): Format => (format === "sgf" || format === "diagram" ? "infinite-go" : format);

export type Input = string | ArrayBuffer | ArrayBufferView;

export interface LoadOptions extends Partial<Strategy> {
  /** Detected when left out. */
  format?: Format;
  /** Which of the file's cases or games, from 1. */
  case?: number;
  /** Its strategy is the default. */
  book?: Book;
  /** Plays with this classic mistake, under the nearest strategy in which it can be made. */
  mistake?: Mistake;
  /** Play only the first so many moves. */
  upTo?: number;
  /** The language of errors and warnings. English by default. */
  lang?: Language;
  signal?: AbortSignal;
  /** Called between slices of work with a fraction from 0 to 1. */
  onProgress?: (fraction: number) => void;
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

export function findBadOption(
  options: { [Name in keyof LoadOptions | "code" | "pace" | "pointers"]?: unknown },
): BadOption | undefined {
  const rules = {
    format: FORMATS,
    ...STRATEGY_CHOICES,
    book: BOOKS,
    code: CODES,
    pace: PACES,
    pointers: POINTERS,
    mistake: MISTAKE_NAMES,
    case: 1,
    upTo: 0,
    lang: LANGUAGES,
  };
  return Object.entries(rules)
    .map(([name, allowed]) => checkOption(name, options[name as keyof LoadOptions], allowed))
    .find(Boolean);
}

const BOOK_STRATEGIES: Record<Book, Strategy> = {
  clrs: { link: "rank", tie: "second", compress: "full" },
  sedgewick: { link: "size", tie: "first", compress: "none" },
  cs61b: { link: "size", tie: "second", compress: "full" },
  oi: { link: "naive", tie: "second", compress: "full" },
};

/** What a tag says of its strategies. */
interface Named {
  strategy: Partial<Strategy>;
  compare?: Partial<Strategy>;
  book?: Book;
  mistake?: Mistake;
}

export interface Strategies {
  strategy: Strategy;
  compared: (Strategy & { mistake?: Mistake }) | undefined;
  /** The first one's tie rule under another link. Only a book's may differ. */
  tieUnder(link: Strategy["link"]): Strategy["tie"];
}

export function strategiesOf({ strategy: named, compare, book, mistake }: Named, base?: Partial<Strategy>): Strategies {
  const changed = (changes: Partial<Strategy>): Strategy => strategyOf({ ...named, book, ...changes }, base);
  const strategy = strategyOf({ ...named, book, mistake }, base);
  return {
    strategy,
    compared: mistake ? { ...strategy, mistake } : compare && changed(compare),
    tieUnder: (link) => changed({ link }).tie,
  };
}

/** What is not named comes from `base`, or else from the book, or else is the default. */
export function strategyOf(
  named: Partial<Strategy> & { book?: Book; mistake?: Mistake },
  base: Partial<Strategy> = {},
): Strategy {
  const usual = named.book ? BOOK_STRATEGIES[named.book] : DEFAULT_STRATEGY;
  const link = named.link ?? base.link ?? usual.link;
  // With nothing to weigh, all four books put the first set under the second.
  const usualTie = named.book && (link === "naive" || link === "quick-find") ? "second" : usual.tie;
  const strategy = {
    link,
    tie: named.tie ?? base.tie ?? usualTie,
    compress: named.compress ?? base.compress ?? usual.compress,
  };
  return named.mistake ? fitted(strategy, named.mistake) : strategy;
}
