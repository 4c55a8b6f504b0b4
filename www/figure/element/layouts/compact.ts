import { html, nothing } from "lit-html";
import type { Parts } from "../../panels/parts.js";
import { playback, tally } from "../../panels/timeline/timeline-tools.js";
import { transport } from "../../panels/timeline/transport.js";

/** For a phone either way up: the pictures, the sentence and the controls share one screen, and the rest follows. */
export function compactLayout(parts: Parts): unknown {
  const { context, view } = parts;
  const isCrowded = parts.has("forest") && (parts.has("board") || Boolean(view.compared));
  // A mistake's two forests fill the screen, so its board follows.
  const [board, laterBoard] =
    view.compared?.run.mistake && parts.has("forest") ? [nothing, parts.board()] : [parts.board(), nothing];
  const timelineTools = parts.has("timeline")
    ? html`<div class="tools">${playback(context)}${tally(view.state)}</div>`
    : nothing;
  return html`${parts.editor()}
    <div class="screen">
      ${parts.banners()}${parts.warnings()}${parts.summary()}
      <div class="stage">${board}${parts.index()}${parts.forests()}</div>
      ${isCrowded ? nothing : parts.array()}
      <div class="card dock">${parts.narration()}${parts.quiz()}${transport(context, parts.track(), parts.has("timeline") ? parts.jumps() : parts.pace())}</div>
    </div>
    ${laterBoard}${parts.origin()}${isCrowded ? parts.array() : nothing}
    <div class="extras">${parts.playing()}${parts.isAdjustable ? parts.strategies() : nothing}${timelineTools}</div>
    ${parts.costs()}${parts.moves()}${parts.code()}`;
}
