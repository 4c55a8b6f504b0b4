import { html, nothing } from "lit-html";
import type { Language } from "rootward";
import type { playground } from "../../locales/en/playground.js";
import { downloadInput } from "../download.js";
import { titleOfProgram } from "./programs.js";
import { MOST_RECENT, type Recent, type RecentInputs } from "./recent.js";

export interface RecentActions {
  open(id: string): void;
  remove(id: string): void;
}

/** The input on screen, which is `current`, cannot be removed. */
export function recentDialog(
  inputs: RecentInputs,
  current: string | undefined,
  words: typeof playground,
  language: Language,
  actions: RecentActions,
): unknown {
  const row = ({ id, title, length, usedAt, game, isVariation }: Recent): unknown => {
    const when = new Date(usedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const facts = [
      game && words.games[game],
      isVariation && words.variation,
      words.characters(length),
      when,
      !inputs.isSaved(id) && words.notSaved,
    ];
    return html`<li class="row">
      <button class="input" aria-current=${id === current ? "true" : nothing} @click=${() => actions.open(id)}>
        <code>${((game === "program" && titleOfProgram(inputs.textOf(id) ?? "")) || title).trim().replace(/\s*[\r\n]\s*/g, " / ")}</code>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </button>
      <button @click=${() => downloadInput(inputs.textOf(id) ?? "")}>${words.download}</button>
      <button ?disabled=${id === current} @click=${() => actions.remove(id)}>${words.remove}</button>
    </li>`;
  };
  const all = inputs.all();
  return html`<h2 id="dialog-title">${words.recentTitle}</h2>
    <p>${all.length ? words.recentNote(MOST_RECENT) : words.noRecent}</p>
    <ul class="recent">${all.map(row)}</ul>`;
}
