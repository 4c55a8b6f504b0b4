// A step as its book would write it, which reads the same in every language. With no book, each is empty.

import type { ForestStep } from "../engine/types.js";
import type { StepContext } from "./sentences.js";

export const cell = ({ terms, n }: StepContext, node: number): string =>
  terms.book === "clrs" ? `${n(node)}.p` : `${terms.names.parent}[${n(node)}]`;

export function assignment(context: StepContext, node: number, parent: number): string {
  return context.terms.book ? `${cell(context, node)} = ${context.n(parent)}: ` : "";
}

export function call(
  { terms: { book, names }, n }: StepContext,
  { operation, a, b }: Extract<ForestStep, { kind: "ask" }>,
): string {
  return book ? `${names[operation].replace("_", "-")}(${n(a)}${operation === "find" ? "" : `, ${n(b)}`}): ` : "";
}
