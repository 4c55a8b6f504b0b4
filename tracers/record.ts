// From a program and a pasted input to a recording, whatever the language and wherever it runs.

import { confirmMistakes, judgeAnswer, loadReviewed, programExamples } from "../www/figure/engine/checker.js";
import { attempt, RootwardError } from "../www/figure/engine/errors.js";
import type { Run } from "../www/figure/engine/run.js";
import type { ProgramExample } from "../www/figure/engine/types.js";
import type { Language } from "../www/figure/support/language.js";
import { type Order, recordingText, withPlainLineBreaks, withReview } from "./recording.js";
import { type Job, MismatchError, MOST_OUTPUT, type Result, type Runner, replyOf, type Trace } from "./runner.js";

/** Of an unfinished output, or a very long input, a recording keeps this many characters. */
const MOST_KEPT = 4_000_000;
const OWN_DRIVER = { python: /^[^#\n]*(\binput\s*\(|\bstdin\b|\bopen\(0)/m, cpp: /\bmain\s*\(/ };

const hasSolution = (source: string): boolean => /^\s*(class|struct)\s+Solution\b/m.test(source);

/** Whether a program is a `Solution` alone, which cannot read a judge's input. */
export const needsExample = ({ language, source }: Pick<Order, "language" | "source">): boolean =>
  hasSolution(source) && !OWN_DRIVER[language].test(source);

/** A `Solution` is called unless the program reads the input itself. Named arguments can only be meant for it. */
function callsSolution(order: Order, input: string): boolean {
  const isNamed = /^\s*\w+\s*=/.test(input);
  return input.trim() !== "" && (isNamed ? hasSolution(order.source) : needsExample(order));
}

/** Tracing slows a program, deepens its stack and keeps its objects alive. So the events are the traced run's, and the result is the plain one's. */
async function runBoth(runner: Runner, job: Job): Promise<Omit<Trace, "mismatch" | "isFinal">> {
  const { mismatch, isFinal, ...traced } = await runner.trace(job);
  if (mismatch) throw new MismatchError(mismatch);
  if (isFinal || traced.ending === "refused" || traced.ending === "stopped") return traced;
  const { ending, failure, output, returned } = await runner.plain(job);
  const isCut = traced.isCut || (ending === "exited" && traced.ending !== "exited" && !traced.isUntraced);
  return { ...traced, ending, failure, output, returned, isCut: isCut || undefined };
}

/** The classic mistakes that give this wrong result, and go on to give the program's on other inputs. */
async function mistakesBehind(result: Result, job: Job, problem: string, runner: Runner): Promise<string[]> {
  const failed: Result = { output: "" };
  const run = async (input: string) => replyOf(await runner.plain({ ...job, input }).catch(() => failed));
  return (await confirmMistakes({ run }, problem, job.input, replyOf(result))).map(({ mistake }) => mistake);
}

/**
 * Returns the recording's text, and its run, which the caller must free.
 * It throws if the input cannot be given to the program, or is not one of its problem.
 */
export async function record(order: Order, runner: Runner, lang: Language): Promise<{ text: string; run: Run }> {
  const source = withPlainLineBreaks(order.source);
  const text = withPlainLineBreaks(order.input);
  const examples = programExamples(text);
  const example = Math.min(order.example ?? 1, examples.length);
  const { input, arguments: given, error, expected } = examples[example - 1] as ProgramExample;
  const isCall = callsSolution(order, input);
  if (isCall && error) throw new RootwardError(error.problem, lang, error);
  // Python may call its own class, but C++ needs a `main`.
  if (!isCall && order.language === "cpp" && needsExample(order)) throw new MismatchError({ kind: "uncalled" });
  const job = { source, input: isCall ? "" : input, arguments: isCall ? given : undefined, method: order.method };
  const { sites, containers, values, events, output, returned, ...result } = await runBoth(runner, job);
  const ending = output.length > MOST_OUTPUT ? "output-limit" : result.ending;
  const hasCalled = sites.some(({ kind }) => kind === "call");
  if (hasSolution(source) && !isCall && !hasCalled && ending === "exited" && !output.trim())
    throw new MismatchError({ kind: "uncalled" });

  const answer = isCall ? (returned ?? "") : output;
  // An input that is not kept whole can have no right run beside it, so it is read only to be judged.
  const played = order.problem || text.length <= MOST_KEPT ? input : "";
  // A program that has not started is to be told so, whatever its input.
  const problem = ending === "refused" || ending === "compiler-limit" ? undefined : order.problem;
  const judged = attempt(() => judgeAnswer(played, problem, expected, answer), lang);
  // An output that our limit has cut is wrong only if it is already too long.
  const isTooLong = ending === "output-limit" && answer.length > 2 * (judged.expected?.length ?? answer.length);
  const failedProblem = judged.isWrong && !isCall && ending !== "stopped" ? problem : undefined;
  const mistakes =
    order.mistakes ?? (failedProblem ? await mistakesBehind({ ending, output }, job, failedProblem, runner) : []);
  const program = {
    language: order.language,
    source,
    input: text.slice(0, MOST_KEPT),
    example: examples.length > 1 ? example : undefined,
    forest: order.forest,
    problem: order.problem,
    offers: judged.offers.length ? judged.offers : undefined,
    ...result,
    ending,
    output: ending === "exited" ? answer : answer.slice(0, MOST_KEPT),
    printed: (isCall && output.slice(0, MOST_KEPT)) || undefined,
    expected: judged.expected?.slice(0, MOST_KEPT),
    isWrong: (judged.isWrong && (ending === "exited" || isTooLong)) || undefined,
    differsOnlyIn: judged.differsOnlyIn,
    mistakes: mistakes.length ? mistakes : undefined,
    reference: judged.reference && text.length <= MOST_KEPT ? [input, judged.reference] : undefined,
  };
  const unreviewed = recordingText(program, { sites, containers, values }, events);
  const { run, review } = await loadReviewed(unreviewed, lang);
  return { text: withReview(unreviewed, review), run };
}
