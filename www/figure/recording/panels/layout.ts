import { html, nothing } from "lit-html";
import { playback } from "../../panels/timeline/timeline-tools.js";
import { transport } from "../../panels/timeline/transport.js";
import { classes } from "../../support/classes.js";
import { recordedIn } from "../recorded.js";
import { findingButtons, mistakeNotes } from "./findings.js";
import type { RecordingParts } from "./parts.js";

/** A user's own program: the source beside its forest and its array, over the sentence and the controls. */
export function programLayout(parts: RecordingParts): unknown {
  const { context, view } = parts;
  const hasForest = Boolean(recordedIn(view.state).variable);
  const tools = [findingButtons(context, view.state), parts.has("timeline") ? playback(context) : parts.pace()];
  const stage = html`<div class=${classes("stage", view.board && view.reference && "with-board")}>${parts.moves()}${parts.board()}${parts.forests()}</div>`;
  return html`${parts.banners()}${parts.bar()}<div class="workspace">
      ${context.session.error && view.isEditing ? parts.editor() : parts.code()}
      <div class="drawings">${stage}${parts.array()}</div>
      <div class="card dock">${parts.narration()}${context.player.quiz ? nothing : mistakeNotes(view.state)}${parts.quiz()}${hasForest ? transport(context, parts.track(), tools) : nothing}</div>
    </div>`;
}
