import type { ShownMoment } from "../../engine/types.js";
import type { Game } from "../../scene/game.js";
import { mention } from "../../scene/narration.js";
import { cellsPlane } from "./board.js";
import { islandsListing, percolationListing } from "./listing.js";
import { words } from "./words.js";

export { cellsExamples } from "./examples.js";

const { en, zh } = words;

/** The open cells and the virtual nodes that a new cell is joined to. */
const metIn = ({ steps }: ShownMoment): number[] =>
  steps.flatMap((step) => (step.kind === "touch" || step.kind === "border" ? step.b : []));

const game = {
  moveName: { measure: "个", noun: "格子" },
  plane: cellsPlane,
  hasManyFinds: true,
  highlight: (step) => (step.kind === "tally" ? { endsFinds: true } : undefined),
  momentHighlight: (moment, { opening }) =>
    moment.kind === "neighbours" && opening?.kind === "open" ? { nodes: [opening.node, ...metIn(moment)] } : undefined,
  momentSentence({ lang, highlight, run, focus }, { kind }) {
    const [cell = "", ...met] = highlight.nodes.map(mention);
    const islands = run.format === "islands" ? Number(focus.score[0]) : undefined;
    return kind === "neighbours" ? words[lang].meets(cell, met, islands) : undefined;
  },
  route: (inspector) => inspector.cellsWayThrough(),
} satisfies Partial<Game>;

const islands: Game = {
  ...game,
  about: {
    name: { en: "Number of islands (LeetCode 200)", zh: "岛屿数量（LeetCode 200）" },
    input: "11000; 01011; 00010",
    move: "2 3",
  },
  words: { en: { ...en, intro: en.islandsIntro }, zh: { ...zh, intro: zh.islandsIntro } },
  listing: islandsListing,
  legend: ({ lang, focus }) => [{ label: words[lang].islands, value: focus.score[0] }],
  result: (state) => state.words.result(state.run.answer),
};

const percolation: Game = {
  ...game,
  about: {
    name: { en: "Percolation (Princeton's Algorithms)", zh: "渗透问题（普林斯顿算法课）" },
    input: "3; 1 2; 2 2; 3 2",
    move: "2 3",
  },
  words: {
    en: { ...en, intro: en.percolationIntro, nextEvent: en.percolates },
    zh: { ...zh, intro: zh.percolationIntro, nextEvent: zh.percolates },
  },
  listing: percolationListing,
  markOf: (step) => (step.kind === "border" ? (step.top ? "top" : "bottom") : undefined),
  legend: ({ lang, focus }) => [{ label: words[lang].open, value: focus.score[0] }],
  result: ({ lang, step }) => (step?.kind === "percolates" ? "" : words[lang].dry),
};

export const cells = { islands, percolation };
