import type { Engine } from "../../../build/wasm/rootward.js";
import type { Item, NodeInfo } from "./types.js";

/** The room in a panel, in nodes. */
export interface Room {
  columns: number;
  rows: number;
  showsLone: boolean;
}

/** What the engine answers both for a run and for any parent array. */
export type ForestSource = Pick<Engine, "describe" | "fold" | "loneNodes">;

/** All that the picture of a forest asks of it. */
export class ForestView {
  readonly #source: () => ForestSource;

  constructor(source: () => ForestSource) {
    this.#source = source;
  }

  describe(nodes: Iterable<number>): NodeInfo[] {
    return this.#source().describe(Uint32Array.from(nodes));
  }

  /** The forest folded to fit, with every pin and its way to its root shown. */
  fold(pins: Iterable<number>, { columns, rows, showsLone }: Room): Item[] {
    return this.#source().fold(Uint32Array.from(pins), columns, rows, showsLone);
  }

  /** The first nodes that are in a set of their own. In a large forest it may not find them all. */
  loneNodes(most: number): number[] {
    return [...this.#source().loneNodes(most)];
  }
}
