import type { Stage } from "../www/figure/engine/types.js";
import type { cli } from "./locales/en.js";

/** On a terminal, one line that is rewritten. Elsewhere, a line for each stage. */
export class Progress {
  #kind: Stage["kind"] | undefined;
  /** In this stage. */
  #runs = 0;

  constructor(readonly words: typeof cli) {}

  show(stage: Stage): void {
    const { stages, trying } = this.words.check;
    const line = stage.kind === "trying" ? trying(stage.format, stage.of) : stages[stage.kind];
    // Confirming may shrink again, which is not announced.
    const isNew = stage.kind !== this.#kind && this.#kind !== "confirming";
    if (isNew) {
      this.#kind = stage.kind;
      this.#runs = 0;
    }
    this.#runs++;
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[K${line} ${stage.kind === "trying" ? stage.run : this.#runs}`);
    else if (isNew) console.error(line);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
