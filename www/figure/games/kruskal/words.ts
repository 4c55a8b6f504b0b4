import type { KruskalStep } from "../../engine/types.js";
import type { Sentences } from "../../locales/sentences.js";
import { count } from "../../support/grammar.js";

const en = {
  intro: "Take the edges from lightest to heaviest, and skip any that would close a cycle.",
  nextEvent: "Next cycle",
  previousEvent: "Previous cycle",
  weight: "weight",
  edges: "Sorted edges",
  parts: (parts: number) => ` But the graph is in ${count(parts, "part")}.`,
  steps: {
    weigh: ({ a, b }, { n, amount }) =>
      `The lightest edge left joins ${n(a)} and ${n(b)} and weighs ${amount}. Does a path join them already?`,
    take: ({ a, b }, { n, amount, score }) =>
      `The edge from ${n(a)} to ${n(b)} closes no cycle, so it is taken. It adds ${amount}: *the total is ${score}.*`,
    skip: ({ a, b, root }, { n, loop }) =>
      `${n(a)} and ${n(b)} have the same root, ${n(root)}, so this edge would close a cycle${loop ? ` of ${count(loop, "edge")}` : ""}. *It is skipped.*`,
  } satisfies Sentences<KruskalStep>,
};

const zh: typeof en = {
  intro: "按权值从小到大选边，跳过会成环的边。",
  nextEvent: "下一个环",
  previousEvent: "上一个环",
  weight: "总权值",
  edges: "排好序的边",
  parts: (parts) => `但图不连通，有 ${parts} 个连通块。`,
  steps: {
    weigh: ({ a, b }, { n, amount }) => `剩下最轻的边连接 ${n(a)} 与 ${n(b)}，权值为 ${amount}。它们之间已经有路了吗？`,
    take: ({ a, b }, { n, amount, score }) =>
      `${n(a)} 到 ${n(b)} 的边不会成环，选入。加上 ${amount}，*总权值为 ${score}。*`,
    skip: ({ a, b, root }, { n, loop }) =>
      `${n(a)} 与 ${n(b)} 的根都是 ${n(root)}，这条边会围成一个${loop ? ` ${loop} 条边的` : ""}环，*跳过。*`,
  },
};

export const words = { en, zh };
