// How the shared pictures show a recording of a user's program.

import type { Step } from "../engine/types.js";
import { WORDS } from "../locales/index.js";
import type { Entry } from "../scene/game.js";
import type { Highlight } from "../scene/highlight.js";
import { shortened } from "../scene/labels.js";
import type { GameWords } from "../scene/state.js";
import { ends, type State } from "../scene/state.js";
import type { Language } from "../support/language.js";
import { badgedArrays, badgesOf, LONGEST_NAME, offsetOf, rowsOf, shownArrays } from "./arrays.js";
import { noteCallouts } from "./notes.js";
import { beside } from "./placement.js";
import { isNoted, recordedIn } from "./recorded.js";
import { loadReference } from "./reference.js";
import { tell } from "./sentences.js";
import { OWN_CODE } from "./source.js";

function highlight(step: Step): Partial<Highlight> | undefined {
  if (step.kind === "enter") return { nodes: [] };
  if (step.kind === "store") return { nodes: [step.node] };
  if (step.kind === "circle") return { nodes: [step.to], pointer: step.node, inCycle: step.node };
  if (step.kind !== "assign") return undefined;
  const { node, from, to, change } = step;
  return {
    nodes: [node],
    named: [to],
    pointer: node,
    former: from === node ? undefined : from,
    splits: change === "split",
    inCycle: change === "cycle" ? node : undefined,
  };
}

/** The nodes of the cycle that a node leads into. It hangs from the one that stands as their tree's root. */
function cycleAbove({ inspector }: State, node: number): number[] {
  const [top] = inspector.describe(inspector.path(node).slice(-1));
  return top && top.parent !== top.node ? ends(inspector.path(top.parent)) : [];
}

function amend(state: State): State {
  const { step, inspector } = state;
  const { former, inCycle } = state.highlight;
  const pointers = inCycle === undefined ? [] : cycleAbove(state, inCycle);
  const [label] = shownArrays(state, "label");
  const noted = (isNoted(state) && inspector.overview?.note?.[1]) || [];
  const isOfOffset = noted.length
    ? inspector.overview?.note?.[0].array === label?.index
    : step?.kind === "store" && step.array === label?.index;
  const highlight = noted.length ? { nodes: noted.slice(0, 1), named: noted } : state.highlight;
  return {
    ...state,
    badges: badgedArrays(state).map(({ name }) => name),
    hasOffsets: Boolean(label),
    highlight: label && isOfOffset ? { ...highlight, pointer: highlight.nodes[0] } : highlight,
    disputed: former === undefined ? noted : [former],
    wrong: { nodes: [], pointers, isRemark: !inspector.overview?.wentWrong },
  };
}

const wordsIn = (lang: Language): GameWords => ({ intro: "", nextEvent: WORDS[lang].program.nextFinding });

export const RECORDING: Entry = {
  about: {
    name: { en: "A recording of a program", zh: "程序的运行记录" },
    input: '{"format": "recording", "version": 2, "language": "python", "source": "print(1)"}',
  },
  words: { en: wordsIn("en"), zh: wordsIn("zh") },
  isAboutCode: true,
  hasManyFinds: true,
  code: OWN_CODE,
  array: {
    name: (state) => shortened(recordedIn(state).variable?.[0] ?? state.words.rows.parent, LONGEST_NAME),
    cell: ({ inspector }, { node }) => shortened(inspector.programCell(node) ?? ""),
    before: (state) => recordedIn(state).frame?.before,
    rows: rowsOf,
  },
  heading(state) {
    const { variable } = recordedIn(state);
    return { title: state.words.program.forest, count: variable ? state.words.program.drawnFrom(...variable) : "" };
  },
  highlight,
  callouts: noteCallouts,
  badgesOf,
  offsetOf,
  loadReference,
  beside,
  amend,
  tell,
};
