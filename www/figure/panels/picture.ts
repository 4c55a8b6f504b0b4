import { LivePainter } from "../paint/live.js";
import { lengthOf } from "../scene/beats.js";
import { round, type Size } from "../scene/geometry.js";
import { Motion } from "../scene/motion.js";
import type { Scene, Stage } from "../scene/scene.js";
import type { Shapes } from "../scene/shapes.js";
import type { State } from "../scene/state.js";
import type { Gestures } from "./gestures.js";
import { Joining } from "./joining.js";
import { LIVE_THEME } from "./theme.js";

const USUAL_FONT_SIZE = 13;
/** A narrower box, as in a tab that is sliding shut, has no room for anything inside its margins. */
const LEAST_WIDTH = 32;

/** A length in a scene's units, for a style. */
export const inEms = (length: number): string => `${length / USUAL_FONT_SIZE}em`;

export function nodeAt(event: Event): number | undefined {
  const node = (event.target as Element).closest("[data-node]")?.getAttribute("data-node");
  return node ? Number(node) : undefined;
}

/** A scene in the page. It fills its box, redraws itself while anything glides, and lets its nodes be looked at. */
export abstract class Picture<S extends Scene = Scene> {
  readonly element = document.createElement("div");
  /** In the scene's units, which are pixels where the figure's type has its usual size. */
  size: Size = [0, 0];
  /** Pixels to a unit. A picture grows with the type around it, as on a large screen or a projector. */
  zoom = 1;
  protected time = new Motion();
  /** Set before the first scene is laid out. */
  protected state!: State;
  /** The scene on screen. */
  scene: S | undefined;
  protected readonly joining: Joining;
  readonly #painter = new LivePainter(this.element);
  #isStale = true;
  /** How long a change may take to glide, in milliseconds. */
  #glide = 0;
  #isRewinding = false;
  #frame = 0;
  #hovered: number | undefined;
  readonly #resizes = new ResizeObserver(() => {
    if (!this.#measure()) return;
    this.draw(true);
    // Later, since the controls may change the picture's size again.
    requestAnimationFrame(() => this.gestures.changed());
  });

  constructor(protected readonly gestures: Gestures) {
    const { element } = this;
    element.className = "picture";
    this.#resizes.observe(element);
    this.joining = new Joining(this, gestures, () => this.draw());
    element.addEventListener("pointermove", (event) => event.pointerType !== "touch" && this.#hover(nodeAt(event)));
    element.addEventListener("pointerleave", () => this.#hover(undefined));
    element.addEventListener("focusout", () => gestures.look(undefined));
    // The first click of a double one may change what lies under the second.
    element.addEventListener("click", (event) => event.detail > 1 || this.click(event));
    element.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.isLive && this.key(event.key)) {
        event.preventDefault();
        event.stopPropagation();
      }
    });
  }

  /** Brings the picture's own view, such as its camera, up to date with a new state or size. */
  protected update(): void {}

  protected abstract layOut(stage: Stage): S;

  /** What is drawn over the scene, and is no part of an export. */
  protected overlay(): Shapes {
    return undefined;
  }

  /** Read out by screen readers. Without one the picture is not a stop for the keyboard. */
  protected abstract get title(): string | undefined;

  protected get isLive(): boolean {
    return this.state !== undefined && !this.state.run.isFreed;
  }

  /** Takes a state, unseen, as the one that the next change starts from. */
  prime(state: State): void {
    this.state = state;
    this.time = new Motion();
    if (!this.#hasRoom) return;
    this.update();
    this.layOut({ state, size: this.size, theme: LIVE_THEME }).shapesAt(this.time);
  }

  /** With `progress`, from 0 to 1, the change is held so far through. */
  show(state: State, glide: number, progress?: number): void {
    const isNewGame = this.state?.run.game !== state.run.game;
    const advance =
      this.state?.run === state.run ? state.move - this.state.move || state.focus.done - this.state.focus.done : 1;
    if (advance) this.#isRewinding = advance < 0;
    this.state = state;
    this.#glide = progress === 1 ? 0 : glide;
    this.time.hold(progress !== undefined && progress < 1 ? progress * lengthOf(state) : undefined, performance.now());
    this.#isStale = true;
    if (!this.size[0]) this.#measure();
    this.draw(isNewGame);
  }

  /** Does the part of a first draw that comes before the scene, such as laying a graph out. */
  prepare(state: State): void {
    this.state = state;
    this.#measure();
    if (this.#hasRoom) this.update();
  }

  get #hasRoom(): boolean {
    return this.size[0] >= LEAST_WIDTH && this.size[1] > 0;
  }

  #measure(): boolean {
    const { clientWidth, clientHeight } = this.element;
    this.zoom = Number.parseFloat(getComputedStyle(this.element).fontSize) / USUAL_FONT_SIZE || 1;
    const size: Size = [round(clientWidth / this.zoom), round(clientHeight / this.zoom)];
    const hasChanged = `${size}` !== `${this.size}`;
    this.size = size;
    this.#isStale ||= hasChanged;
    return hasChanged;
  }

  /** Draws again after a change of the picture's own, such as a turned page. */
  protected refresh(): void {
    this.#isStale = true;
    this.draw();
  }

  protected draw(atOnce = false): void {
    cancelAnimationFrame(this.#frame);
    if (!this.isLive || !this.#hasRoom) return;
    if (this.#isStale) {
      this.update();
      this.scene = this.layOut({ state: this.state, size: this.size, theme: LIVE_THEME });
      this.#isStale = false;
    }
    this.time.begin(performance.now(), atOnce ? 0 : this.#glide, this.#isRewinding);
    const title = this.title && this.gestures.canJoin() ? `${this.title} ${this.state.words.hand.keys}` : this.title;
    const shapes = [this.scene?.shapesAt(this.time), this.overlay(), this.joining.shapes];
    this.#painter.paint(shapes, this.size, this.zoom, title);
    if (this.time.isMoving) this.#frame = requestAnimationFrame(() => this.draw());
  }

  #hover(node: number | undefined): void {
    if (node === this.#hovered || this.joining.isActive) return;
    this.#hovered = node;
    this.gestures.look(node === undefined ? undefined : { node, from: this });
  }

  protected click(event: MouseEvent): void {
    this.gestures.pick(nodeAt(event));
  }

  isDrawn(node: number): boolean {
    return this.element.querySelector(`[data-node="${node}"]`) !== null;
  }

  /** The node to look at next, among those drawn. */
  protected neighbour(node: number | undefined, direction: number): number | undefined {
    const drawn = [...this.element.querySelectorAll<SVGElement>("[data-node]")].map(({ dataset }) =>
      Number(dataset.node),
    );
    const nodes = [...new Set(drawn)].sort((a, b) => a - b);
    const index = nodes.indexOf(node ?? -1);
    return index < 0 ? nodes.at(direction > 0 ? 0 : -1) : nodes.at((index + direction) % nodes.length);
  }

  /** Returns whether the key was used. */
  protected key(key: string): boolean {
    const looked = this.state.looked?.node;
    if (key === "ArrowDown" || key === "ArrowUp") {
      const node = this.neighbour(looked, key === "ArrowDown" ? 1 : -1);
      this.gestures.look(node === undefined ? undefined : { node, from: this }, true);
    } else if (key === "Enter") {
      this.gestures.pick(looked);
    } else if (key.toLowerCase() === "u" && this.gestures.canJoin()) {
      this.gestures.takeUp(looked);
    } else if (key === "Escape" && this.gestures.canJoin() && this.state.picks.size) {
      this.gestures.takeUp(undefined);
    } else {
      return false;
    }
    return true;
  }
}

/** A picture with no view of its own. */
export class PlainPicture extends Picture {
  constructor(
    gestures: Gestures,
    readonly sceneOf: (stage: Stage) => Scene,
    readonly titleOf?: (state: State) => string,
  ) {
    super(gestures);
  }

  protected layOut(stage: Stage): Scene {
    return this.sceneOf(stage);
  }

  protected get title(): string | undefined {
    return this.titleOf?.(this.state);
  }
}
