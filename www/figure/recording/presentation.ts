import type { Step } from "../engine/types.js";
import { WORDS } from "../locales/index.js";
import type { Game } from "../scene/presentation.js";
import type { Highlight } from "../scene/highlight.js";
import type { GameWords } from "../scene/state.js";
import type { Language } from "../support/language.js";
import { tell } from "./sentences.js";

export { recordingExamples } from "./examples.js";

function highlight(step: Step): Partial<Highlight> | undefined {
  if (step.kind === "enter") return { nodes: [] };
  if (step.kind === "circle") return { nodes: [step.to], pointer: step.node, inCycle: step.node };
  if (step.kind !== "assign") return undefined;
  const { node, from, to, change } = step;
  return {
    nodes: node === to || change === "split" ? [node] : [node, to],
    pointer: node,
    former: from === node ? undefined : from,
    splits: change === "split",
    inCycle: change === "cycle" ? node : undefined,
  };
}

const wordsIn = (lang: Language): GameWords => ({ intro: "", nextEvent: WORDS[lang].program.nextFinding });

const game: Game = {
  about: {
    name: { en: "A recording of a program", zh: "程序的运行记录" },
    input: '{"format": "recording", "version": 1, "language": "python", "source": "print(1)"}',
    move: "",
  },
  words: { en: wordsIn("en"), zh: wordsIn("zh") },
  isBoardOptional: true,
  hasManyFinds: true,
  program: { functions: () => [] },
  highlight,
  tell,
};

export const recording = { recording: game };
