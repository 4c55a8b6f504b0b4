// Plain links that drive a figure.

import { readLink } from "../player/link-address.js";
import { isMotionReduced } from "../support/browser.js";

export const PLAY_TO: unique symbol = Symbol("play to");

type Figure = HTMLElement & { ready: Promise<void>; [PLAY_TO](at: string): void };

interface Order {
  figure: Figure;
  at: string;
  marks: string;
}

const ONLY_AS_NEEDED: ScrollIntoViewOptions = { block: "nearest", behavior: "smooth" };

/** For a figure whose marks a link has set: those, and the author's own, which come back with the next link. */
const borrowed = new WeakMap<Figure, { linked: string; own: string | null }>();

/** Undefined for any address that is the page's own business, such as an anchor called `fn:1` or a router's path. */
function orderIn(hash: string, near: Node): Order | undefined {
  const roots = [near.getRootNode() as Document, document];
  const byId = (id: string): Element | undefined =>
    roots.map((root) => root.getElementById?.(id)).find(Boolean) ?? undefined;
  const link = readLink(hash);
  const figure = link && byId(link.id);
  return link && figure && PLAY_TO in figure && !byId(link.fragment)
    ? { ...link, figure: figure as Figure }
    : undefined;
}

function mark(figure: Figure, marks: string): void {
  const present = figure.getAttribute("mark");
  const earlier = borrowed.get(figure);
  const own = earlier?.linked === present ? earlier.own : present;
  borrowed.set(figure, { linked: marks, own });
  if (marks || own) figure.setAttribute("mark", marks || (own as string));
  else figure.removeAttribute("mark");
}

async function carryOut({ figure, at, marks }: Order, scrolling: ScrollIntoViewOptions): Promise<void> {
  figure.closest("details:not([open])")?.setAttribute("open", "");
  mark(figure, marks);
  if (at) figure[PLAY_TO](at);
  // Until it is drawn, its height is not known.
  await figure.ready;
  // A figure that is taller than the window is in view by its foot alone, so there its pictures are what must be.
  const pictures = figure.offsetHeight > innerHeight ? figure.shadowRoot?.querySelector(".stage") : undefined;
  const wanted = pictures ? { ...scrolling, block: "start" as const } : scrolling;
  (pictures ?? figure).scrollIntoView(isMotionReduced() ? { ...wanted, behavior: "instant" } : wanted);
}

function onClick(event: MouseEvent): void {
  const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
  const opensElsewhere = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || opensElsewhere) return;
  const isHere = link.getAttribute("href")?.startsWith("#") || link.href.split("#")[0] === location.href.split("#")[0];
  const order = isHere ? orderIn(link.hash, link) : undefined;
  if (!order) return;
  // The address stays as it is, since a router or a slide deck would take a new one for a page of its own.
  event.preventDefault();
  event.stopPropagation();
  carryOut(order, ONLY_AS_NEEDED);
}

/** A figure that has just come to the page goes where the page's address says. */
export function followAddress(figure: Element): void {
  const order = figure.id ? orderIn(location.hash, figure) : undefined;
  if (order?.figure === figure) carryOut(order, { block: "start" });
}

export function followLinks(): void {
  addEventListener("click", onClick, true);
  addEventListener("hashchange", () => {
    const order = orderIn(location.hash, document);
    if (order) carryOut(order, ONLY_AS_NEEDED);
  });
}
