// Sentences are written with "root" and "set". A book or quick-find has its own words, which go in here, in every sentence alike.

import type { Terms } from "../engine/terms.js";
import type { Language } from "../support/language.js";

type Synonyms = Partial<Record<NonNullable<Terms["book"]> | "quick-find", string>>;

const ROOT: Record<Language, Synonyms> = {
  en: { "quick-find": "label", clrs: "representative" },
  zh: { "quick-find": "标号", clrs: "代表", oi: "祖先" },
};
const SET: Record<Language, Synonyms> = { en: { sedgewick: "component" }, zh: { sedgewick: "连通分量" } };
/** To set a stone up has nothing to do with sets. */
const WORDS = /\broot(?=s?\b)|根|\bset(?=s?\b(?! (?:stones )?up))|集合/g;

/** The text must be ours alone, without a user's labels or code in it. */
export function inTerms(text: string, { book, isFlat }: Terms, lang: Language): string {
  const root = isFlat ? ROOT[lang]["quick-find"] : book && ROOT[lang][book];
  const set = book && SET[lang][book];
  return text.replace(WORDS, (word) => (word === "root" || word === "根" ? root : set) ?? word);
}
