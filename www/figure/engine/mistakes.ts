// What the engine knows of the classic mistakes, as the build has written it out.

import table from "../../../build/wasm/mistakes.json";
import type { Difference, Format, Mistake, Strategy } from "./types.js";

const MOST_NAMED = 10;

interface About {
  formats: Format[];
  /** The links, and perhaps the one compression, whose program has the line that it changes. */
  links: Strategy["link"][];
  compress: Strategy["compress"] | null;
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
  const { links, compress } = MISTAKES[mistake];
  return {
    ...strategy,
    link: links.includes(strategy.link) ? strategy.link : "rank",
    compress: compress ?? strategy.compress,
  };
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
