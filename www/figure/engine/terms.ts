import type { Book, Strategy } from "./options.js";
import type { Run } from "./run.js";

const OURS = {
  parent: "parent",
  rank: "rank",
  size: "size",
  make_set: "make_set",
  find: "find",
  link: "link",
  union: "union",
  same: "same",
  a: "a",
  b: "b",
};

/** What a book calls the arrays, the functions and their two arguments, and how it writes a root. */
export interface Terms {
  book: Book | undefined;
  names: typeof OURS;
  /** A root's cell holds minus the size of its set, and not the root itself. */
  hasNegativeRoots: boolean;
  /** Under quick-find there are no trees, and a set is known by its label. */
  isFlat: boolean;
}

const THEIRS: Record<Book, Partial<typeof OURS>> = {
  clrs: {
    parent: "p",
    make_set: "MAKE_SET",
    find: "FIND_SET",
    link: "LINK",
    union: "UNION",
    same: "SAME_COMPONENT",
    a: "x",
    b: "y",
  },
  sedgewick: { parent: "id", size: "sz", same: "connected", a: "p", b: "q" },
  cs61b: { union: "connect", same: "isConnected", a: "p", b: "q" },
  oi: { parent: "fa", rank: "rnk", size: "siz", union: "merge", a: "x", b: "y" },
};

/** The mistakes are told of roots that point at themselves, whatever the book. */
export function termsOf(book: Book | undefined, { link }: Strategy, isMistaken = false): Terms {
  const isFlat = link === "quick-find";
  const names = { ...OURS, ...(isFlat && { parent: "id" }), ...(book && THEIRS[book]) };
  return { book, names, isFlat, hasNegativeRoots: book === "cs61b" && !isFlat && !isMistaken };
}

/** The parent array where a run stands, by label, as a book writes it. */
export function writtenArray(run: Run, book: Book | undefined): string[] {
  const { parent, size } = run.snapshot();
  const { hasNegativeRoots } = termsOf(book, run.strategy, Boolean(run.mistake));
  return Array.from(parent, (above, node) =>
    hasNegativeRoots && above === node ? `-${size[node]}` : run.label(above),
  );
}
