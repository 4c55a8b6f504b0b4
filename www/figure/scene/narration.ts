import type { Run } from "../engine/run.js";
import type { NodeInfo, ShownMoment, Step } from "../engine/types.js";
import type { Sentences, StepContext } from "../locales/sentences.js";
import { inTerms } from "../locales/vocabulary.js";
import type { State } from "./state.js";

// A sentence names a node as {index} and stresses words as *words*. Labels are users' text,
// so they go in last, as text, and are never parsed.
export const mention = (node: number): string => `{${node}}`;

/** Any other text of the user's, such as a piece of code, is written {:escaped}. */
export const quote = (text: string): string => `{:${encodeURIComponent(text).replaceAll("*", "%2A")}}`;

/** A sentence in the book's terms. What is quoted in it stays as it is. */
export function worded({ terms, lang }: State, marked: string): string {
  return marked.replace(/\{:.*?\}|[^{]+/g, (part) => (part.startsWith("{") ? part : inTerms(part, terms, lang)));
}

/** A run alone has no book, so its sentence keeps our terms. */
export function plainText(source: State | Run, marked: string): string {
  return ("terms" in source ? worded(source, marked) : marked)
    .replaceAll("*", "")
    .replace(/\{(\d+)\}|\{:(.*?)\}/g, (_, node, quoted) =>
      node ? source.inspector.label(Number(node)) : decodeURIComponent(quoted),
    );
}

function contextOf(state: State, opening: Step): StepContext {
  const { run, focus, move, inspector, facts } = state;
  return {
    n: mention,
    format: run.format,
    strategy: run.strategy,
    mistake: run.mistake,
    terms: state.terms,
    sizeOf: (node) => inspector.describe([node])[0]?.size ?? 1,
    modulus: facts.modulus,
    move,
    opening,
    loop: state.route?.length ?? 0,
    amount: inspector.amount(move),
    score: focus.score[0] ?? "",
  };
}

/** Without a step, it is what is said before the first move. */
export function stepSentence(state: State, step: Step | undefined): string {
  const { run, words, focus, facts } = state;
  const own = state.presentation.words[state.lang];
  if (!step && run.mistake === "no-reset" && run.case > 1) return words.mistakes.about["no-reset"].step("", "", true);
  if (!step || !focus.opening)
    return facts.hasGivenForest ? words.givenIntro(run.strategy.link === "quick-find") : own.intro;
  if (step.kind === "slip")
    return words.mistakes.about[step.mistake].step(mention(step.a), mention(step.b), step.holds);
  const sentences: Partial<Sentences<Step>> = { ...words.steps, ...own.steps };
  return (sentences[step.kind] as (step: Step, context: StepContext) => string)(step, contextOf(state, focus.opening));
}

/** A find and a link have sentences of their own. Any other moment is told by the step that opens or ends it. */
function usualMomentSentence(state: State, { kind, number, steps }: ShownMoment): string {
  const { words, focus } = state;
  const context = contextOf(state, focus.opening as Step);
  const climb = focus.climbs.at(-1);
  const link = steps.find((step) => step.kind === "link");
  if (kind === "find" && climb) return words.moments.find(climb, focus.climbs.at(-2), context);
  if (kind === "link" && link) return words.moments.link(link, context);
  return stepSentence(state, number === 1 ? focus.opening : state.step);
}

function momentSentence(state: State, moment: ShownMoment): string {
  const changedLines = moment.steps.filter((step) => step.kind === "slip");
  const changedLine = changedLines.find(({ holds }) => !holds) ?? changedLines.at(-1);
  // What a move comes to under a mistake is not what the game would say of it.
  if (changedLine && ["link", "cycle", "answer"].includes(moment.kind)) return stepSentence(state, changedLine);
  const usual = usualMomentSentence(state, moment);
  const own = state.presentation.momentSentence?.(state, moment, usual) ?? usual;
  return changedLine ? `${own} ${stepSentence(state, changedLine)}` : own;
}

/** What the picture shows: a moment, or a step. */
export const sentence = (state: State): string =>
  state.presentation.tell?.(state) ??
  (state.moment ? momentSentence(state, state.moment) : stepSentence(state, state.step));

/** That sentence, then what its move came to, and after the last move the result. */
export function narration(state: State): string {
  const { move, facts, presentation, isMoveDone } = state;
  const isEnd = move > 0 && move === facts.listed && isMoveDone && !facts.isCut && !state.display.isForNewcomer;
  const parts = [sentence(state), isMoveDone && presentation.summary?.(state), isEnd && presentation.result?.(state)];
  return parts.filter(Boolean).join(" ");
}

/** The looked-at node's path, depth and set, and whatever its game adds. */
export function lookSentence(state: State): string | undefined {
  const { looked, words, presentation } = state;
  if (!looked || looked.isSecret) return undefined;
  const { node, path, info } = looked;
  if (info.root === undefined) return (presentation.words[state.lang].absent ?? words.gone)(mention(node));
  const names = (nodes: Uint32Array): string[] => [...nodes].map(mention);
  const way = path.length > 9 ? [...names(path.subarray(0, 4)), "…", ...names(path.subarray(-3))] : names(path);
  const more = presentation.describe?.(state, info) ?? "";
  return words.looked(mention(node), way.join(" → "), path.length - 1, info.size) + more;
}

/** A side note, which waits until the move is over and keeps out of the way of a loop or a capture. */
export function rankSentence(
  { words, isMoveDone, route, inspector }: State,
  root: NodeInfo | undefined,
): string | undefined {
  if (!root || !isMoveDone || route || inspector.goTaken(0).length) return undefined;
  return words.rankIsNotHeight(mention(root.node), root.rank, root.height);
}
