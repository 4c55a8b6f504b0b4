import type { Diagnostic, Format, Problem } from "../../build/wasm/rootward.js";
import { problems as en } from "../locales/en/problems.js";
import { problems as zh } from "../locales/zh/problems.js";
import type { BadOption, Language } from "./options.js";

/** What can go wrong: in the input, which the engine reports, or around it. */
export type Trouble =
  | Problem
  | BadOption
  | { code: "no-wasm" }
  | { code: "freed" }
  | { code: "no-source"; found: string; reason: string }
  | { code: "failed"; reason: string };

export interface Warning {
  line: number;
  column: number;
  code: Trouble["code"];
  message: string;
  /** The values that the message is made from. */
  details: Trouble;
}

export function explain(trouble: Trouble, lang: Language = "en"): string {
  const sentence = { en, zh }[lang][trouble.code] as (trouble: Trouble) => string;
  return sentence(trouble);
}

export function toWarning({ line, column, problem }: Diagnostic, lang?: Language): Warning {
  return { line, column, code: problem.code, message: explain(problem, lang), details: problem };
}

export class RootwardError extends Error implements Warning {
  override readonly name = "RootwardError";
  readonly code: Trouble["code"];
  readonly details: Trouble;
  readonly line: number;
  readonly column: number;
  /** The move at fault, from 1, when the moves before it can be played with `upTo`. */
  readonly move: number | undefined;
  readonly case: number | undefined;
  /** The format that the input was being read as. */
  readonly format: Format | undefined;
  /** The formats that fit, when the code is `ambiguous`. */
  readonly formats: Format[] | undefined;

  constructor(trouble: Trouble, lang?: Language, place: Partial<Diagnostic> = {}) {
    super(explain(trouble, lang));
    this.code = trouble.code;
    this.details = trouble;
    this.line = place.line ?? 1;
    this.column = place.column ?? 1;
    this.move = place.move;
    this.case = place.case;
    this.format = place.format;
    this.formats = trouble.code === "ambiguous" ? trouble.formats : undefined;
  }
}

/** Runs an engine call, turning the diagnostic that it may throw into an Error. */
export function attempt<T>(call: () => T, lang?: Language): T {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const diagnostic = thrown as Diagnostic;
    throw new RootwardError(diagnostic.problem, lang, diagnostic);
  }
}
