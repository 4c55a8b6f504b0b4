import { html, nothing } from "lit-html";
import { explain, isOfFigure, type RootwardError, type Warning } from "../../engine/errors.js";
import type { Source } from "../../player/source.js";
import { cache } from "../../support/remembered.js";
import type { Context } from "../context.js";
import { button } from "../widgets.js";
import { readingButton, sampleOffer } from "./reading.js";

const PLACELESS = /^(no-wasm|failed|not-unicode|empty|ambiguous|no-such-case|mistake-elsewhere)$/;

export const hasPlace = (warning: Warning): boolean => !isOfFigure(warning) && !PLACELESS.test(warning.code);

const isAboutText = (error: RootwardError): boolean => hasPlace(error) && error.code !== "limit";

function describe(warning: Warning, { words }: Context): string {
  // The choices are on buttons, in plainer words than their names.
  if (warning.details.code === "ambiguous") return words.choose(warning.details.formats.length);
  return (hasPlace(warning) ? words.place(warning.line, warning.column) : "") + explain(warning.details, words.lang);
}

/** The ways on from an error, as buttons. */
function remedies(error: RootwardError, context: Context): unknown[] {
  const { details, formats = [], move = 0, format, case: number } = error;
  const { words, session, owner, host } = context;
  const retry =
    (change: Partial<Source>, at = 0) =>
    () =>
      owner.load({ ...session.source, ...change }, { move: at });
  const isScanLimit = details.code === "limit" && details.limit === "reads";
  const isHopLimit = details.code === "limit" && details.limit === "hops";
  return [
    formats.map((choice) => readingButton(context, choice)),
    move > 1 ? button(words.playBefore(move - 1), retry({ upTo: move - 1, format, case: number }, move - 1)) : nothing,
    isHopLimit ? button(words.compressInstead, () => host.setAttribute("compress", "full")) : nothing,
    details.code === "mistake-elsewhere" ? button(words.mistakes.none, () => host.removeAttribute("mistake")) : nothing,
    details.code === "failed" && session.source.text ? button(words.retry, retry({})) : nothing,
    isScanLimit ? button(words.rankInstead, () => host.setAttribute("link", "rank")) : nothing,
    isAboutText(error) ? sampleOffer(context, format ?? session.source.format ?? "graph") : nothing,
  ];
}

export function errorNotice(context: Context): unknown {
  const { session, words, owner } = context;
  if (session.cancelled) {
    return html`<div class="notice" role="status">${words.cancelled} ${button(words.retry, () => owner.load(session.source, { move: 0 }))}</div>`;
  }
  const { error } = session;
  return error
    ? html`<div class="notice ${error.formats ? "" : "error"}" part="error"><p role="alert">${describe(error, context)}</p>${remedies(error, context)}</div>`
    : nothing;
}

/** Says that only some of the moves are played, and what is wrong with the rest. */
export function cutNotice(context: Context): unknown {
  const { session, player, words } = context;
  const { errorPastCut } = session;
  if (session.error || !player.run?.inspector.facts.isCut) return nothing;
  const why = errorPastCut ? ` ${describe(errorPastCut, context)}` : "";
  return html`<div class="notice" role="status">${words.cut(player.run.inspector.facts.listed)}${why}</div>`;
}

/** Working them out may take a pass over the whole input. */
const warningsOf = cache<Warning[]>();

/** Under Predict they would tell of the answer. */
export function warningNotices(context: Context, most: number): unknown {
  const { run, quiz } = context.player;
  if (!run || quiz || context.session.error) return nothing;
  return warningsOf(run.inspector.facts, () => run.warnings)
    .slice(0, most)
    .map((warning) => html`<div class="notice doubt" role="status">${describe(warning, context)}</div>`);
}

export function progressNotice({ session, words }: Context): unknown {
  if (session.progress === undefined) return nothing;
  return html`<div class="card loading"><label>${words.loading}<progress .value=${session.progress}></progress></label>${button(words.cancel, () => session.cancel())}</div>`;
}
