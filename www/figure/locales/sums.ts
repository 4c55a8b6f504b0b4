// Arithmetic on offsets reads the same in every language.

import type { StepContext } from "./sentences.js";

const signed = (value: number): string => (value < 0 ? `(${value})` : `${value}`);

export const modulo = ({ modulus }: StepContext): string => (modulus ? ` (mod ${modulus})` : "");

export const added = (sum: [number, number, number], context: StepContext): string =>
  `${sum[0]} + ${signed(sum[1])} = ${sum[2]}${modulo(context)}`;
