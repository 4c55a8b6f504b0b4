import { between, distance, type Size, type Spot } from "../scene/geometry.js";

export const SLOP = 6;

/** A picture's box, its size in its scene's units, and the pixels to one of those. */
export interface Surface {
  element: HTMLElement;
  size: Size;
  zoom: number;
}

/** Where an event is in a picture, in its scene's units. Slide decks scale their pages too. */
export function localSpot(
  { element, size }: Surface,
  { clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">,
): Spot {
  const { left, top, width } = element.getBoundingClientRect();
  const scale = size[0] / width;
  return [(clientX - left) * scale, (clientY - top) * scale];
}

/** Reports drags, pinches and Ctrl-wheel (a trackpad's pinch). The plain wheel is left to the page. */
export function onDrag(
  picture: Surface,
  canDrag: () => boolean,
  report: (by: Spot, factor: number, about: Spot) => void,
): void {
  const { element } = picture;
  const pointers = new Map<number, Spot>();
  let isDragging = false;
  const grip = (): [centre: Spot, spread: number] => {
    const [a = [0, 0], b = a] = pointers.values();
    return [between(a, b), distance(a, b) || 1];
  };
  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      isDragging = false;
    }
    if (event.button === 0) pointers.set(event.pointerId, localSpot(picture, event));
    event.stopPropagation();
  });
  element.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    const spot = localSpot(picture, event);
    if (!last || !event.buttons || (pointers.size < 2 && !canDrag()) || (!isDragging && distance(last, spot) < SLOP))
      return;
    isDragging = true;
    element.setPointerCapture(event.pointerId);
    const [from, spread] = grip();
    pointers.set(event.pointerId, spot);
    const [to, newSpread] = grip();
    report([to[0] - from[0], to[1] - from[1]], newSpread / spread, to);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    element.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  element.addEventListener("click", (event) => isDragging && event.stopImmediatePropagation(), true);
  element.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      report([0, 0], 1.01 ** -Math.max(-40, Math.min(event.deltaY, 40)), localSpot(picture, event));
    },
    { passive: false },
  );
}
