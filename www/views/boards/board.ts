import { nothing, svg } from "lit-html";
import type { Area, Point } from "../../../build/wasm/rootward.js";
import type { NodeInfo } from "../../engine/inspector.js";
import {
  arrow,
  arrowGlyph,
  at,
  box,
  clamp,
  distance,
  markerGlyphs,
  nodeGlyph,
  path,
  pointerClasses,
  type Radii,
  radiiFor,
  textWidth,
} from "../glyphs.js";
import type { Spot } from "../motion.js";
import { type Gestures, nodeAt, Picture } from "../picture.js";
import { operandsOf, type Scene } from "../scene.js";
import { axes } from "./axes.js";
import { type Bounds, boundsOf, Camera, LEGIBLE_SCALE, type View } from "./camera.js";
import { localSpot, onDrag } from "./dragging.js";
import { Raster } from "./raster.js";

const MOST_NODES = 1500;
/** Below this, pointers cannot be told apart and a click would be a guess. */
const PLAYABLE_SCALE = 14;
const PANS: Record<string, Spot> = { a: [1, 0], d: [-1, 0], w: [0, 1], s: [0, -1] };

export const spotOfPoint = ([row, column]: Point): Spot => [column, row];

/** A move that a click at some spot would make. */
export interface Offer {
  words: string;
  preview: () => unknown;
}

/** Nodes on a plane, seen through a camera. A game adds what lies under and over them. */
export abstract class Board extends Picture {
  readonly camera = new Camera();
  editable = false;
  /** The view in this frame, and the nodes drawn in it. None are when the raster shows. */
  protected view: View = this.camera.view;
  protected infos: NodeInfo[] = [];
  protected radii: Radii = [0, 0];
  readonly #raster = new Raster();
  #offer: Offer | undefined;
  /** A dragged board stays under the finger, and does not glide after it. */
  #isHeld = false;
  #sought: number | undefined;
  #drawn: { key: unknown[]; nodes: unknown } | undefined;

