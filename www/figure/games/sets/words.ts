import { steps as english } from "../../locales/en/steps.js";
import { steps as chinese } from "../../locales/zh/steps.js";
import type { GameWords } from "../../scene/state.js";
import { count } from "../../support/grammar.js";
import type { Language } from "../../support/language.js";

export const words = {
  en: {
    intro: "Every node starts as a set of its own, and is its own root.",
  },
  zh: {
    intro: "开始时每个节点各自是一个集合，自己就是根。",
  },
};

export const graphWords: Record<Language, GameWords> = {
  en: {
    intro: "Every vertex starts as a set of its own. Each edge joins the sets of its two ends.",
    nextEvent: "Next cycle",
    previousEvent: "Previous cycle",
    steps: {
      together: (step, c) =>
        c.loop
          ? `${c.n(step.a)} and ${c.n(step.b)} have the same root, ${c.n(step.root)}, so *this edge closes a cycle* of ${count(c.loop, "edge")}.`
          : english.together(step, c),
    },
  },
  zh: {
    intro: "开始时每个顶点各自是一个集合。每条边把两端所在的集合合并。",
    nextEvent: "下一个环",
    previousEvent: "上一个环",
    steps: {
      together: (step, c) =>
        c.loop
          ? `${c.n(step.a)} 与 ${c.n(step.b)} 的根都是 ${c.n(step.root)}，*这条边围成了一个环*，环上有 ${c.loop} 条边。`
          : chinese.together(step, c),
    },
  },
};
