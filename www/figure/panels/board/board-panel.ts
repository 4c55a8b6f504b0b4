import { html, nothing } from "lit-html";
import { CATALOG } from "../../catalog.js";
import type { Bounds } from "../../scene/board/camera.js";
import type { Entry, LegendItem } from "../../scene/game.js";
import type { State } from "../../scene/state.js";
import type { Gestures } from "../gestures.js";
import { type Picture, PlainPicture } from "../picture.js";
import { button } from "../widgets.js";
import { BoardPicture } from "./board-picture.js";

const titleOf = ({ words }: State): string => `${words.panels.board}. ${words.pictureKeys}`;

function legendItem({ key, label, value }: LegendItem): unknown {
  const sign = key ? html`<i class="key ${key}">${key === "pointer" ? "→" : nothing}</i>` : nothing;
  return html`<span class=${key ?? nothing}>${sign}${label}${value === undefined ? nothing : html` <b>${value}</b>`}</span>`;
}

/** The board that suits the game, with its legend and its camera's buttons. */
export class BoardPanel {
  pictures: Picture[] = [];
  #main: Picture | undefined;
  #aside: Picture | undefined;
  /** The board, if it is one with a camera. */
  #board: BoardPicture | undefined;
  /** Formats of one game share their board, and so keep its camera. */
  #madeFor: Entry["plane"] | Entry["diagram"];

  #placed: State["placed"];
  readonly gestures: Gestures;

  /** The other panels know the nodes of a placed forest by its own numbers. */
  constructor(gestures: Gestures) {
    const own = (node: number | undefined): number | undefined =>
      node === undefined || !this.#placed ? node : this.#placed.ownNode(node);
    this.gestures = {
      ...gestures,
      pick: (node) => gestures.pick(own(node)),
      look: (look, announce) => {
        const node = own(look?.node);
        gestures.look(node === undefined ? undefined : { ...look, node }, announce);
      },
    };
  }

  /** Chooses the pictures for a state's game. */
  prepare({ run, placed }: State, editing: BoardPicture["editing"], hasAside: boolean): void {
    const { plane, diagram, aside } = CATALOG[run.format];
    const { gestures } = this;
    this.#placed = placed;
    if ((plane ?? diagram) !== this.#madeFor) {
      this.#madeFor = plane ?? diagram;
      this.#board = plane && new BoardPicture(gestures, plane);
      this.#main = this.#board ?? (diagram && new PlainPicture(gestures, diagram, titleOf));
      this.#aside = aside && new PlainPicture(gestures, aside);
    }
    this.pictures = [this.#main ?? [], (hasAside && this.#aside) || []].flat();
    if (this.#board) this.#board.editing = editing;
  }

  /** What the user has brought into view, if they have moved the camera. */
  get chosenArea(): Bounds | undefined {
    return this.#board && this.#board.camera.mode !== "auto" ? this.#board.camera.seen : undefined;
  }

  /** Brings the next position's move into view. */
  reveal(): void {
    this.#board?.camera.reveal();
  }

  seek(node: number): void {
    if (this.#board && !this.#placed && !this.#board.element.matches(":hover, :focus-within")) this.#board.seek(node);
  }

  /** The camera's buttons. A `bare` figure has one, which goes between the whole board and the play. */
  #cameraButtons({ words }: State, board: BoardPicture, isBare: boolean): unknown {
    const labels = { in: words.zoomIn, out: words.zoomOut, fit: words.fit, follow: words.follow };
    const { mode } = board.camera;
    const commands = isBare
      ? ([mode === "free" ? "follow" : "fit"] as const)
      : (["in", "out", "fit", "follow"] as const);
    return html`<div class="segments">${commands.map((command) => {
      const pressed = command === "follow" && !isBare ? mode === "follow" : undefined;
      return button(labels[command], () => board.command(command), { pressed }, command);
    })}</div>`;
  }

  /** A `lead` takes the place of the title, so that it covers no point and moves none. */
  render(state: State, footer: unknown = nothing, lead: unknown = nothing, isBare = false): unknown {
    const { words, run, placed } = state;
    const board = this.#board?.hasCamera ? this.#board : undefined;
    return html`<section class="card board ${run.game} ${this.pictures.length > 1 ? "with-aside" : ""}" part="board">
      <header class=${board ? (isBare ? "corner" : "") : "plain"}>
        ${lead === nothing ? html`<b>${placed ? words.program.onBoard : words.panels.board}</b>` : lead}
        <span class="legend">${(placed ? placed.legend : CATALOG[run.format].legend?.(state))?.map(legendItem)}</span>
        ${board ? this.#cameraButtons(state, board, isBare) : nothing}
      </header>
      <div class="pictures">${this.pictures.map(({ element }) => element)}</div>
      ${footer}
    </section>`;
  }
}
