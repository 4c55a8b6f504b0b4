import type { RelationStep } from "../../engine/types.js";
import { WORDS } from "../../locales/index.js";
import type { Sentences, StepContext } from "../../locales/sentences.js";
import { modulo } from "../../locales/sums.js";

/** What it means for `a`'s value less `b`'s to be `difference`. */
function meaning(a: number, b: number, difference: number, { n, format }: StepContext): string {
  if (format === "parity") return `the bits after ${n(a)} up to ${n(b)} have ${difference ? "odd" : "even"} parity`;
  if (difference === 0) return `${n(a)} and ${n(b)} are the same kind`;
  return difference === 1 ? `${n(a)} eats ${n(b)}` : `${n(b)} eats ${n(a)}`;
}

function meaningInChinese(a: number, b: number, difference: number, { n, format }: StepContext): string {
  if (format === "parity") return `第 ${n(a)} 位之后到第 ${n(b)} 位有${difference ? "奇" : "偶"}数个 1`;
  if (difference === 0) return `${n(a)} 与 ${n(b)} 是同类`;
  return difference === 1 ? `${n(a)} 吃 ${n(b)}` : `${n(b)} 吃 ${n(a)}`;
}

const en = {
  intro: WORDS.en.offsetsIntro,
  nextEvent: "Next lie",
  previousEvent: "Previous lie",
  lies: "lies",
  truths: "claims that hold",
  kinds: ["root's kind", "eats root", "root's prey"],
  eats: "eats",
  parities: ["even", "odd"],
  toRoot: "prefix points (l − 1 and r), and their parity from the root",
  steps: {
    claim: ({ a, b, claimed }, c) =>
      `The claim is that ${meaning(a, b, claimed, c)}: an offset of ${claimed}. Find both roots to test it.`,
    stranger: ({ id }) => `There is no animal ${id}, so *the claim is a lie.*`,
    derive: ({ a, b, roots, offsets, claimed, gap }, c) =>
      `Nothing relates ${c.n(a)} and ${c.n(b)} yet, so the claim is true. The offset from root ${c.n(roots[0])} to root ${c.n(roots[1])} is the claim, minus the offset of ${c.n(a)}, plus that of ${c.n(b)}: ${claimed} − ${offsets[0]} + ${offsets[1]} = ${gap}${modulo(c)}.`,
    agree: ({ a, b, root, offsets, claimed }, c) =>
      `Both paths lead to ${c.n(root)}, and ${offsets[0]} − ${offsets[1]} = ${claimed}${modulo(c)} says that ${meaning(a, b, claimed, c)}. *The claim holds.*`,
    contradiction: ({ a, b, root, offsets, claimed, implied }, c) =>
      `Both paths lead to ${c.n(root)}, and ${offsets[0]} − ${offsets[1]} = ${implied}${modulo(c)} says that ${meaning(a, b, implied, c)}. The claim was that ${meaning(a, b, claimed, c)}: *a contradiction.*`,
  } satisfies Sentences<RelationStep>,
};

const zh: typeof en = {
  intro: WORDS.zh.offsetsIntro,
  nextEvent: "下一句假话",
  previousEvent: "上一句假话",
  lies: "假话",
  truths: "成立",
  kinds: ["根的同类", "吃根", "被根吃"],
  eats: "吃",
  parities: ["偶", "奇"],
  toRoot: "前缀点（l − 1 与 r）及其相对根的奇偶性",
  steps: {
    claim: ({ a, b, claimed }, c) =>
      `这句话说 ${meaningInChinese(a, b, claimed, c)}，即偏移量为 ${claimed}。先找两个根来检验。`,
    stranger: ({ id }) => `没有编号为 ${id} 的动物，*这是假话。*`,
    derive: ({ a, b, roots, offsets, claimed, gap }, c) =>
      `${c.n(a)} 与 ${c.n(b)} 还没有关系，这句话成立。根 ${c.n(roots[0])} 到根 ${c.n(roots[1])} 的偏移量，等于这句话的值减去 ${c.n(a)} 的偏移量，再加上 ${c.n(b)} 的：${claimed} − ${offsets[0]} + ${offsets[1]} = ${gap}${modulo(c)}。`,
    agree: ({ a, b, root, offsets, claimed }, c) =>
      `两条路径都通向 ${c.n(root)}，由 ${offsets[0]} − ${offsets[1]} = ${claimed}${modulo(c)} 可知 ${meaningInChinese(a, b, claimed, c)}。*这句话成立。*`,
    contradiction: ({ a, b, root, offsets, claimed, implied }, c) =>
      `两条路径都通向 ${c.n(root)}，由 ${offsets[0]} − ${offsets[1]} = ${implied}${modulo(c)} 可知 ${meaningInChinese(a, b, implied, c)}，而这句话却说 ${meaningInChinese(a, b, claimed, c)}：*矛盾。*`,
  },
};

export const words = { en, zh };
