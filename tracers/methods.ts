// Choosing the method of a `class Solution` that an example is for, in any language.

import type { Argument } from "../www/figure/engine/types.js";
import type { Mismatch } from "../www/figure/locales/mismatch.js";

export interface Method {
  name: string;
  parameters: string[];
  /** How many of them have a default value. */
  optional?: number;
  signature: string;
  /** Another method calls it. */
  isHelper: boolean;
}

/** Those that take so many arguments, best first. The best has their names, and is not a helper. */
export function chooseMethod(
  all: Method[],
  values: Argument[],
  wanted: string | undefined,
): { method: Method; methods: string[] } | { mismatch: Mismatch } {
  const count = values.length;
  const shared = ({ parameters }: Method): number =>
    values.filter(({ name }) => name && parameters.includes(name)).length;
  const best = all.toSorted((a, b) => Number(a.isHelper) - Number(b.isHelper) || shared(b) - shared(a));
  const fits = ({ parameters: { length }, optional = 0 }: Method): boolean =>
    length - optional <= count && count <= length;
  const fitting = best.filter((method) => fits(method) && (!method.isHelper || best[0]?.isHelper));
  const method = fitting.find(({ name }) => name === wanted) ?? fitting[0];
  if (!method) return { mismatch: { kind: "count", signature: best[0]?.signature ?? "Solution", count } };
  return { method, methods: fitting.map(({ name }) => name) };
}
