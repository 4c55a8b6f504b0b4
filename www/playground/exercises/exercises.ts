import { html, nothing, render } from "lit-html";
import { load, type UnionFindElement } from "rootward";
import { exercise } from "../../figure/engine/checker.js";
import type { playground } from "../locales/en.js";
import { chosenStrategy, type State, sharedStateOf } from "../state.js";
import { exerciseSheet, isSmall, MOST_MOVES, MOST_NODES } from "./exercise-sheet.js";

type Words = typeof playground;

/** The sheet takes the place of the page until it is closed, so that it is all that prints. */
async function showSheet(figure: UnionFindElement, state: State, words: Words): Promise<void> {
  const { text, mistake: _, ...options } = state;
  const run = await load(text, options);
  const sheet = exerciseSheet(run, options.book, words);
  run.free();
  const page = document.body.appendChild(Object.assign(document.createElement("main"), { className: "exercise" }));
  const showing = new AbortController();
  const close = (): void => {
    showing.abort();
    page.remove();
    document.body.classList.remove("exercising");
    figure.focus();
  };
  addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal: showing.signal, capture: true });
  render(
    html`<div class="row"><button class="primary" @click=${() => print()}>${words.exercises.print}</button><button @click=${close}>${words.close}</button></div>${sheet}`,
    page,
  );
  figure.pause();
  document.body.classList.add("exercising");
  page.querySelector("button")?.focus();
}

/** Offers a sheet of the input on screen, or of a seeded one, in the chosen book and strategy. */
export function exercisesDialog(figure: UnionFindElement, words: Words): unknown {
  const state = sharedStateOf(figure);
  const { exercises } = words;
  const fromSeed = ({ target }: SubmitEvent): void => {
    const fields = new FormData(target as HTMLFormElement);
    const first = state.book === "sedgewick" || state.book === "cs61b" ? 0 : 1;
    const text = exercise(Number(fields.get("size")), first, Number(fields.get("seed")));
    // An example's own strategy would override the book's.
    showSheet(figure, { text, format: "script", book: state.book, ...chosenStrategy(figure) }, words);
  };
  const isUsable = figure.run && !figure.error && isSmall(figure.run);
  return html`<h2 id="dialog-title">${exercises.title}</h2>
    <p>${exercises.note}</p>
    <form method="dialog" class="row" @submit=${() => showSheet(figure, state, words)}>
      <button class="primary" ?disabled=${!isUsable}>${exercises.fromInput}</button>
      ${isUsable ? nothing : html`<p>${exercises.tooLarge(MOST_NODES, MOST_MOVES)}</p>`}
    </form>
    <h3>${exercises.fromSeed}</h3>
    <form method="dialog" class="row" @submit=${fromSeed}>
      <label>${words.sizes.sets} <input name="size" type="number" required min="4" max=${MOST_NODES} value="10"></label>
      <label>${words.seed} <input name="seed" type="number" required min="0" value="1"></label>
      <button>${words.make}</button>
    </form>`;
}
