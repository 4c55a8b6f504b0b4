import { newSourceId, type Source } from "../../player/source.js";
import type { Context } from "../context.js";

const PAUSE_MS = 250;

/** Turns edits into inputs. An edit is read once the typing pauses. */
export class Typing {
  /** The last source that was typed. */
  typed: Source | undefined;
  #pending: Source | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly context: () => Context,
    readonly isComposing: () => boolean,
  ) {}

  get isPending(): boolean {
    return this.#pending !== undefined;
  }

  /** A text that replaces the whole input is another input, so what was typed before it is kept first. */
  edit(text: string, isReplacement: boolean): void {
    if (isReplacement) this.flush();
    const { session, owner } = this.context();
    const { bytes, upTo, ...edited } = this.#pending ?? session.source;
    this.#pending = isReplacement
      ? { id: newSourceId(), isTyped: text.length <= 1, text, format: owner.namedFormat() }
      : { ...edited, text };
    this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.isComposing() ? this.#wait() : this.flush()), PAUSE_MS);
  }

  /** Makes any edit that is waiting the present input. */
  flush(): void {
    const source = this.#pending;
    if (!source) return;
    const { session, owner } = this.context();
    const isNew = source.id !== session.source.id;
    // One undo takes back a whole spell of typing.
    if (isNew || session.source !== this.typed) session.remember();
    clearTimeout(this.#timer);
    this.typed = source;
    this.#pending = undefined;
    owner.load(source, { move: session.moveIn(source) });
  }
}
