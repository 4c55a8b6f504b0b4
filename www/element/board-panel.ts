import { html, nothing } from "lit-html";
import { Board } from "../views/boards/board.js";
import type { Gestures, Picture } from "../views/picture.js";
import type { Scene } from "../views/scene.js";
import type { Context } from "./context.js";
import { button } from "./widgets.js";

/** The board that suits the game, with its legend and its camera's buttons. */
export class BoardPanel {
  #pictures: Picture[] = [];

  constructor(readonly gestures: Gestures) {}

  /** The board, if it is one with a camera. */
  get #board(): Board | undefined {
    return this.#pictures.find((picture) => picture instanceof Board);
  }

  /** The pictures to show for this scene. */
  pictures({ presentation }: Scene, editable: boolean): Picture[] {
    this.#pictures = presentation.boards.map(
      (kind) => this.#pictures.find((picture) => picture instanceof kind) ?? new kind(this.gestures),
    );
    if (this.#board) this.#board.editable = editable;
    return this.#pictures;
  }

  seek(node: number): void {
    if (this.#board && !this.#board.element.matches(":hover, :focus-within")) this.#board.seek(node);
  }

  render({ words }: Context, scene: Scene, footer: unknown): unknown {
    const board = this.#board?.hasCamera ? this.#board : undefined;
    const labels = { in: words.zoomIn, out: words.zoomOut, fit: words.fit, follow: words.follow };
    const camera = (["in", "out", "fit", "follow"] as const).map((action) => {
      return button(
        labels[action],
        () => board?.command(action),
        { pressed: action === "follow" ? board?.camera.mode === "follow" : undefined },
        action,
      );
    });
    return html`<section class="card board ${scene.run.game}" part="board">
      <header><b>${words.panels.board}</b><span class="legend">${scene.presentation.legend?.(scene)}</span>${board ? html`<div class="segments">${camera}</div>` : nothing}</header>
      <div class="pictures">${this.#pictures.map(({ element }) => element)}</div>
      ${footer}
    </section>`;
  }
}
