import { html } from "lit-html";
import { worded } from "../../scene/narration.js";
import type { State } from "../../scene/state.js";

function marked(state: State, sentence: string): unknown[] {
  const { inspector, highlight } = state;
  return sentence.split(/\{(\d+)\}|\*(.*?)\*|\{:(.*?)\}/).map((part, index) => {
    if (index % 4 === 0 || part === undefined) return part;
    if (index % 4 === 2) return html`<strong>${marked(state, part)}</strong>`;
    if (index % 4 === 3) return html`<code>${decodeURIComponent(part)}</code>`;
    return html`<b class=${highlight.nodes.includes(Number(part)) ? "lit" : ""}>${inspector.label(Number(part))}</b>`;
  });
}

/** A sentence from `narration.ts`, with its nodes and its stressed words marked. */
export const richText = (state: State, sentence: string): unknown[] => marked(state, worded(state, sentence));
