import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { costOf, measureFor } from "../../engine/cost.js";
import { lookSentence, narration, stepSentence } from "../../scene/narration.js";
import type { State } from "../../scene/state.js";
import { classes } from "../../support/classes.js";
import type { Context } from "../context.js";
import type { RunView } from "../view.js";
import { richText } from "./rich-text.js";

/** A new element for each move, so that a long one starts at its top. */
const caption = ({ focus, move, words }: State): unknown =>
  focus.caption
    ? keyed(move, html`<p class="caption" tabindex="0" role="note" aria-label=${words.caption}>${focus.caption}</p>`)
    : nothing;

/** Captions that are too long to go over the sentence get a card, where that is on the same screen as the board. */
export const hasCaptionCard = ({ state, shown, layout }: RunView): boolean =>
  state.facts.hasLongCaptions && shown.includes("narration") && layout === "full";

export function captionCard(state: State): unknown {
  return html`<section class="card comment" part="caption"><header><b>${state.words.caption}</b></header>${caption(state)}</section>`;
}

/** Whether each forest has a note under it, which tells of a node that is looked at. Otherwise the sentence does. */
export const hasNotes = ({ layout, compared }: RunView): boolean => layout === "full" || Boolean(compared);

/** Compared runs each tell their own step under their forest, so for them this keeps the score. */
function sentenceOf({ player }: Context, view: RunView): string {
  const { state, compared } = view;
  const measure = measureFor(state.run, compared?.run);
  // Each side's note tells its step, so this keeps to what the move is.
  if (compared?.run.mistake && view.shown.includes("forest")) {
    const leader = compared.move > state.move ? compared : state;
    return stepSentence(leader, leader.focus.opening);
  }
  if (compared && player.step > 1)
    return state.words.race(
      state.words.costs[measure](costOf(state.focus.totals, measure)),
      costOf(compared.focus.totals, measure),
    );
  return (view.isLooking && !hasNotes(view) && lookSentence(state)) || narration(state);
}

/** With `longest`, the panel is just as tall as that text needs. */
export function narrationPanel(context: Context, view: RunView, longest?: string): unknown {
  const { state } = view;
  const { facts, words } = state;
  const hasCaption = facts.hasCaptions && !hasCaptionCard(view);
  const className = classes(
    "narration",
    facts.hasOffsets && "offsets",
    hasCaption && (facts.hasLongCaptions ? "commented" : "captioned"),
  );
  return html`<div class=${className} part="narration" data-longest=${longest ?? nothing}>
    <div tabindex="0" role="group" aria-label=${words.panels.narration}>
      ${hasCaption ? caption(state) : nothing}
      <p class="sentence">${richText(state, sentenceOf(context, view))}</p>
    </div>
  </div>`;
}
