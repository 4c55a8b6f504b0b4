import { html, nothing } from "lit-html";
import type { Run } from "../../engine/run.js";
import type { Context } from "../../panels/context.js";
import type { Panels } from "../../panels/panels.js";
import { notices, Parts } from "../../panels/parts.js";
import { type LayoutName, mainPanels, PANELS, type PanelName, type RunView, type View } from "../../panels/view.js";
import { programLayout } from "../../recording/panels/layout.js";
import { RecordingParts } from "../../recording/panels/parts.js";
import type { Presentation } from "../../scene/state.js";
import { compactLayout } from "./compact.js";
import { fullLayout } from "./full.js";
import { inlineLayout } from "./inline.js";
import { introLayout } from "./intro.js";
import { presentLayout } from "./present.js";

const ARRANGEMENTS: Record<Exclude<LayoutName, "program">, (parts: Parts) => unknown> = {
  full: fullLayout,
  compact: compactLayout,
  inline: inlineLayout,
  present: presentLayout,
  intro: introLayout,
};

/** The panels that show when the author has not chosen. Two forests and a table leave no room for much else. */
export function usualPanels(layout: LayoutName, presentation: Partial<Presentation>, compared?: Run): PanelName[] {
  const main = mainPanels(presentation, compared);
  const hasCards = layout === "full" || layout === "compact";
  if (hasCards && !compared) return PANELS.filter((panel) => panel !== "index");
  if (hasCards) return compared?.mistake ? [...main, "array", "code", "timeline"] : [...main, "timeline"];
  if (layout === "program") return [...main, "array", "timeline"];
  if (layout !== "present" || compared) return main;
  return presentation.isBoardOptional ? [...main, "array", "code"] : [...main, "array"];
}

function arrangeRun(context: Context, panels: Panels, view: RunView): unknown {
  const { state, layout } = view;
  if (layout === "program") return programLayout(new RecordingParts(context, panels, view));
  const OwnParts = state.run.format === "recording" ? RecordingParts : Parts;
  return ARRANGEMENTS[layout](new OwnParts(context, panels, view));
}

export function arrange(context: Context, panels: Panels, view: View): unknown {
  const { state, isEditing } = view;
  const content = state
    ? arrangeRun(context, panels, { ...view, state })
    : isEditing
      ? html`<div class="stage">${panels.editor.render()}</div>`
      : nothing;
  return [notices(context, view), content];
}
