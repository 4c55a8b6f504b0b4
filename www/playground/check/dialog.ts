// The form for a program that the page cannot run: it takes what that program prints.

import { html, nothing } from "lit-html";
import type { Book, Code, Mistake, Run } from "rootward";
import { ADVICE } from "../../figure/engine/checker.js";
import { mistakesIn } from "../../figure/engine/mistakes.js";
import { CODE_NAMES } from "../../figure/engine/options.js";
import { WORDS } from "../../figure/locales/index.js";
import { copyButton } from "../clipboard.js";
import type { playground } from "../locales/en.js";
import { printLine } from "./print-line.js";

/** A plain field would take seconds to lay out a longer input. */
const LONGEST_SHOWN = 100_000;

/** What the user has entered. It outlives the dialog, so that closing that loses nothing. */
export interface Entries {
  input: string;
  printed: string;
  code: Code;
  /** Why the dialog has opened, or why the last check could not be made. */
  notice?: string;
}

export interface Choices {
  check(): void;
  play(mistake: Mistake): void;
  redraw(): void;
}

const typedIn = ({ target }: Event): string => (target as HTMLTextAreaElement).value;

/** `run` is the game on screen, if there is one. */
export function checkDialog(
  run: Run | undefined,
  book: Book | undefined,
  entries: Entries,
  choices: Choices,
  words: typeof playground,
): unknown {
  const { check, lang } = words;
  const line = printLine(entries.code, book, run);
  const chooseCode = (event: Event): void => {
    entries.code = typedIn(event) as Code;
    choices.redraw();
  };
  const codes = Object.entries(CODE_NAMES).map(
    ([code, name]) => html`<option value=${code} .selected=${code === entries.code}>${name}</option>`,
  );
  const field = (name: "input" | "printed"): unknown =>
    html`<label>${check[name]}<textarea class="pasted" rows="5" ?autofocus=${name === "printed"} spellcheck="false" .value=${entries[name]} @input=${(event: Event) => Object.assign(entries, { [name]: typedIn(event) })}></textarea></label>`;
  const classics = (run ? mistakesIn(run.format) : []).map(
    (mistake) =>
      html`<button @click=${() => choices.play(mistake)}>${WORDS[lang].mistakes.about[mistake].name}</button>`,
  );
  const arrays = html`<p>${check.arraysNote}</p>
    <div class="row"><select aria-label=${WORDS[lang].codeLanguage} @change=${chooseCode}>${codes}</select><code>${line}</code>${copyButton(() => line, words)}</div>`;
  return html`<div class="check">
    <h2 id="dialog-title">${check.otherTitle}</h2>
    ${entries.notice ? html`<p class="warning" role="alert">${entries.notice}</p>` : html`<p>${check.intro}</p>`}
    <div class="fields">${entries.input.length <= LONGEST_SHOWN ? field("input") : nothing}${field("printed")}</div>
    <div class="row"><button class="primary" @click=${choices.check}>${check.check}</button>${copyButton(() => entries.input, words, check.copyInput)}</div>
    ${!run || ADVICE[run.format].comparesArrays ? arrays : html`<p>${check.answersOnly}</p>`}
    ${classics.length ? html`<details><summary>${check.classics}</summary><div class="classics">${classics}</div></details>` : nothing}
  </div>`;
}
