import type { Area, Color, Engine, Facts, Point, Verdict } from "../../build/wasm/rootward.js";
import { RootwardError } from "./errors.js";

export interface NodeInfo {
  node: number;
  parent: number;
  /** The parent when the current find began, which is where the picture still has it. */
  settledParent: number;
  /** -1 for a stone that has left the board. */
  root: number;
  /** -1 for a node on its own. */
  tint: number;
  rank: number;
  /** Of the whole set. */
  size: number;
  height: number;
  offset: number;
  /** What the set's root carries. */
  carried: number;
  color: Color | undefined;
  point: Point;
  /** The moves that draw an edge right and down from here, or 0. */
  strokes: [number, number];
}

export interface MoveInfo {
  move: number;
  /** -1 where the move names no nodes. */
  a: number;
  b: number;
  value: number;
  verdict: Verdict;
}

const COLUMNS = 15;
const COLORS: Color[] = ["black", "white"];
const VERDICTS: Verdict[] = ["plain", "linked", "cycle", "capture", "lie", "reply"];

/** Turns each row of a flat table into an object. */
export function rowsOf<T>(
  table: ArrayLike<number>,
  width: number,
  read: (cell: (column: number) => number, row: number) => T,
): T[] {
  return Array.from({ length: table.length / width }, (_, row) =>
    read((column) => table[row * width + column] as number, row),
  );
}

/** The pictures' way into a run: the engine's flat tables as objects, and what is worth remembering. */
export class Inspector {
  #engine: Engine | undefined;
  #facts: Facts | undefined;
  #loop: { move: number; nodes: Uint32Array } | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get engine(): Engine {
    if (!this.#engine) throw new RootwardError({ code: "freed" });
    return this.#engine;
  }

  /** A new object after each move that is played, so it can key what depends on the moves. */
  get facts(): Facts {
    this.#facts ??= this.engine.facts();
    return this.#facts;
  }

  get isFreed(): boolean {
    return !this.#engine;
  }

  forget(): void {
    this.#facts = undefined;
    this.#loop = undefined;
  }

  free(): void {
    this.#engine?.free();
    this.#engine = undefined;
  }

  label(node: number): string {
    return this.engine.label(node);
  }

  describe(nodes: Iterable<number>): NodeInfo[] {
    return rowsOf(this.engine.describe(Uint32Array.from(nodes)), COLUMNS, (cell) => ({
      node: cell(0),
      parent: cell(1),
      settledParent: cell(2),
      root: cell(3),
      tint: cell(4),
      rank: cell(5),
      size: cell(6),
      height: cell(7),
      offset: cell(8),
      carried: cell(9),
      color: COLORS[cell(10)],
      point: [cell(11), cell(12)],
      strokes: [cell(13), cell(14)],
    }));
  }

  /** The nodes in an area, unless there are more than `most`. */
  within([top, left, bottom, right]: Area, most: number): NodeInfo[] | undefined {
    const nodes = this.engine.within(top, left, bottom, right, most);
    return nodes && this.describe(nodes);
  }

  /** Where a node lies on a board that is filled row by row. */
  latticePoint(node: number): Point {
    const side = this.facts.extent[3];
    return [Math.floor(node / side) + 1, (node % side) + 1];
  }

  /** Moves `first` to `last`, counted from 1. */
  moves(first: number, last: number): MoveInfo[] {
    const skipped = Math.max(first - 1, 0);
    return rowsOf(this.engine.moves(skipped, Math.max(last, 0)), 4, (cell, row) => ({
      move: skipped + row + 1,
      a: cell(0),
      b: cell(1),
      value: cell(2),
      verdict: VERDICTS[cell(3)] as Verdict,
    }));
  }

  cycle(move: number): Uint32Array {
    if (this.#loop?.move !== move) this.#loop = { move, nodes: this.engine.cycle(move) };
    return this.#loop.nodes;
  }

  /** A group's real liberties, each with the number of its stones that touch it. */
  liberties(root: number): { point: Point; times: number }[] {
    const found = new Map<string, { point: Point; times: number }>();
    for (const point of rowsOf(this.engine.liberties(root), 2, (cell): Point => [cell(0), cell(1)])) {
      found.set(`${point}`, { point, times: (found.get(`${point}`)?.times ?? 0) + 1 });
    }
    return [...found.values()];
  }
}
