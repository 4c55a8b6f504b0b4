import { BoardScene, labelledForBoard, subjectOf } from "../../scene/board/board.js";
import { Camera } from "../../scene/board/camera.js";
import type { Offer, Plane } from "../../scene/board/plane.js";
import { distance, type Size, type Spot } from "../../scene/geometry.js";
import type { Stage } from "../../scene/scene.js";
import type { Shapes } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";
import { localSpot, onDrag } from "../dragging.js";
import type { Gestures } from "../gestures.js";
import { nodeAt, Picture } from "../picture.js";

export type CameraCommand = "in" | "out" | "fit" | "follow";

const COMMANDS: Record<string, CameraCommand> = { "+": "in", "=": "in", "-": "out", 0: "fit", f: "follow" };
const PANS: Record<string, Spot> = { a: [1, 0], d: [-1, 0], w: [0, 1], s: [0, -1] };
/** After a move is clicked, the board holds still for this long, and then until a mouse has gone this far. */
const HOLD_MS = 600;
const HOLD_PIXELS = 12;

/** A game's plane with a camera that the user can move, and moves that they can make by clicking. */
export class BoardPicture extends Picture<BoardScene> {
  readonly camera = new Camera();
  /** An editable board keeps its size while it takes no move, as during a question. */
  editing = { isEditable: false, canPlay: false };
  #plane!: Plane;
  #labelled!: State;
  #pointer: Spot | undefined;
  #offer: Offer | undefined;
  /** A dragged board stays under the finger, and does not glide after it. */
  #wasDragged = false;
  #hold: AbortController | undefined;
  /** Of the last press. Safari's click does not say what has made it. */
  #pointerType = "";
  #sought: number | undefined;

