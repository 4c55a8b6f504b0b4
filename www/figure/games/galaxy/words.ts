import type { ForestStep, GalaxyStep } from "../../engine/types.js";
import { WORDS } from "../../locales/index.js";
import type { Sentences } from "../../locales/sentences.js";
import { count } from "../../support/grammar.js";

const en = {
  intro: WORDS.en.offsetsIntro,
  carries: "ahead",
  head: "head",
  steps: {
    ask: ({ operation, a, b }, { n }) =>
      operation === "union"
        ? `Move the column of ${n(a)} behind the column of ${n(b)}. First find both roots.`
        : `How many ships stand between ${n(a)} and ${n(b)}? First find both roots.`,
    apart: ({ a, b, roots }, { n }) =>
      `${n(a)} and ${n(b)} have different roots, ${n(roots[0])} and ${n(roots[1])}, so they are in different columns. The answer is -1.`,
    queue: ({ a, b, length, ahead, gap }, { n }) =>
      `The root ${n(a)} will have ${length} + ${ahead[0]} ships ahead of it, and the root ${n(b)} has ${ahead[1]}. So ${n(a)} stands ${gap} behind ${n(b)}.`,
    ahead: ({ node, from, to }, { n }) =>
      `The root ${n(node)} is not at the head of its column, so it counts the ships ahead of it. That count rises from ${from} to ${to}.`,
    distance: ({ a, b, root, offsets, between }, { n }) =>
      `${n(a)} and ${n(b)} have the offsets ${offsets[0]} and ${offsets[1]} to the root ${n(root)}, which leaves *${count(between, "ship")} between them.*`,
  } satisfies Sentences<GalaxyStep | Extract<ForestStep, { kind: "ask" | "apart" }>>,
};

const zh: typeof en = {
  intro: WORDS.zh.offsetsIntro,
  carries: "前方",
  head: "队首",
  steps: {
    ask: ({ operation, a, b }, { n }) =>
      operation === "union"
        ? `把 ${n(a)} 所在的列接到 ${n(b)} 所在的列后面。先找两个根。`
        : `${n(a)} 与 ${n(b)} 之间有几艘战舰？先找两个根。`,
    apart: ({ a, b, roots }, { n }) =>
      `${n(a)} 的根是 ${n(roots[0])}，${n(b)} 的根是 ${n(roots[1])}，所以不在同一列：输出 -1。`,
    queue: ({ a, b, length, ahead, gap }, { n }) =>
      `根 ${n(a)} 前面将有 ${length} + ${ahead[0]} 艘，根 ${n(b)} 前面有 ${ahead[1]} 艘，所以 ${n(a)} 在 ${n(b)} 之后第 ${gap} 位。`,
    ahead: ({ node, from, to }, { n }) => `根 ${n(node)} 不在队首，所以记下它前面的战舰数：从 ${from} 变为 ${to}。`,
    distance: ({ a, b, root, offsets, between }, { n }) =>
      `${n(a)} 与 ${n(b)} 到根 ${n(root)} 的偏移量是 ${offsets[0]} 和 ${offsets[1]}，*中间有 ${between} 艘战舰。*`,
  },
};

export const words = { en, zh };
