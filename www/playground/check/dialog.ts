import { html, nothing } from "lit-html";
import type { Book, Code, Mistake, Run } from "rootward";
import { CATALOG } from "../../figure/catalog.js";
import { ADVICE } from "../../figure/engine/checker.js";
import { mistakesIn } from "../../figure/engine/mistakes.js";
import { CODE_NAMES } from "../../figure/engine/options.js";
import { WORDS } from "../../figure/locales/index.js";
import { copyButton } from "../clipboard.js";
import type { playground } from "../locales/en.js";
import { printLine } from "./print-line.js";

/** What the user has entered. It outlives the dialog, so that closing that loses nothing. */
export interface Entries {
  source?: string;
  printed: string;
  /** By tiny input. */
  outputs: Record<string, string>;
  code: Code;
  /** Why the dialog has opened, or why the last check could not be made. */
  notice?: string;
}

export interface Choices {
  openSource(source: string): void;
  check(): void;
  play(mistake: Mistake): void;
  redraw(): void;
}

const typedIn = ({ target }: Event): string => (target as HTMLTextAreaElement).value;

function otherWays(
  run: Run,
  book: Book | undefined,
  entries: Entries,
  choices: Choices,
  words: typeof playground,
): unknown {
  const { check, lang } = words;
  const { comparesArrays, telling } = ADVICE[run.format];
  const line = printLine(entries.code, book, run);
  const chooseCode = (event: Event): void => {
    entries.code = typedIn(event) as Code;
    choices.redraw();
  };
  const codes = Object.entries(CODE_NAMES).map(
    ([code, name]) => html`<option value=${code} .selected=${code === entries.code}>${name}</option>`,
  );
  const tiny = (input: string, index: number): unknown =>
    html`<div><b>${index + 1}</b><pre>${input}</pre>${copyButton(() => input, words)}<textarea rows="2" spellcheck="false" aria-label=${check.outputFor(index + 1)} placeholder=${check.output} .value=${entries.outputs[input] ?? ""} @input=${(event: Event) => Object.assign(entries.outputs, { [input]: typedIn(event) })}></textarea></div>`;
  const setPrinted = (event: Event): void => {
    entries.printed = typedIn(event);
  };
  const checkButton = html`<button class="primary" @click=${choices.check}>${check.check}</button>`;
  return html`
    <p>${check.intro(CATALOG[run.format].about.name[lang])}</p>
    <textarea class="pasted" rows="4" ?autofocus=${Boolean(entries.notice)} spellcheck="false" aria-label=${check.printed} placeholder=${check.printed} .value=${entries.printed} @input=${setPrinted}></textarea>
    <div class="row">${checkButton}${copyButton(() => run.text, words, check.copyInput)}</div>
    <h3>${check.arraysTitle}</h3>
    <p>${comparesArrays ? check.arraysNote : check.answersOnly}</p>
    ${comparesArrays ? html`<div class="row"><select aria-label=${WORDS[lang].codeLanguage} @change=${chooseCode}>${codes}</select><code>${line}</code>${copyButton(() => line, words)}</div>` : nothing}
    ${telling.length ? html`<details ?open=${telling.some((input) => entries.outputs[input])}><summary>${check.tinyTitle}</summary><p>${check.tinyNote}</p><div class="tiny">${telling.map(tiny)}</div><button @click=${choices.check}>${check.checkAll}</button></details>` : nothing}
    <h3>${check.classics}</h3>
    <div class="classics">${mistakesIn(run.format).map((mistake) => html`<button @click=${() => choices.play(mistake)}>${WORDS[lang].mistakes.about[mistake].name}</button>`)}</div>
    <p>${check.command} <code>npx --no-install rootward check -- ./a.out</code></p>`;
}

/** Running the program comes first. The ways that need only what it prints are folded away, until one has been used. */
export const checkDialog: typeof otherWays = (run, book, entries, choices, words) => {
  const { check } = words;
  const isInUse = Boolean(entries.notice || entries.printed || Object.values(entries.outputs).some(Boolean));
  const open = (): void => {
    const { source = "" } = entries;
    entries.source = undefined;
    choices.openSource(source);
  };
  const others = html`<details class="others" .open=${isInUse}><summary>${check.otherWays}</summary>${otherWays(run, book, entries, choices, words)}</details>`;
  return html`<div class="check">
    <h2 id="dialog-title">${check.title}</h2>
    ${entries.notice ? html`<p class="warning" role="alert">${entries.notice}</p>` : nothing}
    <p>${check.sourceIntro}</p>
    <textarea class="pasted" rows="4" ?autofocus=${!entries.notice} spellcheck="false" aria-label=${check.source} placeholder=${check.source} .value=${entries.source ?? ""} @input=${(event: Event) => Object.assign(entries, { source: typedIn(event) })}></textarea>
    <div class="row"><button class="primary" @click=${open}>${check.openSource}</button></div>
    ${run.format === "recording" ? nothing : others}
  </div>`;
};
