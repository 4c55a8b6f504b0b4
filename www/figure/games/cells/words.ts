import type { CellsStep } from "../../engine/types.js";
import type { Sentences, StepContext } from "../../locales/sentences.js";
import { count, list, number } from "../../support/grammar.js";

const isMap = ({ format }: StepContext): boolean => format === "islands";

const en = {
  islandsIntro:
    "Go through the land row by row. Each cell starts an island, then joins its neighbours that came before.",
  percolationIntro:
    "Sites open one by one. The virtual nodes T and B stand for the top and the bottom, so one test says if water gets through.",
  absent: (node: string) => `${node} is not open yet, so it is in no set.`,
  islands: "islands",
  open: "open sites",
  percolates: "It percolates",
  dry: "With these sites open, it *does not percolate.*",
  meets: (cell: string, met: string[], islands: number | undefined) =>
    (met.length
      ? `${cell} touches ${list(met)}, so they are now in one set.`
      : `${cell} has no neighbour to join yet, so it stays on its own.`) +
    (islands === undefined ? "" : ` So far: *${count(islands, "island")}.*`),
  steps: {
    open: ({ node }, context) =>
      isMap(context)
        ? `${context.n(node)} is land. For now it is an island of its own.`
        : `The site ${context.n(node)} opens, as a set of its own.`,
    reopen: ({ node }, { n }) => `${n(node)} is open already, so nothing changes.`,
    touch: ({ a, b }, context) =>
      `${context.n(a)} touches ${context.n(b)}, which is ${isMap(context) ? "land too" : "open"}, so they belong together. Find both roots.`,
    border: ({ a, b, top }, { n }) =>
      `${n(a)} is in the ${top ? "top" : "bottom"} row, so it joins the virtual node ${n(b)}. Find both roots.`,
    tally: ({ node, islands }, { n }) =>
      `${n(node)} has no more neighbours to join. So far: *${count(islands, "island")}.*`,
    test: ({ a, b }, { n }) => `Does it percolate? Only if ${n(a)} and ${n(b)} have the same root.`,
    blocked: ({ a, b }, { n }) => `${n(a)} and ${n(b)} have different roots, so there is no way through yet.`,
    percolates: ({ a, b, root }, { n, move }) =>
      `${n(a)} and ${n(b)} have the same root, ${n(root)}, so open sites join the top to the bottom. *It percolates on move ${number(move)}.*`,
  } satisfies Sentences<CellsStep>,
};

const zh: typeof en = {
  islandsIntro: "逐行扫描陆地。每一格先自成一座岛，再与已经扫过的相邻陆地合并。",
  percolationIntro: "格子逐个打开。虚拟节点 T 和 B 代表顶部和底部，所以只需一次判断就知道水能否渗过去。",
  absent: (node) => `${node} 还没有打开，不在任何集合里。`,
  islands: "岛屿",
  open: "已打开",
  percolates: "渗透的一步",
  dry: "只打开这些格子，*不能渗透。*",
  meets: (cell, met, islands) =>
    (met.length
      ? `${cell} 挨着 ${met.join("、")}，它们现在属于同一个集合。`
      : `${cell} 还没有可以合并的邻居，仍然自成一个集合。`) +
    (islands === undefined ? "" : `目前有 *${islands} 座岛。*`),
  steps: {
    open: ({ node }, context) =>
      isMap(context) ? `${context.n(node)} 是陆地，暂时自成一座岛。` : `打开格子 ${context.n(node)}，它自成一个集合。`,
    reopen: ({ node }, { n }) => `${n(node)} 已经打开，什么也不变。`,
    touch: ({ a, b }, context) =>
      `${context.n(a)} 挨着${isMap(context) ? "陆地" : "已打开的"} ${context.n(b)}，两者应在一起。先找两个根。`,
    border: ({ a, b, top }, { n }) => `${n(a)} 在${top ? "顶" : "底"}行，所以要与虚拟节点 ${n(b)} 合并。先找两个根。`,
    tally: ({ node, islands }, { n }) => `${n(node)} 没有别的邻居要合并了。目前有 *${islands} 座岛。*`,
    test: ({ a, b }, { n }) => `能渗透吗？只有 ${n(a)} 与 ${n(b)} 的根相同才行。`,
    blocked: ({ a, b }, { n }) => `${n(a)} 与 ${n(b)} 的根不同，还没有通路。`,
    percolates: ({ a, b, root }, { n, move }) =>
      `${n(a)} 与 ${n(b)} 的根都是 ${n(root)}，顶部和底部已经连通。*第 ${move} 个格子使它渗透。*`,
  },
};

export const words = { en, zh };
