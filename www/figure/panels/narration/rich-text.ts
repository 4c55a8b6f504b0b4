import { html } from "lit-html";
import { worded } from "../../scene/narration.js";
import type { State } from "../../scene/state.js";

/** A sentence from `narration.ts`, with its nodes and its stressed words marked. */
export function richText(state: State, sentence: string): unknown[] {
  const { inspector, highlight } = state;
  return worded(state, sentence)
    .split(/\{(\d+)\}|\*(.*?)\*|\{:(.*?)\}/)
    .map((part, index) => {
      if (index % 4 === 0 || part === undefined) return part;
      if (index % 4 === 2) return html`<strong>${part}</strong>`;
      if (index % 4 === 3) return html`<code>${decodeURIComponent(part)}</code>`;
      return html`<b class=${highlight.nodes.includes(Number(part)) ? "lit" : ""}>${inspector.label(Number(part))}</b>`;
    });
}
