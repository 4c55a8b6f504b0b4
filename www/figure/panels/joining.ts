// Dragging one node onto another.

import { arrow, arrowGlyph } from "../scene/arrows.js";
import { distance, type Spot } from "../scene/geometry.js";
import type { Shapes } from "../scene/shapes.js";
import { localSpot, SLOP, type Surface } from "./dragging.js";
import type { Gestures } from "./gestures.js";
import { LIVE_THEME } from "./theme.js";

/** In a scene's units. A finger hides what it is over, so a node is hit from this far outside it. */
const REACH = 14;

interface DrawnNode {
  node: number;
  centre: Spot;
  radius: number;
}

function nodeNear(picture: Surface, spot: Spot): DrawnNode | undefined {
  const drawn = [...picture.element.querySelectorAll<SVGElement>("[data-node]")].map((glyph) => {
    const { left, top, width, height } = glyph.getBoundingClientRect();
    const centre = localSpot(picture, { clientX: left + width / 2, clientY: top + height / 2 });
    return { node: Number(glyph.dataset.node), centre, radius: width / picture.zoom / 2 };
  });
  const gapTo = ({ centre, radius }: DrawnNode): number => distance(centre, spot) - radius;
  return drawn.filter((each) => gapTo(each) <= REACH).sort((a, b) => gapTo(a) - gapTo(b))[0];
}

export class Joining {
  #from: DrawnNode | undefined;
  /** Where the drag has got to, once it is one. */
  #tip: Spot | undefined;
  #onto: DrawnNode | undefined;
  #hasDragged = false;

  constructor(picture: Surface, gestures: Gestures, redraw: () => void) {
    const { element } = picture;
    element.addEventListener("pointerdown", (event) => {
      const isOnNode =
        gestures.canJoin() && event.isPrimary && !event.button && (event.target as Element).closest("[data-node]");
      this.#hasDragged = false;
      this.#from = isOnNode ? nodeNear(picture, localSpot(picture, event)) : undefined;
      if (!this.#from) return;
      // A slide deck would take the drag for a swipe.
      event.stopPropagation();
      // A finger points by resting on a node.
      gestures.look({ node: this.#from.node, from: picture });
    });
    element.addEventListener("pointermove", (event) => {
      const spot = this.#from && localSpot(picture, event);
      if (!this.#from || !spot || (!this.#tip && distance(spot, this.#from.centre) < this.#from.radius + SLOP)) return;
      element.setPointerCapture(event.pointerId);
      const near = nodeNear(picture, spot);
      this.#onto = near?.node === this.#from.node ? undefined : near;
      this.#tip = spot;
      redraw();
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
      element.addEventListener(type, () => {
        if (!this.#from) return;
        const pair = type === "pointerup" && this.#onto && ([this.#from.node, this.#onto.node] as const);
        this.#hasDragged = Boolean(this.#tip);
        this.#from = undefined;
        this.#tip = undefined;
        this.#onto = undefined;
        gestures.look(undefined);
        if (pair) gestures.join(...pair);
        redraw();
      });
    }
    element.addEventListener("click", (event) => this.#hasDragged && event.stopImmediatePropagation(), true);
    // The page still scrolls under a finger that has come down beside the nodes.
    element.addEventListener("touchmove", (event) => this.#from && event.preventDefault(), { passive: false });
  }

  /** Whether a node is being pressed or dragged. */
  get isActive(): boolean {
    return this.#from !== undefined;
  }

  /** The pointer that the drag would make. */
  get shapes(): Shapes {
    if (!this.#from || !this.#tip) return undefined;
    const { centre, radius } = this.#from;
    const shape = arrow(centre, this.#onto?.centre ?? this.#tip, 0, [radius, radius], 2);
    return arrowGlyph(shape, {
      role: "joining",
      color: LIVE_THEME.accent,
      width: 2.5,
      dash: this.#onto ? undefined : [2, 6],
    });
  }
}
