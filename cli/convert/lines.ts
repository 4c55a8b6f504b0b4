/** A text's lines, from 0, whichever line breaks it has. */
export class Lines {
  readonly #texts: string[];
  readonly #starts: number[];
  readonly lineBreak: string;

  constructor(text: string) {
    const breaks = [...text.matchAll(/\r\n?|\n/g)];
    this.#texts = text.split(/\r\n?|\n/);
    this.#starts = [0, ...breaks.map((found) => found.index + found[0].length)];
    this.lineBreak = breaks[0]?.[0] ?? "\n";
  }

  text(line: number): string {
    return this.#texts[line] ?? "";
  }

  start(line: number): number {
    return this.#starts[line] ?? 0;
  }

  numberAt(offset: number): number {
    return this.#starts.findLastIndex((start) => start <= offset);
  }

  /** As `line:column`, both from 1. */
  placeOf(offset: number): string {
    const line = this.numberAt(offset);
    return `${line + 1}:${[...this.text(line).slice(0, offset - this.start(line))].length + 1}`;
  }
}
