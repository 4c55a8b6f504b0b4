import type { Finding, Overview, Step } from "../engine/types.js";
import type { Words } from "../locales/index.js";
import { mention, quote } from "../scene/narration.js";
import type { State } from "../scene/state.js";
import { cellOf } from "./arrays.js";
import { cellName, noteSentence } from "./notes.js";
import { recordedIn } from "./recorded.js";

const MOST_NAMED = 4;
const NEVER_MADE = "·";

type Assign = Extract<Step, { kind: "assign" }>;

function splitSentence(state: State, { node, to, root }: Assign, at: number): string {
  const { program } = state.words;
  const left = state.inspector.members(root).nodes.sort((a, b) => a - b);
  const named = left.slice(0, left.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED).map(mention);
  const parts = [at, mention(node), named, left.length - named.length] as const;
  if (!recordedIn(state).wentWrong) return program.leaves(...parts);
  return node === to
    ? `${program.remade(...parts)} ${program.remadeAdvice}`
    : `${program.split(...parts)} ${program.splitAdvice(mention(root))}`;
}

function writeSentence(state: State, step: Assign, at: number): string {
  const { program } = state.words;
  const node = mention(step.node);
  const from = mention(step.from);
  const to = mention(step.to);
  switch (step.change) {
    case "mark":
      return recordedIn(state).frame?.before === NEVER_MADE
        ? program.make(at, node)
        : program.mark(at, node, quote(state.inspector.programCell(step.node) ?? ""));
    case "shortcut":
      return program.rewrite(at, node, from, to);
    case "split":
      return splitSentence(state, step, at);
    case "cycle":
      if (!recordedIn(state).wentWrong) return program.goesRound(at, node, to);
      return `${node === to ? program.ownCycle(at, node) : program.cycle(at, node, to)} ${program.cycleAdvice}`;
    default:
      return program[step.change](at, node, to);
  }
}

/** A finding in a few words. */
export function headlineOf({ kind, line }: Finding, { wentWrong }: Overview, { program }: Words): string {
  const isRemark = !wentWrong && (kind === "splits-set" || kind === "pointer-cycle");
  return isRemark ? program.remarks[kind](line) : program.findings[kind](line);
}

/** The classic mistakes that do just what the program does. */
export const mistakeSentences = ({ program }: Overview, words: Words): string[] =>
  Object.entries(words.mistakes.about).flatMap(([mistake, { name, why }]) =>
    program.mistakes.includes(mistake) ? words.program.likely(name, why) : [],
  );

export const tallSentence = ({ height }: Finding, { program }: Words): string =>
  (height ? program.height(height) : "") + program.tallTrees;

/** How a program ended, unless it ran to its end. */
export function endingSentence({ program }: Overview, { program: words }: Words): string | undefined {
  const { ending, failure } = program;
  if (failure?.module) return words.missingModule(quote(failure.module));
  if (ending === "exited") return undefined;
  if (!ending) return words.notRun;
  return words[ending === "timed-out" ? "timedOut" : ending](failure?.line);
}

function stepSentence(state: State, step: Step): string | undefined {
  const { words, inspector, move } = state;
  const recorded = recordedIn(state);
  const { program } = words;
  const at = recorded.frame?.line ?? 0;
  switch (step.kind) {
    case "enter":
      if (!recorded.isAligned && !recorded.frame?.call) return at ? program.reach(at) : endingSentence(recorded, words);
      return program[recorded.isAligned ? "move" : "call"](quote(inspector.listedMoves(move, move)[0]?.text ?? ""));
    case "store": {
      const cell = quote(cellName(state, step.array, inspector.label(step.node, 20)));
      const value = cellOf(state, step.array, step.node);
      const { before = NEVER_MADE } = recorded.frame ?? {};
      if (before === value) return program.keep(at, cell, quote(value));
      return program.store(at, cell, quote(value), before === NEVER_MADE ? "" : quote(before));
    }
    case "hop":
    case "link":
    case "circle":
      return program[step.kind](at, mention(step.node), mention(step.to));
    case "root":
      return program.root(at, mention(step.node));
    case "lookup":
      return program.lookup(at, mention(step.node), mention(step.root));
    case "rewrite":
      return program.rewrite(at, mention(step.node), mention(step.from), mention(step.to));
    case "settle":
      return program.settle(mention(step.node), step.after);
    case "assign":
      return writeSentence(state, step, at);
    default:
      return endingSentence(recorded, words);
  }
}

/** Why a run that has ended has no picture, and what more there is to say of that. */
export function noForestSentences({ program }: Overview, { program: words }: Words): [string, string] {
  return program.isUntraced ? [words.untraced, ""] : [words.noForest, words.noForestHint];
}

/** What can be said of the answer of a run that has come to its end. */
function answerSentence({ program, verdict }: Overview, { program: words }: Words): string {
  if (program.ending !== "exited") return "";
  if (program.differsOnlyIn) return words.differsOnlyIn[program.differsOnlyIn];
  return verdict === "right" || verdict === "wrong" ? words[verdict] : "";
}

/** What a run that has ended comes to. */
export function resultSentence(overview: Overview, all: Words): string {
  const { program, findings, variable, isCut, note, wentWrong } = overview;
  const isClean = variable && !isCut && !note && findings.every(({ kind }) => kind === "tall-trees");
  const clean = wentWrong ? all.program.noEvidence : all.program.noFault;
  return program.ending === "exited" ? `${answerSentence(overview, all)} ${isClean ? clean : ""}`.trim() : "";
}

export function tell(state: State): string {
  const { words, step, moment, focus, move, facts, isMoveDone } = state;
  const recorded = recordedIn(state);
  if (!recorded.variable)
    return (
      endingSentence(recorded, words) ?? `${noForestSentences(recorded, words)[0]} ${resultSentence(recorded, words)}`
    );
  if (!step) return `${words.program.intro(quote(recorded.variable[0]))} ${resultSentence(recorded, words)}`.trim();
  const noted = noteSentence(state);
  if (noted) return noted;
  const climb = moment?.kind === "find" && step.kind !== "lookup" ? focus.climbs.at(-1) : undefined;
  const own = climb
    ? words.program.find(mention(climb.start), mention(climb.root), climb.hops, climb.moved)
    : stepSentence(state, step);
  // The same find twice has the same picture, so only its words can show that the run has moved on.
  const isRepeat = climb && climb.start === focus.climbs.at(-2)?.start;
  const tall = recorded.findings.find(
    (each) =>
      each.kind === "tall-trees" && each.case === state.run.case && each.move === move && each.step === focus.done,
  );
  const isEnd = isMoveDone && move === facts.listed && !facts.isCut && step.kind !== "assign";
  return [
    isRepeat && words.program.again,
    own,
    tall && tallSentence(tall, words),
    isEnd && resultSentence(recorded, words),
  ]
    .filter(Boolean)
    .join(" ");
}
