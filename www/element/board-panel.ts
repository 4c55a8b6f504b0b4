import { html, nothing } from "lit-html";
import { Board } from "../views/boards/board.js";
import { EdgeList } from "../views/boards/edge-list.js";
import { boardFor } from "../views/boards/index.js";
import type { Gestures, Picture } from "../views/picture.js";
import type { Scene } from "../views/scene.js";
import type { Context } from "./context.js";
import { button } from "./widgets.js";

function legend({ run, words, focus: { score } }: Scene): unknown {
  const key = (className: string, label: string): unknown =>
    html`<span><i class="key ${className}"></i>${label}</span>`;
  if (run.game === "grid")
    return [
      key("player-1", words.player(1)),
      key("player-2", words.player(2)),
      html`<span><i class="key pointer">→</i>${words.parent}</span>`,
    ];
  if (run.game === "go") return words.stones(score[0] ?? "", score[1] ?? "");
  return score[0] && html`<span>${words.score[run.format as keyof typeof words.score]} <b>${score[0]}</b></span>`;
}

/** The board that suits the game, with its legend and its camera's buttons. */
export class BoardPanel {
  #board: Picture | undefined;
  #edges: EdgeList | undefined;

  constructor(readonly gestures: Gestures) {}

  /** The pictures to show for this scene. */
  pictures({ run }: Scene, editable: boolean): Picture[] {
    const kind = boardFor(run);
    const board = this.#board instanceof kind ? this.#board : new kind(this.gestures);
    if (board instanceof Board) board.editable = editable;
    this.#board = board;
    this.#edges = run.game === "kruskal" ? (this.#edges ?? new EdgeList(this.gestures)) : undefined;
    return this.#edges ? [board, this.#edges] : [board];
  }

  seek(node: number): void {
    if (this.#board instanceof Board && !this.#board.element.matches(":hover, :focus-within")) this.#board.seek(node);
  }

  render({ words }: Context, scene: Scene, footer: unknown): unknown {
    const board = this.#board instanceof Board && this.#board.hasCamera ? this.#board : undefined;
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
      <header><b>${words.panels.board}</b><span class="legend">${legend(scene)}</span>${board ? html`<div class="segments">${camera}</div>` : nothing}</header>
      <div class="pictures">${this.#board?.element}${this.#edges?.element}</div>
      ${footer}
    </section>`;
  }
}
