import type { Language } from "../support/language.js";
import { messages as en } from "./messages/en.js";
import { messages as zh } from "./messages/zh.js";
import { type Problem, sentenceFor } from "./problems.js";
import type { Format, InputError } from "./types.js";

export interface Warning {
  line: number;
  column: number;
  code: Problem["code"];
  message: string;
  /** The values that the message is made from. */
  details: Problem;
}

export const explain = (problem: Problem, lang: Language = "en"): string => sentenceFor({ en, zh }[lang], problem);

/** Whether the fault is in what a figure asks for, and not in its input. */
export const isOfFigure = ({ code }: Warning): boolean =>
  ["bad-option", "no-such-place", "outside-range", "no-such-node", "too-many-steps", "no-source"].includes(code);

export function toWarning({ line, column, problem }: InputError, lang?: Language): Warning {
  return { line, column, code: problem.code, message: explain(problem, lang), details: problem };
}

export class RootwardError extends Error implements Warning {
  override readonly name = "RootwardError";
  readonly code: Problem["code"];
  readonly details: Problem;
  readonly line: number;
  readonly column: number;
  /** The move at fault, from 1, when the moves before it can be played with `upTo`. */
  readonly move: number | undefined;
  readonly case: number | undefined;
  /** The format that the input was being read as. */
  readonly format: Format | undefined;
  /** The formats that fit, when the code is `ambiguous`. */
  readonly formats: Format[] | undefined;

  constructor(problem: Problem, lang?: Language, place: Partial<InputError> = {}) {
    super(explain(problem, lang));
    this.code = problem.code;
    this.details = problem;
    this.line = place.line ?? 1;
    this.column = place.column ?? 1;
    this.move = place.move;
    this.case = place.case;
    this.format = place.format;
    this.formats = problem.code === "ambiguous" ? problem.formats : undefined;
  }
}

/** Runs an engine call, turning the plain object that it may throw into an Error. */
export function attempt<T>(call: () => T, lang?: Language): T {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const refusal = thrown as InputError;
    throw new RootwardError(refusal.problem, lang, refusal);
  }
}
