// What a figure shows, worked out from its run, its attributes and its room.

import { type Attributes, isOn } from "../attributes.js";
import { besideAt, CATALOG, stateAt } from "../catalog.js";
import type { Context } from "../panels/context.js";
import { hasPanel, type View } from "../panels/view.js";
import { type Display, type Look, type Presentation, withDisputeRinged, withDivergence } from "../scene/state.js";
import { usualPanels } from "./layouts/index.js";
import { slideOf } from "./slides.js";
import type { Surroundings } from "./surroundings.js";

/** The nodes that the reader is pointing at or has picked. */
interface Attention {
  look: Look | undefined;
  picks: ReadonlySet<number>;
  isLooking: boolean;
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
    ...(player.run?.inspector.overview?.arrays.some(({ isShown }) => isShown) ? (["array"] as const) : []),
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
  const [own, compared] = [player.run, player.compared].map(
    (run) => run && withDivergence(stateAt(run, display, look, picks), divergence),
  );
  // Under Predict, the right run would give the answers away.
  const both = own && !player.quiz ? besideAt(own, session.reference) : undefined;
  const state = both?.state ?? own;
  const beside = layout === "program" ? both : undefined;
  const shown = wanted.filter((panel) => !state || hasPanel(state, panel));
  const placed = panels?.includes("board") === false ? undefined : beside?.board;
  const isEditable = isOn(host, "editable");
  const isEditing = isEditable && (isOn(host, "editing") || (!state && Boolean(session.error)));
  return {
    state,
    compared,
    divergence,
    // A Go board shows all that the right run's forest would.
    reference: placed?.run.game === "go" ? undefined : beside?.reference,
    follower: beside && session.reference,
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
