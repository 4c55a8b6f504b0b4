import { html, nothing } from "lit-html";
import type { Parts } from "../../panels/parts.js";
import { playback, tally } from "../../panels/timeline/timeline-tools.js";
import { transport } from "../../panels/timeline/transport.js";
import { classes } from "../../support/classes.js";

/** From these widths, the moves have a column beside the pictures, and the code one of its own. */
const WIDTH_FOR_SIDE = 900;
const WIDTH_FOR_CODE = 1250;

/** Each panel on a card of its own: the pictures in a row, then the array, then the sentence and the controls. */
export function fullLayout(parts: Parts): unknown {
  const { context, view } = parts;
  const column = [parts.moves(), parts.editor(), parts.caption()];
  const hasColumn = column.some((part) => part !== nothing);
  const isCodeInColumn =
    hasColumn && view.width >= WIDTH_FOR_SIDE && (view.width < WIDTH_FOR_CODE || Boolean(view.compared));
  const side = hasColumn
    ? html`<div class=${classes("side", column[2] !== nothing && "with-caption", isCodeInColumn && parts.has("code") && "with-code", view.isEditing && "with-editor")}>${column}${isCodeInColumn ? parts.code() : nothing}</div>`
    : nothing;
  const timelineTools = parts.has("timeline")
    ? html`${tally(view.state)}<div class="tools">${parts.jumps()}${playback(context)}</div>`
    : parts.pace();
  // The field for moves belongs under the board, if there is one.
  const pictures = [
    parts.has("board") ? parts.board(parts.playing()) : nothing,
    parts.index(),
    parts.forests(parts.isAdjustable),
    parts.costs(),
  ];
  const [before, after] = view.width >= WIDTH_FOR_SIDE ? [side, nothing] : [nothing, side];
  const stage = [before, pictures, after, isCodeInColumn ? nothing : parts.code()];
  return html`${parts.banners()}${parts.warnings()}${parts.summary()}${parts.origin()}
    <div class="stage">${stage}</div>
    ${parts.array()}
    <div class="card dock">${parts.narration()}${parts.quiz()}${transport(context, parts.track(), timelineTools)}</div>
    <div class="extras">${parts.has("board") ? nothing : parts.playing()}</div>`;
}
