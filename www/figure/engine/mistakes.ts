// What the engine knows of the classic mistakes, as the build has written it out.

import table from "../../../build/wasm/mistakes.json";
import type { Difference, Format, Mistake, Strategy } from "./types.js";

const MOST_NAMED = 10;

interface About {
  formats: Format[];
  /** What `Mistake::fit` puts in place of each link and compression under which it cannot be made. */
  changes: Partial<Record<Strategy["link"] | Strategy["compress"], string>>;
  onlyCostsTime: boolean;
  /** Under the default strategy. */
  smallest: Partial<Record<Format, string>>;
}

export const MISTAKES = table as Record<Mistake, About>;

export const MISTAKE_NAMES = Object.keys(MISTAKES) as Mistake[];

export const mistakesIn = (format: Format): Mistake[] =>
  MISTAKE_NAMES.filter((name) => MISTAKES[name].formats.includes(format));

/** The nearest strategy under which a mistake can be made. */
export function fitted(strategy: Strategy, mistake: Mistake): Strategy {
  const { changes } = MISTAKES[mistake];
  const { link, tie, compress } = strategy;
  return { link: changes[link] ?? link, tie, compress: changes[compress] ?? compress } as Strategy;
}

/** The smallest input that shows a mistake, in this format if it has one. */
export function smallestExposing(mistake: Mistake, wanted: Format): { format: Format; text: string } {
  const { smallest, formats } = MISTAKES[mistake];
  const format = [wanted, ...formats].find((each) => smallest[each]) as Format;
  return { format, text: smallest[format] as string };
}

/** The nodes that a sentence about this difference names. */
export function nodesNamedBy(difference: Difference | undefined): number[] {
  if (!difference) return [];
  if (difference.kind === "cycle") return difference.nodes.slice(0, MOST_NAMED);
  return "a" in difference ? [difference.a, difference.b] : "node" in difference ? [difference.node] : [];
}
