// What a figure shows, worked out from its run, its attributes and its room.

import { type Attributes, isOn } from "../attributes.js";
import { GAMES } from "../games/index.js";
import type { Context } from "../panels/context.js";
import { hasPanel, type View } from "../panels/view.js";
import { alignReference, type Reference } from "../recording/reference.js";
import { onBoard, withOwnLabels } from "../recording/placement.js";
import {
  type Display,
  type Look,
  type State,
  stateOf,
  withDisputeRinged,
  withDivergence,
  withoutHighlights,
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
function referenceState(reference: Reference | undefined, own: State): State | undefined {
  if (!reference || own.display.isQuiz) return undefined;
  const { run, placement } = reference;
  alignReference(run, own.run, Number(own.focus.score[0]));
  const plainly = { lang: own.lang, isForNewcomer: true, isReference: true };
  const state = withoutHighlights(stateOf(run, GAMES[run.format], plainly));
  return placement.length ? withOwnLabels(own, state, placement) : state;
}

export function viewOf(
  { player, words, session, host }: Context,
  attributes: Attributes,
  { width, isCramped, isLow }: Surroundings,
  { look, picks, isLooking }: Attention,
): View {
  const { layout: named = "full", panels, book, pointers, marks, functions, code = "python" } = attributes;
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
    isPaused: !player.playing,
  };
  const divergence = player.quiz ? undefined : session.divergence;
  const [state, compared] = [player.run, player.compared].map(
    (run) => run && withDivergence(stateOf(run, GAMES[run.format], display, look, picks), divergence),
  );
  // In a low figure there is room for the few panels that an author picks, but not for all.
  const usual = named === "full" && (isCramped || (isLow && !panels)) ? "compact" : named;
  const layout = state?.recorded && (named === "full" || named === "intro") ? "program" : usual;
  const reference = layout === "program" && state ? referenceState(session.reference, state) : undefined;
  const placement = session.reference?.placement;
  // A slide has no room for a mistake's arrays and code as well as its forests.
  const isCrowded = layout === "full" && compared?.run.mistake && slideOf(host);
  const wanted = panels ?? [
    ...usualPanels(isCrowded ? "present" : layout, state && GAMES[state.run.format], compared?.run),
    ...(functions ? (["code"] as const) : []),
  ];
  const shown = wanted.filter((panel) => !state || hasPanel(state, panel));
  const hasBoard = state && reference && placement?.length && (panels?.includes("board") ?? true);
  const placed = hasBoard ? onBoard(state, reference, placement) : undefined;
  const isEditable = isOn(host, "editable");
  const isEditing = isEditable && (isOn(host, "editing") || (!state && Boolean(session.error)));
  return {
    state,
    compared,
    divergence,
    reference,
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
