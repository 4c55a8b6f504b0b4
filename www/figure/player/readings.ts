import { measure } from "../engine/load.js";
import { FORMATS } from "../engine/options.js";
import type { Format, Solution } from "../engine/types.js";

/** A longer text is not tried in every format, since each try reads all of it. */
const LONGEST_SURVEYED = 200_000;

/** What each format makes of one text. It fills in as the answers come. */
export class Readings {
  /** Of the formats that read the text with no error. */
  readonly solutions = new Map<Format, Solution>();
  readonly #work = new AbortController();

  /** The `offered` formats are tried however long the text is. */
  constructor(
    readonly text: string,
    offered: Format[],
    changed: () => void,
  ) {
    this.#survey(text.length <= LONGEST_SURVEYED ? FORMATS : offered).then(changed);
  }

  async #survey(formats: Format[]): Promise<void> {
    const { signal } = this.#work;
    for (const format of formats) {
      const solution = await measure(this.text, { format, signal }).catch(() => undefined);
      if (signal.aborted) return;
      if (solution) this.solutions.set(format, solution);
    }
  }

  /** The formats that take the text as it is written, with no error in its counts. */
  get sound(): Format[] {
    const isSound = ({ warnings, regrouped }: Solution): boolean =>
      !regrouped && warnings.every(({ problem }) => problem.code !== "too-few");
    return [...this.solutions].flatMap(([format, solution]) => (isSound(solution) ? format : []));
  }

  cancel(): void {
    this.#work.abort();
  }
}
