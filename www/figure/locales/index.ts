import type { Language } from "../support/language.js";
import { ui as enUi } from "./en/interface.js";
import { moments as enMoments, steps as enSteps } from "./en/steps.js";
import { ui as zhUi } from "./zh/interface.js";
import { type MoveName, moveWords } from "./zh/moves.js";
import { moments as zhMoments, steps as zhSteps } from "./zh/steps.js";

const en = { ...enUi, steps: enSteps, moments: enMoments, lang: "en" as Language };

export type Words = typeof en;

export const WORDS: Record<Language, Words> = { en, zh: { ...zhUi, steps: zhSteps, moments: zhMoments, lang: "zh" } };

/** A language's words, with a game's own name for a move if it has one. */
export function wordsFor(lang: Language, moveName: MoveName | undefined): Words {
  return lang === "zh" && moveName ? { ...WORDS.zh, ...moveWords(moveName) } : WORDS[lang];
}
