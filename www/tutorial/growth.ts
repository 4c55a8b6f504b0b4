import { measure } from "rootward";
import { costOf } from "../figure/engine/cost.js";
import { STRATEGY_CHOICES, type Strategy } from "../figure/engine/options.js";
import { yieldToBrowser } from "../figure/support/browser.js";
import { inputFor, WORKLOADS, type Workload } from "./workloads.js";

export const SIZES = [4, 6, 8, 10, 12, 14, 16, 18, 20].map((power) => 2 ** power);
/** A line stops once an operation costs this much, since four times the nodes would take sixteen times as long. */
const MOST_COST = 1000;

/** Array accesses for each operation, at the first so many sizes. */
export interface Line {
  workload: Workload;
  link: Strategy["link"];
  costs: number[];
}

/** What each link costs under one compression as the input grows, filled in from the small sizes up. */
export class Growth {
  readonly lines: Line[] = (Object.keys(WORKLOADS) as Workload[]).flatMap((workload) =>
    STRATEGY_CHOICES.link.map((link) => ({ workload, link, costs: [] })),
  );
  isDone = false;

  constructor(readonly compress: Strategy["compress"]) {}

  /** Goes on from wherever an earlier call was aborted. */
  async fill(signal: AbortSignal, changed: () => void): Promise<void> {
    for (const [index, nodes] of SIZES.entries()) {
      for (const { workload, link, costs } of this.lines) {
        if (costs.length !== index || (costs.at(-1) ?? 0) > MOST_COST) continue;
        const strategy = { link, tie: "second", compress: this.compress } as const;
        const input = inputFor(workload, nodes, strategy);
        const { totals, moves } = await measure(input, { ...strategy, format: "library-checker", signal });
        costs[index] = costOf(totals, "accesses") / moves;
        changed();
        await yieldToBrowser();
      }
    }
    this.isDone = true;
    changed();
  }
}
