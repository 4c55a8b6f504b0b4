// Putting text round stretches of a source. Nothing is taken out, and no line is added.

interface Insertion {
  at: number;
  text: string;
  order: number;
}

export class Wraps {
  readonly #insertions: Insertion[] = [];

  /** An outer stretch must be given before the stretches within it. */
  add({ from, to }: { from: number; to: number }, opening: string, closing: string): void {
    const order = this.#insertions.length + 1;
    this.#insertions.push({ at: from, text: ` ${opening}`, order }, { at: to, text: closing, order: -order });
  }

  insert(at: number, text: string): void {
    this.#insertions.push({ at, text, order: 0 });
  }

  applyTo(text: string): string {
    const sorted = this.#insertions.toSorted((a, b) => a.at - b.at || a.order - b.order);
    const pieces = sorted.map(({ at, text: own }, index) => text.slice(sorted[index - 1]?.at ?? 0, at) + own);
    return pieces.join("") + text.slice(sorted.at(-1)?.at ?? 0);
  }
}
