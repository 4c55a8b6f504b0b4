import { html, nothing, render } from "lit-html";
import { Motion } from "./motion.js";
import type { Look, Scene } from "./scene.js";

/** What a picture can ask of its owner. Looking changes nothing. */
export interface Gestures {
  look(look: Look | undefined, announce?: boolean): void;
  pick(node: number | undefined): void;
  /** Plays a move given in the format's own words. */
  play(words: string): void;
  /** Says that the picture has changed by itself, in a way that the controls around it may show. */
  changed(): void;
}

export function nodeAt(event: Event): number | undefined {
  const node = (event.target as Element).closest("[data-node]")?.getAttribute("data-node");
  return node ? Number(node) : undefined;
}

/** An SVG that fills its box, redraws itself while anything in it glides, and lets its nodes be looked at. */
export abstract class Picture {
  readonly element = document.createElement("div");
  protected readonly motion = new Motion();
  /** A raster that lies under the SVG. */
  protected canvas: HTMLCanvasElement | undefined;
  protected width = 0;
  protected height = 0;
  /** Set before the first `paint`. */
  protected scene!: Scene;
  #isStale = true;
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
    element.addEventListener("pointermove", (event) => event.pointerType !== "touch" && this.#hover(nodeAt(event)));
    element.addEventListener("pointerleave", () => this.#hover(undefined));
    element.addEventListener("focusout", () => gestures.look(undefined));
    element.addEventListener("click", (event) => this.click(event));
    element.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.isLive && this.key(event.key)) {
        event.preventDefault();
        event.stopPropagation();
      }
    });
  }

  /** Works out what to show, once for each scene or size. */
  protected abstract arrange(): void;

  /** Draws one frame of it. */
  protected abstract paint(): unknown;

  /** Read out by screen readers. Without one the picture is not a stop for the keyboard. */
  protected abstract get title(): string | undefined;

  protected get isLive(): boolean {
    return this.scene !== undefined && !this.scene.inspector.isFreed;
  }

  show(scene: Scene): void {
    const isNewRun = this.scene?.run.game !== scene.run.game;
    [this.scene, this.#isStale] = [scene, true];
    if (!this.width) this.#measure();
    this.draw(isNewRun);
  }

  #measure(): boolean {
    const { clientWidth, clientHeight } = this.element;
    const hasChanged = clientWidth !== this.width || clientHeight !== this.height;
    [this.width, this.height] = [clientWidth, clientHeight];
    this.#isStale ||= hasChanged;
    return hasChanged;
  }

  /** Draws again after a change of the picture's own, such as a turned page. */
  protected refresh(): void {
    this.#isStale = true;
    this.draw();
  }

  draw(atOnce = false): void {
    cancelAnimationFrame(this.#frame);
    if (!this.isLive || !this.width || !this.height) return;
    if (this.#isStale) this.arrange();
    this.#isStale = false;
    this.motion.begin(atOnce ? 0 : this.scene.glide);
    const [content, { title, canvas }] = [this.paint(), this];
    render(
      html`${canvas}<svg width=${this.width} height=${this.height} role=${title ? "application" : "none"} tabindex=${title ? 0 : nothing} aria-label=${title ?? nothing}><g aria-hidden="true">${content}</g></svg>`,
      this.element,
    );
    if (this.motion.isMoving) this.#frame = requestAnimationFrame(() => this.draw());
  }

  #hover(node: number | undefined): void {
    if (node === this.#hovered) return;
    this.#hovered = node;
    this.gestures.look(node === undefined ? undefined : { node, from: this });
  }

  protected click(event: MouseEvent): void {
    this.gestures.pick(nodeAt(event));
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
    const looked = this.scene.looked?.node;
    if (key === "ArrowDown" || key === "ArrowUp") {
      const node = this.neighbour(looked, key === "ArrowDown" ? 1 : -1);
      this.gestures.look(node === undefined ? undefined : { node, from: this }, true);
    } else if (key === "Enter") {
      this.gestures.pick(looked);
    } else {
      return false;
    }
    return true;
  }

  /** The node being looked at, unless that is in this picture, which must then hold still. */
  protected get lookedElsewhere(): number | undefined {
    const { looked } = this.scene;
    return looked?.from === this ? undefined : looked?.node;
  }
}
