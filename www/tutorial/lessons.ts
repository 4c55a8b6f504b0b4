import { type ProgramName, recordingOf } from "../playground/program/examples/index.js";

/** Starts at the opening sentence of a move, and goes back no further than just before it. */
const opening = (move: number) => ({ from: move - 1, move, step: 1 });

const BINOMIAL = "nodes 1..8; union 1 2; union 3 4; union 5 6; union 7 8; union 1 3; union 5 7; union 1 5";

const NAIVE = { link: "naive", tie: "second" };

const CHAIN = {
  input: "nodes 1..7; union 1 2; union 1 3; union 1 4; union 1 5; union 1 6; union 1 7",
  ...NAIVE,
  compress: "none",
};

const BY_MOMENTS = { pace: "moment", panels: "board forest narration" };
const FIRST_LOOK = { layout: "intro", pace: "moment" };
/** The reader plays on the board alone, before anything is said of how the program follows. */
const TO_PLAY = { ...FIRST_LOOK, panels: "board", editable: "" };

const program = (name: ProgramName) => ({ input: recordingOf(name), panels: "forest array code narration" });

/**
 * The lessons that everyone reads, each with its figure as the attributes of a tag.
 * The words are in `en.ts` and `zh.ts`, under the same names.
 */
export const STORY = {
  question: { example: "first-loop", move: 2, ...TO_PLAY, pace: "move", panels: "board narration" },
  trees: { example: "first-loop", from: 2, to: 5, ...FIRST_LOOK },
  cycle: { example: "first-loop", from: 5, ...FIRST_LOOK },
  chains: { ...CHAIN, move: 3, panels: "forest narration timeline" },
  compression: {
    input: "nodes 1..10; union 1 2; union 2 3; union 3 4; union 4 5; union 5 6; union 6 7; union 7 8",
    ...NAIVE,
    from: 7,
    editable: "",
  },
  go: { input: "1; 5; 1 1; 1 3; 1 2; 3 1; 2 1", format: "infinite-go", from: 5, ...TO_PLAY },
  carrying: { example: "first-capture", from: 1, to: 5, ...FIRST_LOOK },
  twice: { example: "first-capture", from: 5, ...FIRST_LOOK },
} as const;

/** The rest, which waits behind the table of contents. */
export const CHAPTERS = {
  program: {
    array: {
      input: "nodes A..F; union A B; union C D; union A C; union E F",
      link: "size",
      move: 4,
      panels: "forest array",
    },
    find: { input: `${BINOMIAL}; find 8`, compress: "none", ...opening(8), panels: "forest code narration" },
    numbering: { input: "3 1; 2 3 D", move: 1, step: 1, panels: "board array narration" },
    books: { input: `${BINOMIAL}; find 1`, book: "clrs", ...opening(8), panels: "forest array code narration" },
  },
  speed: {
    rank: { ...CHAIN, compare: "link=rank", move: 3 },
    height: { example: "rank-and-height", ...opening(8), panels: "forest narration" },
    quickFind: {
      input: "nodes 1..8; union 1 2; union 3 4; union 1 3; union 5 6; union 1 5",
      link: "quick-find",
      tie: "second",
      ...opening(5),
      panels: "forest array narration",
    },
    doubling: {
      input: "nodes 1..8; union 1 2; union 3 4; union 5 6; union 7 8; union 5 7; union 1 3; union 1 5",
      link: "size",
      compress: "none",
      from: 3,
      panels: "forest narration",
    },
    repaying: {
      input: `${BINOMIAL}; find 8; find 8; find 8; find 8`,
      link: "size",
      compress: "none",
      compare: "compress=full",
      from: 7,
    },
    /** It has the plot in place of a figure. */
    growth: {},
  },
  traps: {
    suicide: { example: "capture-before-suicide", from: 5, ...BY_MOMENTS },
    fresh: { example: "played-again", from: 6, pace: "moment", panels: "board array narration" },
  },
  problems: {
    kruskal: { example: "kruskal", from: 5, to: 9, ...BY_MOMENTS },
    percolation: { example: "percolation", from: 8, ...BY_MOMENTS },
    offsets: { example: "food-chain", from: 6, panels: "board forest narration" },
  },
  mistakes: {
    linkElement: { input: "union 1 2; union 1 3; same 2 3", ...NAIVE, mistake: "link-element" },
    compareParents: { input: "union 1 2; union 2 3; same 1 3", ...NAIVE, mistake: "compare-parents" },
    noWriteBack: { input: "parent 0 0 1 2; find 3; find 3; find 3", link: "naive", mistake: "no-write-back" },
  },
  exercises: {
    predictFind: { input: `${BINOMIAL}; find 8; same 4 6`, from: 7, panels: "forest narration", quiz: "" },
    predictCycle: { example: "grid", from: 11, ...BY_MOMENTS, quiz: "" },
    predictCapture: { example: "counted-twice", from: 11, ...BY_MOMENTS, quiz: "" },
    halving: { example: "halving", ...opening(8), panels: "forest narration" },
  },
  variants: {
    sizes: program("sizes"),
    ages: program("offsets"),
    enemies: program("enemies"),
    rollback: program("rollback"),
    moving: program("moving"),
    reverse: program("reverse"),
    nextFree: program("next-free"),
  },
} as const;

export type ChapterName = keyof typeof CHAPTERS;

export interface Lesson {
  title: string;
  /**
   * `[name=7]` is a number that a test checks against the engine, `{5}` a node in the figure,
   * backticks are code and asterisks a new term.
   */
  paragraphs: string[];
  answer?: string;
}

export type LessonName = keyof typeof STORY | { [Name in ChapterName]: keyof (typeof CHAPTERS)[Name] }[ChapterName];
