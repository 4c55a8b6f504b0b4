import type { Source } from "./source.js";

const MOST_ENTRIES = 200;
const MOST_CHARACTERS = 64_000_000;

export interface Entry {
  source: Source;
  move: number;
}

/** The inputs before and after the present one. */
export class History {
  readonly #past: Entry[] = [];
  #future: Entry[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Called with the present input just before a change to it. */
  remember(present: Entry): void {
    const past = this.#past;
    this.#future = [];
    if (present.source.text) past.push(present);
    const characters = (): number => past.reduce((sum, { source }) => sum + source.text.length, 0);
    while (past.length > MOST_ENTRIES || (past.length > 1 && characters() > MOST_CHARACTERS)) past.shift();
  }

  /** The entry to go to, if there is one. */
  travel(direction: "undo" | "redo", present: Entry): Entry | undefined {
    const [from, to] = direction === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    if (from.length) to.push(present);
    return from.pop();
  }
}
