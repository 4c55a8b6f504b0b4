import type { Strategy } from "../engine/options.js";
import type { Terms } from "../engine/terms.js";
import type { Climb, Format, Mistake, Step } from "../engine/types.js";

/** What a step's sentence may mention besides the step. */
export interface StepContext {
  /** Stands for a node. Its label is put in later, as text. */
  n: (node: number) => string;
  format: Format;
  strategy: Strategy;
  mistake: Mistake | undefined;
  terms: Terms;
  /** Of a node's set, as it now stands. */
  sizeOf(node: number): number;
  /** What offsets are taken modulo, if anything. */
  modulus: number | undefined;
  move: number;
  /** The move's first step. */
  opening: Step;
  /** How many nodes the path has that joins the move's two already, and so how many edges its loop has. Else 0. */
  loop: number;
  /** The move's weight and the running total, in Kruskal. */
  amount: string;
  score: string;
}

/** A sentence for each of these kinds of step, so that a missing one is a type error. */
export type Sentences<Steps extends Step> = {
  [Kind in Steps["kind"]]: (step: Extract<Steps, { kind: Kind }>, context: StepContext) => string;
};

/** The moments that are alike in most games. */
export interface MomentSentences {
  /** `before` is the move's first find, when this is its second. */
  find(climb: Climb, before: Climb | undefined, context: StepContext): string;
  link(step: Extract<Step, { kind: "link" }>, context: StepContext): string;
}
