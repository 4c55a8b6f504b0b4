import type { Engine } from "../../../build/wasm/rootward.js";
import type { Language } from "../support/language.js";
import { attempt, RootwardError, toWarning, type Warning } from "./errors.js";
import { Inspector } from "./inspector.js";
import { type LoadOptions, type Strategy, strategyOf } from "./options.js";
import { LARGEST_COUNT } from "./task.js";
import type { Captured, Family, Format, Mistake, Moment, Point, SkippedLines, Step } from "./types.js";

/** Steps are fetched one at a time, since one find may have 200,000. */
export interface Steps extends Iterable<Step> {
  readonly length: number;
  /** From 0; a negative index counts from the end. */
  at(index: number): Step | undefined;
}

export interface MoveResult {
  readonly move: number;
  readonly steps: Steps;
  /** The loop's points in order, each once. In Kruskal, its edges as pairs of vertices. Traced when first read. */
  readonly cycle: Point[] | null;
  readonly captured: Captured[];
}

export interface Snapshot {
  move: number;
  step: number;
  /** A root is its own parent. */
  parent: Uint32Array;
  rank: Int32Array;
  size: Int32Array;
  /** Ascending, without captured groups. */
  roots: Uint32Array;
  /** Each node's value less its parent's, in the relation games. */
  offset: Int32Array;
  /** At a root: the pseudo-liberty count in Go, or the ships ahead of it in `galaxy`. */
  count: Int32Array;
  cycle: Point[] | null;
  captured: Captured[];
}

const whole = (count: number): number => Math.min(Math.max(Math.trunc(count) || 0, 0), LARGEST_COUNT);

/** One case, played, which can stand at any step of any move. */
export class Run {
  readonly format: Format;
  readonly game: Family;
  readonly strategy: Readonly<Strategy>;
  readonly mistake: Mistake | undefined;
  /** Which of the file's cases this is, from 1. */
  readonly case: number;
  /** A title for each case in the file, empty where it has none. */
  readonly cases: readonly string[];
  /** @internal */
  readonly inspector: Inspector;
  /** @internal Told of each change of position and of being freed, with the words of the move if it was played. */
  observer: ((played?: string) => void) | undefined;
  readonly #lang: Language | undefined;
  #engineUntilFreed: Engine | undefined;

  /** @internal */
  constructor(engine: Engine, options: LoadOptions) {
    this.#engineUntilFreed = engine;
    this.inspector = new Inspector(() => this.#engine);
    this.format = this.inspector.facts.format;
    this.game = this.inspector.facts.game;
    this.strategy = strategyOf(options);
    this.mistake = options.mistake;
    this.case = options.case ?? 1;
    this.cases = engine.titles();
    this.#lang = options.lang;
  }

  get #engine(): Engine {
    if (!this.#engineUntilFreed) throw new RootwardError({ code: "freed" });
    return this.#engineUntilFreed;
  }

  /** @internal */
  get isFreed(): boolean {
    return !this.#engineUntilFreed;
  }

  /** The moves that can be played. Those after the end of a game are left out. */
  get length(): number {
    return this.#engine.length();
  }

  /** What the judge expects for this case, with no final line break. */
  get answer(): string {
    return this.#engine.answer();
  }

  get warnings(): Warning[] {
    return this.#engine.warnings().map((warning) => toWarning(warning, this.#lang));
  }

  /** The lines of `text` that are not read as data, such as a title or a problem's statement. */
  get skipped(): SkippedLines[] {
    return this.#engine.skipped();
  }

  /** The input, with any moves from `play` written into it. */
  get text(): string {
    return this.#engine.text();
  }

  /** The current move; 0 is the start. */
  get move(): number {
    return this.#engine.atMove();
  }

  /** How many of the current move's steps are done. */
  get step(): number {
    return this.#engine.stepsDone();
  }

  /** A node's name or number, as the input and the pictures have it. */
  label(node: number): string {
    return this.#engine.label(node);
  }

  /** Stands at the end of a move, or after so many of its steps. Numbers out of range are clamped. */
  seek(move: number, step?: number): void {
    if (step === undefined) this.#engine.seek(whole(move));
    else this.#engine.seekStep(whole(move), whole(step));
    this.observer?.();
  }

  /** The few events that a move is made of, each with its last step. The position does not change. */
  moments(move: number): Moment[] {
    return this.#engine.moments(whole(move));
  }

  /** One move on, or to the end of a move that is half done. Null at the end of the run. */
  next(): MoveResult | null {
    const move = this.#engine.movesDone() + 1;
    if (move > this.length) return null;
    this.seek(move);
    return this.#result(move);
  }

  /** One move back. False at the start. */
  back(): boolean {
    const move = this.move;
    this.seek(move - 1);
    return move > 0;
  }

  /** One more move after the current one, in the format's own words. It replaces any that followed. */
  play(words: string): MoveResult {
    attempt(() => this.#engine.play(String(words)), this.#lang);
    this.inspector.forget();
    this.observer?.(words);
    return this.#result(this.move);
  }

  /** The whole forest as it stands. Its cost grows with the number of nodes. */
  snapshot(): Snapshot {
    const arrays = this.#engine.snapshot();
    const { parent, roots, rank, size, offset, carried: count } = arrays;
    arrays.free();
    const { move, step } = this;
    const cycle = this.#engine.movesDone() === move ? this.#cycle(move) : null;
    return { move, step, parent, rank, size, roots, offset, count, cycle, captured: this.#engine.captured() };
  }

  /** Gives the run's memory back. Nothing else may be called afterwards. */
  free(): void {
    this.#engineUntilFreed?.free();
    this.#engineUntilFreed = undefined;
    this.observer?.();
  }

  #result(move: number): MoveResult {
    const length = this.#engine.stepCount(move);
    const at = (index: number): Step | undefined => {
      const place = index < 0 ? length + index : index;
      return place >= 0 && place < length ? this.#engine.step(move, place) : undefined;
    };
    const steps: Steps = {
      length,
      at,
      *[Symbol.iterator]() {
        for (let index = 0; index < length; index++) yield at(index) as Step;
      },
    };
    const trace = (): Point[] | null => this.#cycle(move);
    let cycle = this.#engine.closes(move) ? undefined : (null as Point[] | null);
    return {
      move,
      steps,
      captured: this.#engine.captured(),
      get cycle() {
        if (cycle === undefined) cycle = trace();
        return cycle;
      },
    };
  }

  #cycle(move: number): Point[] | null {
    return this.#engine.closes(move) && !this.mistake ? this.#engine.spellCycle(this.inspector.cycle(move)) : null;
  }
}
