import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { ExampleName, Game, UnionFindElement } from "rootward";
import { EXAMPLES_BY_TAB } from "../../figure/catalog.js";
import { TAGS } from "../../figure/support/language.js";
import type { playground } from "../locales/en.js";
import { PROGRAM_TITLES, type ProgramName, programIn } from "../program/examples/index.js";
import { exampleOf } from "../state.js";
import { isIntro, TOUR } from "./intro.js";

const GAMES = Object.keys(EXAMPLES_BY_TAB) as Game[];
/** In the menu, this tells a program from one of the figure's examples. */
const PROGRAM = "program:";

/** On a narrower screen, all that does not fit in one row goes into the menu. */
export const ROOMY = matchMedia("(width >= 1000px)");

export const firstExampleOf = (game: Game): ExampleName => Object.keys(EXAMPLES_BY_TAB[game])[0] as ExampleName;

export interface Actions {
  showExample(name: ExampleName, move?: number): Promise<void>;
  showProgram(name: ProgramName): void;
  showGame(game: Game): void;
  showRecent(): void;
  askForInput(): void;
  askForExercise(): void;
  findBug(): void;
  closeProgram(): void;
  checkOutput(): void;
  askForSize(kind: "empty" | "random"): void;
  toggleIntro(): void;
  togglePointers(): void;
  toggleEditor(): void;
  toggleCompare(): void;
  toggleQuiz(): void;
  present(): void;
  share(): void;
  switchLanguage(): void;
  switchTheme(): void;
}

const hasTabs = (figure: UnionFindElement): boolean => isIntro(figure) && ROOMY.matches;

export function tabs(figure: UnionFindElement, words: typeof playground, actions: Actions): unknown {
  const names = { ...words.games, compression: words.compression };
  const current = exampleOf(figure) === "chain" ? "compression" : figure.run?.game;
  return html`<nav class="tabs" aria-label=${words.tour}>${TOUR.map(
    ({ tab, example, move }) =>
      html`<button aria-current=${tab === current} @click=${() => actions.showExample(example, move)}>${names[tab]}</button>`,
  )}</nav>`;
}

function examplesMenu(figure: UnionFindElement, words: typeof playground, actions: Actions): unknown {
  const example = exampleOf(figure);
  const stop = (name: string | undefined) => (isIntro(figure) ? TOUR.find((each) => each.example === name) : undefined);
  // An example that has a tab of its own is named there.
  const current = hasTabs(figure) && stop(example) ? undefined : example;
  const program = programIn(figure.source.text);
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    if (value === "random") actions.askForSize("random");
    else if (value.startsWith(PROGRAM)) actions.showProgram(value.slice(PROGRAM.length) as ProgramName);
    else actions.showExample(value as ExampleName, stop(value)?.move);
  };
  const options = (game: Game): unknown =>
    Object.entries(EXAMPLES_BY_TAB[game]).map(
      ([name, { title }]) =>
        html`<option value=${name} .selected=${live(name === current)}>${words.games[game]} · ${title[words.lang]}</option>`,
    );
  const programs = Object.entries(PROGRAM_TITLES).map(
    ([name, title]) =>
      html`<option value=${PROGRAM + name} .selected=${live(name === program)}>Python · ${title[words.lang]}</option>`,
  );
  return html`<select aria-label=${words.examplesLabel} @change=${choose}>
    <option disabled .selected=${live(!current && !program)}>${hasTabs(figure) ? words.moreExamples : words.examplesLabel}</option>
    ${GAMES.map((game) => html`<optgroup label=${words.games[game]}>${options(game)}</optgroup>`)}
    <optgroup label=${words.variants}>${programs}</optgroup>
    <option value="random">${words.random}</option>
  </select>`;
}

/** It closes on a choice, on Escape, and when the focus or a click goes elsewhere. */
function menu(label: string, content: unknown): unknown {
  const close = ({ currentTarget }: Event): void => {
    const details = (currentTarget as Element).closest("details") as HTMLDetailsElement;
    details.open = false;
    details.querySelector("summary")?.focus();
  };
  // In the capture phase, so that the choice itself has the last word on the focus.
  const onChoice = { handleEvent: close, capture: true };
  return html`<details class="menu" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close(event)}>
    <summary role="button" aria-label=${label} title=${label}>⋯</summary>
    <div @click=${onChoice}>${content}</div>
  </details>`;
}

export function closeMenuIfOutside({ target }: Event): void {
  const details = document.querySelector<HTMLDetailsElement>(".menu[open]");
  if (details && !details.contains(target as Node)) details.open = false;
}

export function header(figure: UnionFindElement, words: typeof playground, actions: Actions): unknown {
  const game = figure.error ? undefined : figure.run?.game;
  const showsModes = ROOMY.matches && !isIntro(figure);
  const toggle = (label: string, attribute: string, action: () => void): unknown =>
    html`<button ?disabled=${game === "program" && attribute !== "quiz"} aria-pressed=${figure.hasAttribute(attribute)} @click=${action}>${label}</button>`;
  const checkOutput = html`<button @click=${actions.checkOutput}>${words.check.otherTitle}</button>`;
  // The workbench has its own Find my bug.
  const modes = html`${game === "program" ? checkOutput : html`<button @click=${actions.findBug}>${words.check.title}</button>`}
    ${[toggle(words.compare, "compare", actions.toggleCompare), toggle(words.quiz, "quiz", actions.toggleQuiz)]}
    <button @click=${actions.present}>${words.present}</button>
    <button @click=${actions.share}>${words.share}</button>`;
  const asides = html`<a href="tutorial.html?lang=${words.lang}">${words.tutorial}</a>
    <button class="quiet" lang=${words.lang === "en" ? TAGS.zh : TAGS.en} @click=${actions.switchLanguage}>${words.otherLanguage}</button>`;
  const rest = html`<nav aria-label=${words.gamesLabel}>${GAMES.map(
    (each) =>
      html`<button aria-pressed=${each === game} @click=${() => actions.showGame(each)}>${words.games[each]}</button>`,
  )}</nav>
    <div>
      ${showsModes ? nothing : modes}
      ${game === "program" ? nothing : checkOutput}
      <button @click=${() => actions.askForSize("empty")}>${words.new}</button>
      <button @click=${actions.showRecent}>${words.recent}</button>
      <button ?disabled=${game === "program"} @click=${actions.askForExercise}>${words.exercises.title}</button>
      ${toggle(words.edit, "editing", actions.toggleEditor)}
      <button aria-pressed=${figure.pointers === "all"} @click=${actions.togglePointers}>${words.allPointers}</button>
      <button aria-pressed=${isIntro(figure)} @click=${actions.toggleIntro}>${words.simpleView}</button>
      <button @click=${actions.switchTheme}>${words.theme}</button>
      ${ROOMY.matches ? nothing : asides}
    </div>`;
  return html`<div class="brand"><h1>Rootward</h1><p>${words.subject}<span>${words.tagline}</span></p></div>
    ${hasTabs(figure) ? tabs(figure, words, actions) : nothing}${examplesMenu(figure, words, actions)}
    <button class="paste ${isIntro(figure) ? "" : "primary"}" aria-label=${words.paste} @click=${actions.askForInput}>${ROOMY.matches ? words.paste : words.pasteBriefly}</button>
    ${showsModes ? modes : nothing}${ROOMY.matches ? asides : nothing}${menu(words.more, rest)}`;
}