  constructor(
    gestures: Gestures,
    readonly planeOf: (state: State, isEditable: boolean, size: Size) => Plane,
  ) {
    super(gestures);
    const { element, camera } = this;
    onDrag(
      this,
      () => this.isLive && this.hasCamera && !this.joining.isActive,
      (by, factor, [x, y]) => {
        const [middleX, middleY] = this.scene?.middle ?? [x, y];
        camera.drag(by, factor, [x - middleX, y - middleY]);
        this.#wasDragged = true;
        gestures.changed();
      },
    );
    element.addEventListener(
      "pointermove",
      (event) => event.pointerType !== "touch" && this.#hover(this.#freeSpotOf(event)),
    );
    element.addEventListener("pointerleave", () => this.#hover(undefined));
    element.addEventListener("pointerdown", ({ pointerType }) => {
      this.#pointerType = pointerType;
      // The board must not move between a finger's coming down and its click.
      if (pointerType !== "mouse" && this.camera.isHeld) this.#holdUntil((signal) => this.#fingerLifted(signal));
    });
  }

  /** On an endless board, a player may want to pan past what is there. */
  get hasCamera(): boolean {
    const mayPan = this.editing.isEditable && this.#plane?.isEndless && !this.state.display.isForNewcomer;
    return this.camera.mode !== "auto" || !this.camera.isWholeLegible || Boolean(mayPan);
  }

  protected get title(): string {
    const { words } = this.state;
    return `${words.panels.board}. ${words.pictureKeys} ${words.cameraKeys}`;
  }

  override show(state: State, glide: number, progress?: number): void {
    const isNewBoard = `${this.state?.facts.extent}` !== `${state.facts.extent}` && this.state?.run !== state.run;
    if (isNewBoard) this.camera.mode = "auto";
    if (this.state?.run !== state.run) this.#letGo();
    this.#offer = undefined;
    super.show(state, this.#wasDragged ? 0 : glide, progress);
    this.#wasDragged = false;
    this.#hover(this.#pointer);
  }

  /** A pointer that rests keeps its offer while the picture changes under it. */
  #hover(pointer: Spot | undefined): void {
    this.#pointer = pointer;
    this.#setOffer(this.#offerAt(pointer));
  }

  command(command: CameraCommand): void {
    if (command === "fit") this.camera.fit();
    else if (command === "follow") this.camera.toggleFollow();
    else this.camera.zoom(command === "in" ? 2 : 0.5);
    this.gestures.changed();
  }

  /** Brings a node that was picked in another panel into view. */
  seek(node: number): void {
    this.#sought = node;
  }

  protected override update(): void {
    const { camera } = this;
    this.#labelled = labelledForBoard(this.state, this.size);
    this.#plane = this.planeOf(this.#labelled, this.editing.isEditable, this.size);
    camera.aim(subjectOf(this.#labelled, this.size, this.#plane));
    if (this.#sought !== undefined && !camera.isWholeLegible) camera.visit(this.#plane.spotOf(this.#sought));
    this.#sought = undefined;
    this.element.classList.toggle("zoomed", camera.mode !== "auto");
  }

  protected layOut(stage: Stage): BoardScene {
    return new BoardScene({ ...stage, state: this.#labelled }, this.#plane, this.camera.view);
  }

  protected override overlay(): Shapes {
    return this.#offer && this.scene?.previewAt(this.time, this.#offer);
  }

  protected override key(key: string): boolean {
    const command = COMMANDS[key];
    const pan = PANS[key];
    if (command) {
      this.command(command);
    } else if (pan) {
      this.camera.drag([(pan[0] * this.size[0]) / 4, (pan[1] * this.size[1]) / 4]);
      this.gestures.changed();
    }
    return Boolean(command ?? pan) || super.key(key);
  }

  protected override click(event: MouseEvent): void {
    const offer = this.#offerAt(this.#freeSpotOf(event));
    const node = nodeAt(event);
    const distant = this.scene?.distantSpotAt(localSpot(this, event));
    if (offer) {
      this.#holdUntil((signal) => {
        const paused = new Promise((resolve) => setTimeout(resolve, HOLD_MS));
        // A finger has left by the time that it clicks.
        return Promise.all([paused, this.#pointerType === "mouse" && this.#mouseGone(event, signal)]);
      });
      this.gestures.play(offer.words);
    } else {
      super.click(event);
    }
    if (distant && (node !== undefined || this.editing.isEditable)) {
      this.camera.visit(node === undefined ? distant : this.#plane.spotOf(node));
      this.gestures.changed();
    }
  }

  /** A move may make the board grow, which would put another point under the pointer. */
  #holdUntil(isOver: (signal: AbortSignal) => Promise<unknown>): void {
    this.#hold?.abort();
    this.#hold = new AbortController();
    this.camera.isHeld = true;
    const { signal } = this.#hold;
    isOver(signal).then(() => {
      if (signal.aborted) return;
      this.#letGo();
      this.gestures.changed();
    });
  }

  #mouseGone({ clientX, clientY }: MouseEvent, signal: AbortSignal): Promise<void> {
    const isFar = (event: PointerEvent): boolean =>
      distance([clientX, clientY], [event.clientX, event.clientY]) > HOLD_PIXELS;
    return new Promise((resolve) => {
      this.element.addEventListener("pointermove", (event) => isFar(event) && resolve(), { signal });
      this.element.addEventListener("pointerleave", () => resolve(), { signal });
      this.element.ownerDocument.addEventListener("keydown", () => resolve(), { signal, capture: true });
    });
  }

  /** It waits for the click that may follow. */
  #fingerLifted(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) =>
      this.element.addEventListener("pointerleave", () => setTimeout(resolve, HOLD_MS), { signal }),
    );
  }

  #letGo(): void {
    this.#hold?.abort();
    this.camera.isHeld = false;
  }

  /** Undefined over a node. */
  #freeSpotOf(event: MouseEvent): Spot | undefined {
    return nodeAt(event) === undefined ? localSpot(this, event) : undefined;
  }

  #offerAt(spot: Spot | undefined): Offer | undefined {
    const canPlay = this.isLive && this.editing.isEditable && this.editing.canPlay;
    return canPlay && spot ? this.scene?.offerAt(this.time, spot) : undefined;
  }

  #setOffer(offer: Offer | undefined): void {
    if (offer?.words === this.#offer?.words) return;
    this.#offer = offer;
    this.element.classList.toggle("offering", Boolean(offer));
    this.draw();
  }
}
