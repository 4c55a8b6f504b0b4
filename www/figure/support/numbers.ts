export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** The whole numbers from `first` to `last`, both included. */
export const sequence = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
