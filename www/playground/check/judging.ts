// What a program's pasted output and its arrays come to, taken together.

import type { Run } from "rootward";
import { checkOutputs, checkTrace } from "../../figure/engine/checker.js";
import { explain } from "../../figure/engine/errors.js";
import type { InputError, Report, TraceRefusal, TraceReport } from "../../figure/engine/types.js";
import { arrayDoubts } from "../../figure/locales/array-doubts.js";
import type { playground } from "../locales/en.js";

/** A check of one input: of the program's answers, or of its arrays. */
export type Result = { text: string; case: number; printed: string } & ({ answers: Report } | { arrays: TraceReport });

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

function judgeSoundInput(run: Run, printed: string): Result | Doubt {
  const { text, format } = run;
  const answers = checkOutputs(format, [text], [printed]);
  const { value: arrays, refusal } = answers.ok
    ? {}
    : attempt<TraceReport, TraceRefusal>(() => checkTrace(text, format, run.case, printed));
  const own = { text, case: run.case, printed };
  if (arrays?.answers?.ok === false) return { ...own, case: arrays.answers.case, answers: arrays.answers };
  if (arrays) return { ...own, arrays };
  if (refusal?.kind === "unknown-numbering") return { doubt: ({ lang }) => arrayDoubts[lang].unknownNumbering };
  if (refusal?.kind === "other-case") return { doubt: ({ lang }) => arrayDoubts[lang].otherCase(refusal.case) };
  if (answers.isOtherQuestion) return { doubt: ({ check }) => check.otherQuestion(...answers.words) };
  return { ...own, case: answers.ok ? run.case : answers.case, answers };
}

export function judge(run: Run, printed: string): Result | Doubt {
  // A later case of the input may have an error that the one on screen does not show.
  const { value, refusal } = attempt<Result | Doubt, InputError>(() => judgeSoundInput(run, printed));
  return value ?? { doubt: ({ lang }) => explain((refusal as InputError).problem, lang) };
}
