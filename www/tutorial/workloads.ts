// The inputs of the plot of costs. Their sizes are powers of two.

import type { Strategy } from "../figure/engine/options.js";

const union = (a: number, b: number): string => `0 ${a} ${b}`;
const same = (a: number, b: number): string => `1 ${a} ${b}`;
const times = (count: number, operation: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => operation(index));

function random(nodes: number): string[] {
  // Park and Miller's generator, so that every reader sees the same plot.
  let state = 1;
  const node = (): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % nodes;
  };
  return times(2 * nodes, (index) => (index % 2 ? same : union)(node(), node()));
}

/** Equal sets meet in rounds, which gives the tallest tree that a weighted link allows. Node 0 ends up deepest. */
function binomial(nodes: number): string[] {
  const operations: string[] = [];
  for (let size = 1; size < nodes; size *= 2)
    for (let start = 0; start < nodes; start += 2 * size)
      operations.push(union(start + size - 1, start + 2 * size - 1));
  return operations;
}

/** The hardest input that we know for a strategy whose ties keep the second root. */
function worst(nodes: number, { link, compress }: Strategy): string[] {
  const half = nodes / 2;
  if (link === "quick-find" || (link === "naive" && compress === "none"))
    return times(nodes - 1, (index) => union(0, index + 1));
  // Hanging a binomial tree under a new root and finding its deepest node gives such a tree again.
  // The deepest is always the next number with its bits reversed.
  const reversed = (index: number): number =>
    Number.parseInt([...(half + index).toString(2).slice(1)].reverse().join(""), 2);
  if (link === "naive") return [...binomial(half), ...times(half, (index) => union(reversed(index), half + index))];
  return [
    ...binomial(nodes),
    ...times(nodes, (index) => (compress === "none" ? same(0, 1) : same(index, nodes - 1 - index))),
  ];
}

export const WORKLOADS = { random, worst };
export type Workload = keyof typeof WORKLOADS;

/** In the format `library-checker`. */
export function inputFor(workload: Workload, nodes: number, strategy: Strategy): string {
  const operations = WORKLOADS[workload](nodes, strategy);
  return `${nodes} ${operations.length}\n${operations.join("\n")}`;
}
