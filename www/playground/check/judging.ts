// What a program's pasted output, its arrays and its answers to the tiny inputs come to, taken together.

import type { Language, Run } from "rootward";
import { ADVICE, checkOutputs, checkTrace } from "../../figure/engine/checker.js";
import { explain } from "../../figure/engine/errors.js";
import type { InputError, Report, TraceRefusal, TraceReport } from "../../figure/engine/types.js";
import { arrayDoubts } from "../../figure/locales/array-doubts.js";
import type { playground } from "../locales/en.js";

export interface Pasted {
  /** For the input on screen. */
  printed?: string;
  /** By tiny input. */
  outputs: Record<string, string>;
}

/** A check of one input: of the program's answers, or of its arrays. `tiny` numbers the input, if it is a tiny one. */
export type Result = { text: string; case: number; printed: string; tiny?: number } & (
  | { answers: Report }
  | { arrays: TraceReport }
);

/** Why no check can be made. */
interface Doubt {
  doubt(words: typeof playground, lang: Language): string;
}

/** The checker refuses by throwing plain objects. */
function attempt<Value, Refusal>(work: () => Value): { value?: Value; refusal?: Refusal } {
  try {
    return { value: work() };
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return { refusal: thrown as Refusal };
  }
}

function judgeSoundInput(run: Run, { printed, outputs }: Pasted): Result | Doubt {
  const { text, format } = run;
  const { telling } = ADVICE[run.format];
  const isAnswer = printed === undefined || checkOutputs(format, [text], [printed]).ok;
  const { value: arrays, refusal } = isAnswer
    ? {}
    : attempt<TraceReport, TraceRefusal>(() => checkTrace(text, format, run.case, printed));
  const own = { text, case: run.case, printed: printed ?? "" };
  if (arrays?.answers?.ok === false) return { ...own, case: arrays.answers.case, answers: arrays.answers };
  if (arrays?.divergence) return { ...own, arrays };
  if (refusal?.kind === "unknown-numbering") return { doubt: (_, lang) => arrayDoubts[lang].unknownNumbering };
  if (refusal?.kind === "other-case") return { doubt: (_, lang) => arrayDoubts[lang].otherCase(refusal.case) };

  const tiny = telling.filter((input) => outputs[input]?.trim());
  const inputs = [...tiny];
  const answered = tiny.map((input) => outputs[input] as string);
  if (printed !== undefined && !arrays) {
    inputs.unshift(text);
    answered.unshift(printed);
  }
  const answers = checkOutputs(format, inputs, answered);
  if (answers.ok && arrays) return { ...own, arrays };
  if (answers.ok) return inputs.length ? { ...own, answers } : { doubt: ({ check }) => check.nothingPasted };
  if (answers.isOtherQuestion) return { doubt: ({ check }) => check.otherQuestion(...answers.words) };
  const suspects = answers.suspects.filter(({ mistake }) => !arrays?.ruledOut.includes(mistake));
  const number = telling.indexOf(answers.input) + 1 || undefined;
  return {
    text: answers.input,
    case: answers.case,
    printed: answers.got,
    tiny: number,
    answers: { ...answers, suspects },
  };
}

/** A later case of the input may have an error that the one on screen does not show. */
export function judge(run: Run, pasted: Pasted): Result | Doubt {
  const { value, refusal } = attempt<Result | Doubt, InputError>(() => judgeSoundInput(run, pasted));
  return value ?? { doubt: (_, lang) => explain((refusal as InputError).problem, lang) };
}
