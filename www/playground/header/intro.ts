// The first minute: a line on what the game is, over the figure's `intro` layout.

import { html, nothing } from "lit-html";
import type { UnionFindElement } from "rootward";
import { recall, store } from "../../figure/support/preferences.js";
import type { playground } from "../locales/en.js";

const KEY = "rootward.layout";
/** Each of these needs the full layout. */
const TOOLS = ["editing", "compare", "quiz", "mistake"];

/** What the tabs open: each example a move or two before what it is there to show. A first visit opens the first. */
export const TOUR = [
  { tab: "grid", example: "first-loop", move: 4 },
  { tab: "go", example: "first-capture", move: 5 },
  { tab: "compression", example: "chain", move: 7 },
] as const;

export const isIntro = (figure: UnionFindElement): boolean => figure.getAttribute("layout") === "intro";

/** Someone who came before there was an intro has stored something, and finds the page as they left it. */
export const wantsIntro = (hasStored: boolean): boolean => (recall(KEY) ?? (hasStored ? "full" : "intro")) === "intro";

export function enterIntro(figure: UnionFindElement): void {
  for (const name of TOOLS) figure.removeAttribute(name);
  figure.setAttribute("layout", "intro");
}

export function leaveIntro(figure: UnionFindElement): void {
  if (isIntro(figure)) figure.setAttribute("layout", "full");
}

/** The tools open when one is used, and stay open on later visits. */
export function rememberLayout(figure: UnionFindElement): void {
  const changes = new MutationObserver((records) => {
    if (TOOLS.some((name) => figure.hasAttribute(name))) leaveIntro(figure);
    if (records.some(({ attributeName }) => attributeName === "layout")) store(KEY, isIntro(figure) ? "intro" : "full");
  });
  changes.observe(figure, { attributeFilter: ["layout", ...TOOLS] });
}

export function pitch(figure: UnionFindElement, words: typeof playground): unknown {
  const game = isIntro(figure) && figure.run?.game;
  return game && game !== "program"
    ? html`<h2>${words.pitches[game][0]}</h2><p>${words.pitches[game][1]}</p>`
    : nothing;
}
