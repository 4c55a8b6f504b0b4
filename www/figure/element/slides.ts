// What a figure needs to know of a reveal.js deck.

import { parentOf } from "./page-look.js";

const LEAST_ROOM = 120;
const PAGE_MARGIN = 14;

export const slideOf = (host: Element): HTMLElement | null => host.closest(".slides section");

/** Under `?print-pdf` the deck has no height. Each slide gets a page, and the body is one page high. */
function heightUnder(slide: HTMLElement): number {
  const isPrinted = document.documentElement.classList.contains("print-pdf");
  return isPrinted ? document.body.clientHeight - PAGE_MARGIN : (slide.closest(".slides") as HTMLElement).clientHeight;
}

/** What a slide has left for a figure, under and over its other content. */
export function roomOnSlide(host: HTMLElement): number {
  const slide = slideOf(host);
  if (!slide?.offsetHeight) return Number.POSITIVE_INFINITY;
  const taken = Math.max(0, slide.offsetTop) + slide.scrollHeight - host.offsetHeight;
  return Math.max(LEAST_ROOM, heightUnder(slide) - taken);
}

/** A slide that is yet to fade in, or a fragment of one, lies in the view and is not seen. */
export function isShown(host: Element): boolean {
  for (let above: Element | null | undefined = host; above; above = parentOf(above))
    if (getComputedStyle(above).opacity === "0") return false;
  return getComputedStyle(host).visibility === "visible";
}
