// What a program's pasted output, its arrays and its answers to the tiny inputs come to, taken together.

import type { Run } from "rootward";
import { ADVICE, checkOutputs, checkTrace } from "../../figure/engine/checker.js";
import { explain } from "../../figure/engine/errors.js";
import type { InputError, Report, TraceRefusal, TraceReport } from "../../figure/engine/types.js";
import { arrayDoubts } from "../../figure/locales/array-doubts.js";
import type { playground } from "../locales/en.js";

/** A check of one input: of the program's answers, or of its arrays. `tiny` numbers the input, if it is a tiny one. */
export type Result = { text: string; case: number; printed: string; tiny?: number } & (
  | { answers: Report }
  | { arrays: TraceReport }
);

/** Why no check can be made. */
interface Doubt {
  doubt(words: typeof playground): string;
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

function judgeSoundInput(run: Run, printed: string | undefined, outputs: Record<string, string>): Result | Doubt {
  const { text, format } = run;
  const { telling } = ADVICE[run.format];
  const isAnswer = printed === undefined || checkOutputs(format, [text], [printed]).ok;
  const { value: arrays, refusal } = isAnswer
    ? {}
    : attempt<TraceReport, TraceRefusal>(() => checkTrace(text, format, run.case, printed));
  const own = { text, case: run.case, printed: printed ?? "" };
  if (arrays?.answers?.ok === false) return { ...own, case: arrays.answers.case, answers: arrays.answers };
  if (arrays?.divergence) return { ...own, arrays };
  if (refusal?.kind === "unknown-numbering") return { doubt: ({ lang }) => arrayDoubts[lang].unknownNumbering };
  if (refusal?.kind === "other-case") return { doubt: ({ lang }) => arrayDoubts[lang].otherCase(refusal.case) };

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

/** `printed` is for the input on screen, and `outputs` are by tiny input. */
export function judge(run: Run, printed: string | undefined, outputs: Record<string, string>): Result | Doubt {
  // A later case of the input may have an error that the one on screen does not show.
  const { value, refusal } = attempt<Result | Doubt, InputError>(() => judgeSoundInput(run, printed, outputs));
  return value ?? { doubt: ({ lang }) => explain((refusal as InputError).problem, lang) };
}
