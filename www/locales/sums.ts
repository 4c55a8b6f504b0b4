// Arithmetic on offsets reads the same in every language.

import type { Sum } from "../../build/wasm/rootward.js";
import type { StepContext } from "./types.js";

const signed = (value: number): string => (value < 0 ? `(${value})` : `${value}`);

export const modulo = ({ format }: StepContext): string =>
  format === "galaxy" ? "" : format === "parity" ? " (mod 2)" : " (mod 3)";

export const added = (sum: Sum, context: StepContext): string =>
  `${sum[0]} + ${signed(sum[1])} = ${sum[2]}${modulo(context)}`;
