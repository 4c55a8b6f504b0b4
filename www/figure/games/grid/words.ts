import type { GridStep } from "../../engine/types.js";
import type { Sentences } from "../../locales/sentences.js";
import { count, number } from "../../support/grammar.js";

const wins = (player: number, move: number): string => `*Player ${player} wins on move ${number(move)}.*`;
const winsInChinese = (player: number, move: number): string => `*玩家 ${player} 在第 ${move} 手获胜。*`;

const en = {
  intro: "Two players take turns joining dots, and whoever closes a loop wins. Each dot starts as a set of its own.",
  draw: "If play stops here, it is *a draw.*",
  nextEvent: "The loop",
  toPlay: (player: number) => `Player ${player} to play`,
  player: (player: number) => `player ${player}`,
  parent: "parent",
  clickToDraw: "click to draw",
  hints: {
    root: "Joined dots share a tree. Its top is the root.",
    pointer: "Each dot points at its parent.",
  },
  index: {
    row: (row: number) => `row ${row}`,
    column: "column",
    formula: "(row − 1) × n + column",
    sentence: (row: number, column: number, formula: string) =>
      `The dot in row ${row}, column ${column} has the index ${formula}.`,
  },
  noLoop: (player: number, a: string, b: string) => `Player ${player} joins ${a} and ${b}, with no loop. `,
  loop: (edges: number, player: number, move: number) =>
    `The new edge closes a loop of ${count(edges, "edge")}. ${wins(player, move)}`,
  steps: {
    edge: ({ a, b, player }, { n }) =>
      `Player ${player} draws the edge from ${n(a)} to ${n(b)}. Does a path join them already?`,
    cycle: ({ a, b, root, player }, { n, loop, move }) =>
      `${n(a)} and ${n(b)} have the same root, ${n(root)}, so ${loop ? `this edge closes a loop of ${count(loop, "edge")}. ${wins(player, move)}` : "the program sees a loop."}`,
  } satisfies Sentences<GridStep>,
};

const zh: typeof en = {
  intro: "两人轮流把相邻的点连起来，谁先围成一个环，谁就获胜。开始时每个点各自是一个集合。",
  draw: "如果到此为止，就是*平局。*",
  nextEvent: "成环的一手",
  toPlay: (player) => `轮到玩家 ${player}`,
  player: (player) => `玩家 ${player}`,
  parent: "父指针",
  clickToDraw: "点这里画边",
  hints: { root: "连通的点在同一棵树上，最上面的是根。", pointer: "每个点都指向自己的父节点。" },
  index: {
    row: (row) => `第 ${row} 行`,
    column: "列",
    formula: "(行 − 1) × n + 列",
    sentence: (row, column, formula) => `第 ${row} 行第 ${column} 列的点，编号是 ${formula}。`,
  },
  noLoop: (player, a, b) => `玩家 ${player} 连上了 ${a} 和 ${b}，没有成环。`,
  loop: (edges, player, move) => `新画的边围成了一个环，环上有 ${edges} 条边。${winsInChinese(player, move)}`,
  steps: {
    edge: ({ a, b, player }, { n }) => `玩家 ${player} 从 ${n(a)} 到 ${n(b)} 画一条边。它们之间已经有路了吗？`,
    cycle: ({ a, b, root, player }, { n, loop, move }) =>
      `${n(a)} 与 ${n(b)} 的根都是 ${n(root)}，所以${loop ? `这条边围成了一个 ${loop} 条边的环。${winsInChinese(player, move)}` : "程序认为出现了环。"}`,
  },
};

export const words = { en, zh };
