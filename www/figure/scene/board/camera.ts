import { clamp } from "../../support/numbers.js";
import type { Spot } from "../geometry.js";

/** Left, top, right and bottom, in board units. */
export type Bounds = [number, number, number, number];

/** The board point at the middle of the panel, and pixels to a board unit. */
export interface View {
  x: number;
  y: number;
  scale: number;
  /** In board units, the width and the height that are shown, where those end between two rows of stones. */
  cutout?: Spot;
}

const LARGEST_SCALE = 130;
/** Nobody could see where a crop falls among smaller cells than this. */
const LEAST_CELL = 8;
/** Below this, nodes are too small to label. */
export const LEGIBLE_SCALE = 24;

export function boundsOf(spots: Iterable<Spot>, margin: number): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of spots) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return [left - margin, top - margin, right + margin, bottom + margin];
}

export const overlap = (a: Bounds, b: Bounds): Bounds => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
  Math.min(a[2], b[2]),
  Math.min(a[3], b[3]),
];

export function fitting([left, top, right, bottom]: Bounds, [width, height]: Spot, largest = LARGEST_SCALE): View {
  const scale = Math.min(width / (right - left), height / (bottom - top), largest);
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/** What the camera has to work with at one position. */
export interface Subject {
  size: Spot;
  board: Bounds;
  /** The current move, the loop that it closes, or the stones that it takes. */
  action: Bounds | undefined;
  /** The current move alone. */
  operands: Bounds | undefined;
  /** Differs from one position to the next. */
  position: string;
  /** Whether the action is one that must be seen, wherever the camera has been put. */
  isClimax: boolean;
  /** Whether the action matters more than the whole, if both cannot be legible. */
  isCloseUp: boolean;
  /** The least scale at which the whole board will do. */
  legible: number;
  /** A scale at which labels can be read. */
  readable: number;
  /** Its nodes fill their cells, so a crop must fall between them. */
  hasCells: boolean;
}

/**
 * Until it is touched the camera shows the whole board, and goes closer only for a loop, a capture, a graph or
 * a sparse board that would be too small to read. Then it either follows the current move or stays where it was put.
 */
export class Camera {
  mode: "auto" | "follow" | "free" = "auto";
  view: View = { x: 0, y: 0, scale: 1 };
  /** While it is held, a camera that moves by itself stays where it is. */
  isHeld = false;
  #scale = 1;
  /** The position at which the user last zoomed. Their scale holds there, even if the action no longer fits. */
  #zoomedAt: string | undefined;
  #isToReveal = false;
  #subject: Subject | undefined;

  get #whole(): View {
    return this.#subject ? fitting(this.#subject.board, this.#subject.size) : this.view;
  }

  get isWholeLegible(): boolean {
    return this.#whole.scale >= (this.#subject?.legible ?? LEGIBLE_SCALE);
  }

  /** The part of the board that is in view. */
  get seen(): Bounds | undefined {
    if (!this.#subject) return undefined;
    const { x, y, scale } = this.view;
    const { size, board } = this.#subject;
    const [across, down] = [size[0] / 2 / scale, size[1] / 2 / scale];
    return overlap([x - across, y - down, x + across, y + down], board);
  }

  aim(subject: Subject): void {
    const { action, operands, isCloseUp, readable, position, isClimax } = subject;
    const isToReveal = this.#isToReveal || (isClimax && position !== this.#subject?.position);
    this.#subject = subject;
    this.#isToReveal = false;
    if (position !== this.#zoomedAt) this.#zoomedAt = undefined;
    if (this.isHeld) return;
    if (this.mode === "follow" && this.#zoomedAt && operands) this.#centreOn(operands);
    else if (this.mode === "follow" && action) this.#keepInView(action, this.#scale);
    else if (this.mode === "free" && action && isToReveal) this.#keepInView(action, this.view.scale);
    if (this.mode !== "auto") return;
    const isSparse = this.#whole.scale < 0.1;
    if (action && !this.isWholeLegible && (isCloseUp || isSparse)) this.#keepInView(action, readable);
    else this.view = this.#whole;
  }

  /** Brings the next position's action into view, wherever the camera has been put. */
  reveal(): void {
    this.#isToReveal = true;
    this.#zoomedAt = undefined;
  }

  #centreOn([left, top, right, bottom]: Bounds): void {
    this.#put({ x: (left + right) / 2, y: (top + bottom) / 2, scale: this.#scale }, true);
  }

  /** Moves only when it must, so that nearby moves do not shake the board. */
  #keepInView(action: Bounds, scale: number): void {
    const { size } = this.#subject as Subject;
    const framed = fitting(action, size, scale);
    const { x, y, cutout = [] } = this.view;
    // The action has a margin of a whole cell, and half of that is enough.
    const reachOf = (axis: 0 | 1): number => Math.min(size[axis] / scale, (cutout[axis] ?? Infinity) + 1) / 2;
    const [reachX, reachY] = [reachOf(0), reachOf(1)];
    const isInView =
      action[0] >= x - reachX && action[2] <= x + reachX && action[1] >= y - reachY && action[3] <= y + reachY;
    if (!isInView || this.view.scale !== scale)
      this.#put(framed.scale < this.#whole.scale ? this.#whole : framed, true);
  }

  /** Keeps some of the board in sight or, when `tight`, as much as can be. */
  #put({ x, y, scale }: View, tight = false): void {
    const { board, size, hasCells } = this.#subject as Subject;
    const along = (value: number, axis: 0 | 1): [middle: number, shown: number] => {
      const low = board[axis];
      const high = board[axis + 2] as number;
      const length = size[axis] / scale;
      const inset = tight ? Math.min(length, high - low) / 2 : 0;
      if (!tight || !hasCells || length >= high - low || scale < LEAST_CELL)
        return [clamp(value, low + inset, high - inset), Infinity];
      const cells = Math.max(Math.floor(length), 1);
      const first = clamp(Math.round(value + (1 - cells) / 2), Math.ceil(low), Math.floor(high) + 1 - cells);
      return [first + (cells - 1) / 2, cells];
    };
    const [middleX, across] = along(x, 0);
    const [middleY, down] = along(y, 1);
    this.view = { x: middleX, y: middleY, scale, cutout: [across, down] };
  }

  #limited(scale: number): number {
    return clamp(scale, this.#whole.scale / 2, LARGEST_SCALE);
  }

  fit(): void {
    this.mode = this.isWholeLegible ? "auto" : "free";
    this.view = this.#whole;
  }

  toggleFollow(): void {
    this.#zoomedAt = undefined;
    this.mode = this.mode === "follow" ? "free" : "follow";
    this.#scale = Math.max(this.view.scale, this.#subject?.readable ?? 0);
  }

  zoom(factor: number): void {
    this.#scale = this.#limited(this.view.scale * factor);
    this.#zoomedAt = this.#subject?.position;
    this.isHeld = false;
    if (this.mode === "auto") this.mode = "follow";
    this.#put({ ...this.view, scale: this.#scale });
  }

  /** Drags the board by pixels, and scales it about a point given in pixels from the middle. */
  drag([dx, dy]: Spot, factor = 1, [aboutX, aboutY]: Spot = [0, 0]): void {
    const { x, y, scale: old } = this.view;
    const scale = this.#limited(old * factor);
    this.mode = "free";
    this.#put({ x: x + (aboutX - dx) / old - aboutX / scale, y: y + (aboutY - dy) / old - aboutY / scale, scale });
  }

  /** Goes close to a point. */
  visit([x, y]: Spot): void {
    this.mode = "free";
    this.#put({ x, y, scale: Math.max(this.view.scale, this.#subject?.readable ?? 0) }, true);
  }
}
