import type { UnionFindElement } from "rootward";
import { recall, store } from "../../figure/support/preferences.js";

const PANELS_KEY = "rootward.presented-panels";

export const isPresenting = (figure: UnionFindElement): boolean => figure.getAttribute("layout") === "present";

/** Where the browser has no full screen to give, the figure still fills the window. */
export function startPresenting(figure: UnionFindElement): void {
  const panels = recall(PANELS_KEY);
  if (panels) figure.setAttribute("panels", panels);
  figure.removeAttribute("editing");
  figure.setAttribute("layout", "present");
  figure.requestFullscreen?.().catch(() => undefined);
}

/** The panels that the teacher picked are kept for the next time. */
export function stopPresenting(figure: UnionFindElement): void {
  if (!isPresenting(figure)) return;
  const panels = figure.getAttribute("panels");
  if (panels) store(PANELS_KEY, panels);
  figure.removeAttribute("panels");
  figure.setAttribute("layout", "full");
  if (document.fullscreenElement) document.exitFullscreen();
}
