import { html, nothing } from "lit-html";
import type { Run } from "../../engine/run.js";
import { GAMES } from "../../games/index.js";
import type { Context } from "../../panels/context.js";
import type { Panels } from "../../panels/panels.js";
import { type LayoutName, PANELS, type PanelName, type View } from "../../panels/view.js";
import type { Game } from "../../scene/presentation.js";
import { compactLayout } from "./compact.js";
import { fullLayout } from "./full.js";
import { inlineLayout } from "./inline.js";
import { introLayout } from "./intro.js";
import { notices, Parts } from "../../panels/parts.js";
import { presentLayout } from "./present.js";
import { programLayout } from "../../recording/panels/layout.js";

const ARRANGEMENTS: Record<LayoutName, (parts: Parts) => unknown> = {
  full: fullLayout,
  compact: compactLayout,
  inline: inlineLayout,
  present: presentLayout,
  intro: introLayout,
  program: programLayout,
};

/** The panels that show when the author has not chosen. Two forests and a table leave no room for much else. */
export function usualPanels(
  layout: LayoutName,
  game: Game | undefined,
  compared: Run | undefined,
): readonly PanelName[] {
  if (layout === "program") return ["forest", "array", "code", "narration", "timeline"];
  if (game === GAMES.recording && layout === "inline") return ["forest", "code", "narration"];
  const hasCards = layout === "full" || layout === "compact";
  const board: PanelName[] = game?.isBoardOptional ? [] : ["board"];
  if (compared?.mistake)
    return hasCards
      ? [...board, "forest", "array", "code", "narration", "timeline"]
      : [...board, "forest", "narration"];
  if (compared) return hasCards ? ["forest", "narration", "timeline"] : ["forest", "narration"];
  if (hasCards) return PANELS.filter((panel) => panel !== "index");
  if (layout === "inline" || layout === "intro")
    return game?.isBoardOptional ? ["forest", "narration"] : ["board", "forest", "narration"];
  return game?.isBoardOptional ? ["forest", "array", "code", "narration"] : ["board", "forest", "array", "narration"];
}

export function arrange(context: Context, panels: Panels, view: View): unknown {
  const { state, layout, isEditing } = view;
  const content = state
    ? ARRANGEMENTS[layout](new Parts(context, panels, { ...view, state }))
    : isEditing
      ? html`<div class="stage">${panels.editor.render()}</div>`
      : nothing;
  return [notices(context, view), content];
}
