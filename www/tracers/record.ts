// From a program and a pasted input to a recording, whatever the language and wherever it runs.

import type { Checker } from "../engine/checker.js";
import { RootwardError } from "../engine/errors.js";
import type { Argument, Format, RecordedProgram } from "../engine/types.js";
import type { Mismatch } from "../locales/mismatch.js";
import type { Language } from "../support/language.js";
import { type Order, recordingText, type Tables, withPlainLineBreaks } from "./recording.js";

export interface Job {
  source: string;
  /** For standard input. */
  input: string;
  /** With these, a method of `Solution` is called. */
  arguments?: Argument[];
  method?: string;
}

export interface Trace
  extends Tables,
    Partial<Pick<RecordedProgram, "ending" | "failure" | "method" | "methods" | "isCut" | "isUntraced">> {
  events: Int32Array;
  /** All that went to standard output. */
  output: string;
  /** As JSON. */
  returned?: string;
  mismatch?: Mismatch;
}

export type Tracer = (job: Job) => Promise<Trace>;

export const NO_EVENTS = { sites: [], containers: [], values: [], events: new Int32Array(), output: "" };

/** The example cannot be given to the `Solution`, which is no fault of the program. */
export class MismatchError extends Error {
  constructor(readonly mismatch: Mismatch) {
    super(mismatch.kind);
  }
}

/** Of an endless output, or a very long input, a recording keeps this many characters. */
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

/** Returns the recording's text. With a `format`, the answer is judged by it. It throws if the example cannot be read. */
export async function record(
  order: Order,
  trace: Tracer,
  checker: Checker,
  { format, lang }: { format?: Format; lang: Language },
): Promise<string> {
  const [source, text] = [withPlainLineBreaks(order.source), withPlainLineBreaks(order.input)];
  const examples = checker.programExamples(text);
  const example = Math.min(order.example ?? 1, examples.length);
  const { input, arguments: values, error, expected } = examples[example - 1] as (typeof examples)[number];
  const isCall = callsSolution(order, input);
  if (isCall && error) throw new RootwardError(error.problem, lang, error);
  const job = { source, input: isCall ? "" : input, arguments: isCall ? values : undefined, method: order.method };
  const { sites, containers, values: entries, events, output, returned, mismatch, ...result } = await trace(job);
  if (mismatch) throw new MismatchError(mismatch);
  const answer = isCall ? (returned ?? "") : output;
  const judged = checker.judgeAnswer(input, format, expected, answer);
  const isKept = text.length <= MOST_KEPT;
  const program: Partial<RecordedProgram> = {
    language: order.language,
    source,
    input: text.slice(0, MOST_KEPT),
    example: examples.length > 1 ? example : undefined,
    forest: order.forest,
    ...result,
    output: result.ending === "timed-out" ? answer.slice(0, MOST_KEPT) : answer,
    printed: (isCall && output.slice(0, MOST_KEPT)) || undefined,
    expected: judged.expected?.slice(0, MOST_KEPT),
    isWrong: (judged.isWrong && result.ending === "exited") || undefined,
    reference: judged.format && isKept ? [input, judged.format] : undefined,
  };
  return recordingText(program, { sites, containers, values: entries }, events);
}
