import { costOf, type Measure } from "../engine/cost.js";
import { RootwardError } from "../engine/errors.js";
import { measure } from "../engine/load.js";
import { COMPRESSIONS, type LoadOptions, type Strategies, type Strategy, TREE_LINKS } from "../engine/options.js";
import type { Totals } from "../engine/types.js";

export type Cost = (Totals & { longest: number }) | "limit";

export const QUICK_FIND = { link: "quick-find", compress: "none" } as const;
const ALL = [...TREE_LINKS.flatMap((link) => COMPRESSIONS.map((compress) => ({ link, compress }))), QUICK_FIND];

const keyOf = ({ link, compress }: Omit<Strategy, "tie">): string => (link === "quick-find" ? link : link + compress);

/** What one input costs under every link and compression, filled in as each finishes. */
export class CostTable {
  readonly #costs = new Map<string, Cost>();
  readonly #controller = new AbortController();

  constructor(
    text: string,
    readonly tieUnder: Strategies["tieUnder"],
    options: LoadOptions,
    onCost: () => void,
  ) {
    this.#fill(text, { ...options, signal: this.#controller.signal }, onCost);
  }

  async #fill(text: string, options: LoadOptions, onCost: () => void): Promise<void> {
    for (const strategy of ALL) {
      // A dozen short runs in a row would hold the page as one long one does.
      await new Promise((resolve) => setTimeout(resolve));
      if (options.signal?.aborted) return;
      try {
        const { totals, longest } = await measure(text, { ...options, ...strategy, tie: this.tieUnder(strategy.link) });
        this.#costs.set(keyOf(strategy), { ...totals, longest });
      } catch (error) {
        if (!(error instanceof RootwardError && error.code === "limit")) return;
        this.#costs.set(keyOf(strategy), "limit");
      }
      onCost();
    }
  }

  most(measure: Measure): number {
    return Math.max(1, ...[...this.#costs.values()].map((cost) => (cost === "limit" ? 0 : costOf(cost, measure))));
  }

  cost(strategy: Omit<Strategy, "tie">): Cost | undefined {
    return this.#costs.get(keyOf(strategy));
  }

  cancel(): void {
    this.#controller.abort();
  }
}