  constructor(gestures: Gestures) {
    super(gestures);
    const { element, camera } = this;
    onDrag(
      element,
      () => this.isLive && this.hasCamera,
      (by, factor, [x, y]) => {
        camera.drag(by, factor, [x - this.#middle[0], y - this.#middle[1]]);
        this.#isHeld = true;
        gestures.changed();
      },
    );
    element.addEventListener(
      "pointermove",
      (event) => event.pointerType !== "touch" && this.#setOffer(this.#offerFor(event)),
    );
    element.addEventListener("pointerleave", () => this.#setOffer(undefined));
  }

  protected abstract get bounds(): Bounds;

  /** A node's radius as a share of a board unit. */
  protected abstract readonly nodeShare: number;

  protected abstract under(): unknown;

  protected over(): unknown {
    return nothing;
  }

  protected offerAt(_spot: Spot): Offer | undefined {
    return undefined;
  }

  /** Boards with rows and columns number them, and show every pointer. Others show the pointers in use. */
  protected readonly isLattice: boolean = true;

  /** A drawn graph says nothing from afar, where a lattice still shows its sets. */
  protected get isDrawing(): boolean {
    return false;
  }

  protected spotOf(node: number): Spot {
    return spotOfPoint(this.scene.inspector.latticePoint(node));
  }

  protected nodesIn(area: Area): NodeInfo[] | undefined {
    return this.scene.inspector.within(area, MOST_NODES);
  }

  get hasCamera(): boolean {
    return this.camera.mode !== "auto" || !this.camera.isWholeLegible;
  }

  protected get title(): string {
    const { words } = this.scene;
    return `${words.panels.board}. ${words.pictureKeys} ${words.cameraKeys}`;
  }

  /** The room at the left and top for the numbers of rows and columns. */
  protected get gutter(): Spot {
    return this.isLattice ? [textWidth(`${Math.ceil(this.bounds[3])}`, 11) + 14, 18] : [0, 0];
  }

  get #hasStones(): boolean {
    return this.nodeShare > 0.4;
  }

  get #middle(): Spot {
    const [left, top] = this.gutter;
    return [(this.width + left) / 2, (this.height + top) / 2];
  }

  /** Set for each frame. */
  protected toScreen = (spot: Spot): Spot => spot;

  protected toBoard([left, top]: Spot): Spot {
    const [{ x, y, scale }, middle] = [this.view, this.#middle];
    return [x + (left - middle[0]) / scale, y + (top - middle[1]) / scale];
  }

  /** The rows and columns in view, and one more on each side. */
  protected get area(): Area {
    const [[left, top], [right, bottom]] = [this.toBoard([0, 0]), this.toBoard([this.width, this.height])];
    const [, , rows, columns] = this.scene.facts.isWalled ? this.scene.facts.extent : [0, 0, 2 ** 31, 2 ** 31];
    return [
      clamp(Math.floor(top), 1, rows),
      clamp(Math.floor(left), 1, columns),
      clamp(Math.ceil(bottom), 1, rows),
      clamp(Math.ceil(right), 1, columns),
    ];
  }

  override show(scene: Scene): void {
    if (`${this.scene?.facts.extent}` !== `${scene.facts.extent}` && this.scene?.run !== scene.run)
      this.camera.mode = "auto";
    this.#offer = undefined;
    super.show(scene);
  }

  command(action: "in" | "out" | "fit" | "follow"): void {
    if (action === "fit") this.camera.fit();
    else if (action === "follow") this.camera.toggleFollow();
    else this.camera.zoom(action === "in" ? 2 : 0.5);
    this.gestures.changed();
  }

  protected override key(key: string): boolean {
    const action = ({ "+": "in", "=": "in", "-": "out", 0: "fit", f: "follow" } as const)[key];
    const pan = PANS[key];
    if (pan) this.camera.drag([(pan[0] * this.width) / 4, (pan[1] * this.height) / 4]);
    if (action) this.command(action);
    else if (pan) this.gestures.changed();
    return Boolean(action ?? pan) || super.key(key);
  }

  #offerFor(event: MouseEvent): Offer | undefined {
    const canPlay = this.isLive && this.editable && this.view.scale >= PLAYABLE_SCALE && nodeAt(event) === undefined;
    return canPlay ? this.offerAt(this.toBoard(localSpot(this.element, event))) : undefined;
  }

  #setOffer(offer: Offer | undefined): void {
    if (offer?.words === this.#offer?.words) return;
    this.#offer = offer;
    this.element.classList.toggle("offering", Boolean(offer));
    this.draw();
  }

  protected override click(event: MouseEvent): void {
    const [offer, node] = [this.#offerFor(event), nodeAt(event)];
    if (offer) this.gestures.play(offer.words);
    else super.click(event);
    if (node !== undefined && this.view.scale < 11) {
      this.camera.visit(this.spotOf(node));
    }
  }

  /** Brings a node that was picked in another panel into view. */
  seek(node: number): void {
    this.#sought = node;
  }

  protected arrange(): void {
    const { scene, camera } = this;
    const [gutterX, gutterY] = this.gutter;
    const spots = [...(scene.loop ?? operandsOf(scene))].map((node) => this.spotOf(node));
    const readable = Math.max(44, 2 * radiiFor(scene, [scene.facts.nodes - 1], 12)[0] + 22);
    camera.aim({
      size: [this.width - gutterX - 6, this.height - gutterY - 6],
      board: this.bounds,
      action: spots.length ? boundsOf(spots, 1) : undefined,
      isCloseUp: Boolean(scene.loop) || this.isDrawing,
      readable,
    });
    if (this.#sought !== undefined && !camera.isWholeLegible) camera.visit(this.spotOf(this.#sought));
    this.#sought = undefined;
    this.element.classList.toggle("zoomed", camera.mode !== "auto");
  }

  /** A camera that has far to go cuts, since everything in between would be a blur. */
  #glideCamera(): View {
    const [from, to] = [this.view, this.camera.view];
    const isFar = distance([from.x, from.y], [to.x, to.y]) * Math.max(from.scale, to.scale) > 3 * this.width;
    if (this.#isHeld || isFar || Math.abs(Math.log(to.scale / from.scale)) > 1.5) this.motion.begin(0);
    this.#isHeld = false;
    const [x, y] = this.motion.spot("camera", [to.x, to.y]);
    return { x, y, scale: this.motion.value("scale", to.scale) };
  }

  protected paint(): unknown {
    const { scene } = this;
    this.view = this.#glideCamera();
    const [{ x, y, scale }, [middleX, middleY]] = [this.view, this.#middle];
    this.toScreen = ([left, top]) => [middleX + (left - x) * scale, middleY + (top - y) * scale];
    // While only pointers glide, the nodes are the ones already drawn.
    const key = [scene, x, y, scale, this.width, this.height];
    if (key.some((part, index) => part !== this.#drawn?.key[index])) this.#drawn = { key, nodes: this.#nodes() };
    const isLegible = scale >= LEGIBLE_SCALE;
    const pointers = this.#pointers();
    return [
      this.under(),
      pointers.behind,
      this.#drawn?.nodes,
      pointers.inFront,
      isLegible ? nothing : this.#target(),
      this.over(),
      this.#offer?.preview(),
      isLegible ? markerGlyphs(scene, this.motion, (node) => this.spotOf(node), this.radii, this.toScreen) : nothing,
      this.isLattice
        ? axes(this.area, [this.width, this.height], this.gutter, this.bounds, this.toScreen, scale)
        : nothing,
    ];
  }

  #nodes(): unknown {
    const { scene, area } = this;
    const { scale } = this.view;
    const infos = this.nodesIn(area);
    this.infos = infos ?? [];
    this.canvas = infos ? undefined : this.#raster.canvas;
    const radius = clamp(scale * this.nodeShare, 3.5, this.#hasStones ? 28 : 20);
    const wide = radiiFor(
      scene,
      this.infos.slice(-40).map(({ node }) => node),
      Math.max(radius, 9),
    );
    const isLabelled = scale >= LEGIBLE_SCALE && 2 * wide[0] + (this.#hasStones ? -3 : 5) <= scale;
    this.radii = isLabelled && !this.#hasStones ? wide : [radius, radius];
    if (infos)
      return infos.map((info) => nodeGlyph(scene, info, this.toScreen(this.spotOf(info.node)), this.radii, isLabelled));
    const [from, to] = [this.toScreen([area[1] - 0.5, area[0] - 0.5]), this.toScreen([area[3] + 0.5, area[2] + 0.5])];
    this.#raster.draw(scene, area, scale, [...from, to[0] - from[0], to[1] - from[1]]);
    return nothing;
  }

  /** Pointers at rest pass behind the nodes, unless those are stones, which leave no room between them. */
  #pointers(): { behind: unknown[]; inFront: unknown[] } {
    const { scene, motion, radii, toScreen } = this;
    const { scale } = this.view;
    const curve = (from: Spot, to: Spot): ReturnType<typeof arrow> => {
      const [start, end] = [toScreen(from), toScreen(to)];
      const length = distance(start, end);
      // Stones touch, so their pointers start and end inside them.
      const rim: Radii = this.#hasStones ? [radii[0] * 0.66, radii[1] * 0.66] : radii;
      // Off the lattice, nodes lie mostly round the outside, so pointers bow inward.
      const isOutward =
        (end[0] - start[0]) * (this.height / 2 - start[1]) < (end[1] - start[1]) * (this.width / 2 - start[0]);
      const bend = Math.min(scale * 0.1 + length * 0.08, scale * 0.45);
      return arrow(start, end, isOutward && !this.isLattice ? -bend : bend, rim, 3);
    };
    const [behind, inFront]: [unknown[], unknown[]] = [[], []];
    for (const info of scale >= PLAYABLE_SCALE ? this.infos : []) {
      const className = pointerClasses(scene, info);
      const isPlain = className === "pointer";
      const [from, to] = [this.spotOf(info.node), this.spotOf(info.parent)];
      const tip = motion.spot(`tip${info.node}`, to);
      // On a full board, long pointers would only hatch it. They show when they are used or looked at.
      if (isPlain && (!this.isLattice || radii[1] < 6 || distance(from, to) > (this.infos.length > 25 ? 2.9 : 6)))
        continue;
      const ghost = info.parent === info.settledParent ? undefined : curve(from, this.spotOf(info.settledParent));
      (isPlain && !this.#hasStones ? behind : inFront).push(
        arrowGlyph(ghost, "ghost"),
        arrowGlyph(curve(from, tip), `${className} ${isPlain ? "faint" : ""}`, info),
      );
    }
    return { behind, inFront };
  }

  /** Far out, a ring says where the current move is. */
  #target(): unknown {
    const [node] = operandsOf(this.scene);
    return node === undefined ? nothing : box(this.toScreen(this.spotOf(node)), [13, 13], "target");
  }

  /** The loop that this step closes. Points closer than a pixel are dropped, as a loop may have a million. */
  protected loop(width: number, className = "loop"): unknown {
    const { loop } = this.scene;
    if (!loop) return nothing;
    const spots: Spot[] = [];
    for (const node of loop) {
      const [spot, last] = [this.toScreen(this.spotOf(node)), spots.at(-1)];
      if (!last || distance(last, spot) >= 1) spots.push(spot);
    }
    const shape = `M${spots.map(at).join(" ")}Z`;
    return svg`<g data-edges=${loop.length} opacity=${this.motion.value(`loop${this.scene.move}`, 1, 0)}>${path(shape, className, width)}</g>`;
  }
}
