import type { Format } from "../../build/wasm/rootward.js";
import type { Strategy } from "../engine/options.js";

export interface Example extends Partial<Strategy> {
  format: Format;
  input: string;
}

const NAIVE = { link: "naive", tie: "second" } as const;

const lines = (list: string): string[] => list.split(",");
const range = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

function counted(format: Format, header: string, moves: string[], strategy?: Partial<Strategy>): Example {
  return { format, input: [header + moves.length, ...moves].join("\n"), ...strategy };
}

/** Moves are packed as one character a word, as in `11D 12R`. */
const spaced = (packed: string): string[] => packed.split(" ").map((move) => [...move].join(" "));
const grid = (side: number, moves: string, strategy?: Partial<Strategy>): Example =>
  counted("grid", `${side} `, spaced(moves), strategy);
const go = (moves: string): Example => counted("infinite-go", "1\n", spaced(moves));

function script(nodes: number, unions: string[], rest: string[], strategy?: Partial<Strategy>): Example {
  return {
    format: "script",
    input: [`nodes 1..${nodes}`, ...unions.map((pair) => `union ${pair}`), ...rest].join("\n"),
    ...strategy,
  };
}

const chain = (nodes: number): string[] => range(nodes - 1).map((node) => `${node} ${node + 1}`);
const binomial = spaced("12 34 56 78 13 57 15");

/** Each makes one point, under the strategy that shows it. Their titles are in `locales/`. */
export const examples = {
  grid: grid(4, "11R 12R 13R 11D 32R 33R 24D 41R 21D 31R 32D 14D", NAIVE),
  "u-shape": grid(3, "11D 11R 12D 21R"),
  "winding-loop": grid(
    6,
    "11R 12R 13R 14R 15R 16D 25R 24R 23R 22R 22D 32R 33R 34R 35R 36D 45R 44R 43R 42R 42D 52R 53R 54R 55R 56D 65R 64R 63R 62R 61R 51D 41D 31D 21D 11D",
  ),
  draw: grid(3, "11R 21R 31R 12R 22R 32R 12D 22D"),
  "counted-twice": go("22 12 23 13 32 21 54 31 55 24 45 42 51 33"),
  "capture-before-suicide": go("11 12 22 44 31 21"),
  "played-again": go("31 22 12 21 32 13 11 33 11"),
  chain: script(8, chain(8), ["find 1", "find 2"], NAIVE),
  halving: script(8, chain(8), ["find 1", "find 1"], { ...NAIVE, compress: "halving" }),
  splitting: script(8, chain(8), ["find 1", "find 1"], { ...NAIVE, compress: "splitting" }),
  binomial: script(8, binomial, ["same 8 2"], { compress: "none" }),
  "rank-and-height": script(8, binomial, ["find 8", "find 6", "find 4"]),
  quadratic: script(
    24,
    range(23).map((node) => `1 ${node + 1}`),
    [],
    { ...NAIVE, compress: "none" },
  ),
  kruskal: counted("edges", "7 ", spaced("124 137 232 248 256 353 365 451 479 566 577 678")),
  "kruskal-parts": counted("edges", "6 ", lines("1 2 1.5,1 2 0.75,2 3 -1,1 3 2,3 3 0,4 5 2.25,5 6 1,4 6 3")),
  "food-chain": counted("food-chain", "6 ", spaced("212 234 223 114 256 145 213 126"), NAIVE),
  galaxy: counted("galaxy", "", spaced("M21 M43 M53 C15 M31 M76 M16 C47 C25")),
  parity: counted(
    "parity",
    "1000000000\n",
    lines("1 4 odd,9 500 even,5 8 odd,501 1000000000 odd,1 8 even,5 500 even"),
    NAIVE,
  ),
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof examples;
