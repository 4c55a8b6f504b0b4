import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { downloadInput } from "../download.js";
import type { playground } from "../locales/en.js";
import { titleOfProgram } from "./programs.js";
import type { Recent, RecentInputs } from "./recent.js";

/** A removed input keeps its row while the dialog is open, so that no other comes under the pointer, and it can be brought back. */
export class RecentDialog {
  readonly #removed = new Map<string, { recent: Recent; text: string }>();

  /** The input on screen, which is `current`, cannot be removed. */
  constructor(
    readonly inputs: RecentInputs,
    readonly current: string | undefined,
    readonly open: (id: string) => void,
    /** An input has been removed or brought back. */
    readonly changed: () => void,
  ) {}

  get removedIds(): string[] {
    return [...this.#removed.keys()];
  }

  #toggle(recent: Recent): void {
    const { inputs } = this;
    const { id } = recent;
    const removed = this.#removed.get(id);
    if (removed) {
      inputs.write(recent, removed.text);
      this.#removed.delete(id);
    } else {
      this.#removed.set(id, { recent, text: inputs.textOf(id) ?? "" });
      inputs.remove(id);
    }
    this.changed();
  }

  #row(recent: Recent, words: typeof playground): unknown {
    const { id, title, length, usedAt, game, isVariation } = recent;
    const { inputs, current } = this;
    const removed = this.#removed.get(id);
    const text = (): string => removed?.text ?? inputs.textOf(id) ?? "";
    const facts = [
      game && words.games[game],
      isVariation && words.variation,
      words.characters(length),
      new Date(usedAt).toLocaleString(words.lang, { dateStyle: "medium", timeStyle: "short" }),
      !inputs.isSaved(id) && words.notSaved,
    ];
    const start = ((game === "program" && titleOfProgram(text())) || title).trim().replace(/\s*[\r\n]\s*/g, " / ");
    return html`<li class="row">
      <button class="input" ?disabled=${Boolean(removed)} aria-current=${id === current ? "true" : nothing} @click=${() => this.open(id)}>
        ${removed ? html`<del>${start}</del>` : html`<code>${start}</code>`}
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </button>
      <button @click=${() => downloadInput(text())}>${words.download}</button>
      <button class="remove" ?disabled=${id === current} @click=${({ detail }: MouseEvent) => detail > 1 || this.#toggle(recent)}>${removed ? words.undoRemoval : words.remove}</button>
    </li>`;
  }

  render(words: typeof playground): unknown {
    const removed = [...this.#removed.values()].map(({ recent }) => recent);
    const all = [...this.inputs.all(), ...removed].sort((a, b) => b.usedAt - a.usedAt);
    return html`<h2 id="dialog-title">${words.recentTitle}</h2>
      <p>${all.length ? words.recentNote : words.noRecent}</p>
      <ul class="recent">${repeat(
        all,
        ({ id }) => id,
        (recent) => this.#row(recent, words),
      )}</ul>`;
  }
}
