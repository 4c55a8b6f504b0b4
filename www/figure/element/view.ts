// What a figure shows, worked out from its run, its attributes and its room.

import { type Attributes, isOn } from "../attributes.js";
import { CATALOG, stateAt } from "../catalog.js";
import type { Context } from "../panels/context.js";
import { hasPanel, type View } from "../panels/view.js";
import type { Reference } from "../player/runs.js";
import { besideReference } from "../recording/placement.js";
import { alignReference } from "../recording/reference.js";
import {
  type Display,
  type Look,
  type Presentation,
  type State,
  withDisputeRinged,
  withDivergence,
} from "../scene/state.js";
import { usualPanels } from "./layouts/index.js";
import { slideOf } from "./slides.js";
import type { Surroundings } from "./surroundings.js";

/** The nodes that the reader is pointing at or has picked. */
interface Attention {
  look: Look | undefined;
  picks: ReadonlySet<number>;
  isLooking: boolean;
}

/** Under Predict, Rootward's run would give the answers away. */
function referenceFor(own: State, reference: Reference | undefined): ReturnType<typeof besideReference> | undefined {
  if (!reference || own.display.isQuiz) return undefined;
  alignReference(reference.run, own.run, Number(own.focus.score[0]));
  return besideReference(own, stateAt(reference.run, { lang: own.lang, isForNewcomer: true }), reference.placement);
}

export function viewOf(
  { player, words, session, host }: Context,
  attributes: Attributes,
  { width, isCramped, isLow }: Surroundings,
  { look, picks, isLooking }: Attention,
): View {
  const { layout: named = "inline", panels, book, pointers, marks, functions, code = "python" } = attributes;
  const presentation: Partial<Presentation> = player.run ? CATALOG[player.run.format] : {};
  // In a low figure there is room for the few panels that an author picks, but not for all.
  const usual = named === "full" && (isCramped || (isLow && !panels)) ? "compact" : named;
  const layout = presentation.isAboutCode && (named === "full" || named === "intro") ? "program" : usual;
  // A slide has no room for a mistake's arrays and code as well as its forests.
  const isCrowded = layout === "full" && player.compared?.mistake && slideOf(host);
  const wanted = panels ?? [
    ...usualPanels(isCrowded ? "present" : layout, presentation, player.compared),
    ...(functions ? (["code"] as const) : []),
  ];
  const display: Display = {
    lang: words.lang,
    book,
    code,
    pace: player.pace,
    pointers,
    marks,
    functions,
    isBesideMistake: Boolean(player.compared?.mistake),
    isQuiz: Boolean(player.quiz),
    isForNewcomer: named === "intro",
    hasCode: wanted.includes("code"),
    isPaused: !player.playing,
  };
  const divergence = player.quiz ? undefined : session.divergence;
  const [state, compared] = [player.run, player.compared].map(
    (run) => run && withDivergence(stateAt(run, display, look, picks), divergence),
  );
  const beside = layout === "program" && state ? referenceFor(state, session.reference) : undefined;
  const shown = wanted.filter((panel) => !state || hasPanel(state, panel));
  const placed = panels?.includes("board") === false ? undefined : beside?.board;
  const isEditable = isOn(host, "editable");
  const isEditing = isEditable && (isOn(host, "editing") || (!state && Boolean(session.error)));
  return {
    state,
    compared,
    divergence,
    reference: beside?.reference,
    board: state && shown.includes("board") ? withDisputeRinged(state) : placed,
    layout,
    width,
    shown,
    code,
    isEditable,
    isEditing,
    isLooking,
  };
}
