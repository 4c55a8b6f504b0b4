import type { Format, Step } from "../../build/wasm/rootward.js";
import type { Trouble } from "../engine/errors.js";
import type { Strategy } from "../engine/options.js";

export type ProblemSentences = { [Code in Trouble["code"]]: (trouble: Extract<Trouble, { code: Code }>) => string };

/** What a step's sentence may mention besides the step. */
export interface StepContext {
  /** Stands for a node. Its label is put in later, as text. */
  n: (node: number) => string;
  format: Format;
  strategy: Strategy;
  move: number;
  /** The move's first step. */
  opening: Step;
  /** The edges in the loop that this step closes. */
  loop: number;
  /** The move's weight and the running total, in Kruskal. */
  amount: string;
  score: string;
}

export type StepSentences = {
  [Kind in Step["kind"]]: (step: Extract<Step, { kind: Kind }>, context: StepContext) => string;
};
