import type { Problem as InputProblem } from "./types.js";

/** A setting with a value that it cannot take. `allowed` is its choices, or the least whole number. */
export interface BadOption {
  code: "bad-option";
  name: string;
  found: string;
  allowed: readonly string[] | number;
}

/** What a run can have several of, or none. */
export type Countable = "cycle" | "capture" | "compression" | "longest-find" | "move" | "step";

/** What can go wrong: in the input, which the engine reports, or around it. */
export type Problem =
  | InputProblem
  | BadOption
  | { code: "no-wasm" }
  | { code: "freed" }
  | { code: "old-browser" }
  | { code: "too-many-steps"; most: number; pace: "step" | "moment" | "move"; move: number }
  | { code: "no-such-place"; found: string; kind: Countable; actual: number }
  | { code: "outside-range"; found: string; move: number }
  | { code: "no-such-node"; found: string }
  | { code: "no-source"; found: string; reason: string }
  | { code: "failed"; reason: string };

export type Messages = { [Code in Problem["code"]]: (problem: Extract<Problem, { code: Code }>) => string };

export const sentenceFor = (messages: Messages, problem: Problem): string =>
  (messages[problem.code] as (problem: Problem) => string)(problem);
