import { html, nothing } from "lit-html";
import { type ArrayWindow, arrayHeight, arrayScene, arrayWindow, cellCount } from "../../scene/array.js";
import type { Scene, Stage } from "../../scene/scene.js";
import type { State } from "../../scene/state.js";
import { clamp } from "../../support/numbers.js";
import { inEms, Picture } from "../picture.js";
import { button } from "../widgets.js";

/** A window on the parent array, which moves only when the step leaves it. */
export class ArrayPanel extends Picture {
  #window: ArrayWindow = { first: 0, count: 1, cellWidth: 0 };
  #followed: State | undefined;
  /** Where the run stood when the marks last changed. There the window shows them, and not the step. */
  #markedAt: string | undefined;

  protected get title(): string {
    return `${this.state.words.panels.array}. ${this.state.words.pictureKeys}`;
  }

  protected override neighbour(node: number | undefined, direction: number): number | undefined {
    const { first } = this.#window;
    const next = clamp(node === undefined ? first : node + direction, 0, this.state.focus.created - 1);
    this.#window = arrayWindow(this.state, this.size[0], first, next);
    return next;
  }

  protected override update(): void {
    const { state } = this;
    // While a node is looked at in this picture, the picture must hold still.
    const follows = this.#followed !== state && state.looked?.from !== this;
    const position = `${state.move} ${state.focus.done}`;
    if (`${state.marked}` !== `${this.#followed?.marked}`) this.#markedAt = position;
    const newMark = position === this.#markedAt ? state.marked[0] : undefined;
    const wanted = follows
      ? (state.looked?.node ?? newMark ?? state.highlight.nodes[0] ?? state.disputed[0])
      : undefined;
    this.#window = arrayWindow(state, this.size[0], this.#window.first, wanted);
    this.#followed = state;
  }

  protected layOut(stage: Stage): Scene {
    return arrayScene(stage, this.#window);
  }

  #turnPage(direction: number): void {
    this.#window.first += direction * this.#window.count;
    this.refresh();
  }

  render(state: State): unknown {
    const { words } = state;
    const pager = html`<div class="segments">${[
      button(words.earlier, () => this.#turnPage(-1), {}, "back"),
      button(words.later, () => this.#turnPage(1), {}, "forward"),
    ]}</div>`;
    this.element.style.height = inEms(arrayHeight(state));
    return html`<section class="card array" part="array">
      ${this.element}${this.isLive && this.#window.count < cellCount(state) ? pager : nothing}
    </section>`;
  }
}
