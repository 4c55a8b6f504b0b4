import { html, nothing } from "lit-html";
import { type Book, type Language, type Run, toSVG } from "rootward";
import { termsOf, writtenArray } from "../../engine/terms.js";
import type { playground } from "../../locales/en/playground.js";
import { WORDS } from "../../locales/index.js";
import { sequence } from "../../support/numbers.js";

export const [MOST_NODES, MOST_MOVES] = [20, 30];
const FOREST_SIZE = { width: 420, height: 190 };

export interface Exercise {
  run: Run;
  book: Book | undefined;
  lang: Language;
}

export const isSmall = ({ inspector, length }: Run): boolean =>
  inspector.facts.nodes <= MOST_NODES && length > 0 && length <= MOST_MOVES;

/** All that a student needs to know to get the same arrays. */
function rules({ run, book, lang }: Exercise, { exercises }: typeof playground): string {
  const [{ link, tie, compress }, { choices }] = [run.strategy, WORDS[lang]];
  return [
    exercises.links[link](choices[tie]),
    link !== "quick-find" && exercises.compressions[compress],
    termsOf(book, run.strategy).hasNegativeRoots && exercises.negativeRoots,
  ]
    .filter(Boolean)
    .join(" ");
}

function forestOf({ run, book, lang }: Exercise): Element {
  const svg = toSVG(run, { ...FOREST_SIZE, panels: ["forest"], highlights: false, book, lang });
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** A page of operations with blank arrays, then the key. The run is left at its end. */
export function exerciseSheet(exercise: Exercise, words: typeof playground): unknown {
  const [{ run, book }, { exercises }] = [exercise, words];
  const labels = sequence(0, run.inspector.facts.nodes - 1).map((node) => run.inspector.label(node, 12));
  const names = [
    exercises.start,
    ...run.inspector.listedMoves(1, run.length).map(({ move, text }) => `${move}. ${text}`),
  ];
  const rows = names.map((name, move) => {
    run.seek(move);
    return { name, cells: writtenArray(run, book), forest: forestOf(exercise) };
  });
  const heading = html`<tr><th scope="col">${termsOf(book, run.strategy).names.parent}</th>${labels.map((label) => html`<th scope="col">${label}</th>`)}</tr>`;
  const blankRow = ({ name, cells }: (typeof rows)[number], move: number): unknown =>
    html`<tr><th scope="row">${name}</th>${labels.map((_, node) => html`<td>${move ? nothing : cells[node]}</td>`)}</tr>`;
  const answer = ({ name, cells, forest }: (typeof rows)[number], move: number): unknown => {
    const cell = (node: number): unknown =>
      cells[node] === rows[move]?.cells[node] ? cells[node] : html`<mark>${cells[node]}</mark>`;
    return html`<figure><figcaption>${name}</figcaption>
      <table><thead>${heading}</thead><tbody><tr><td></td>${labels.map((_, node) => html`<td>${cell(node)}</td>`)}</tr></tbody></table>
      ${forest}
    </figure>`;
  };
  return html`<article class="questions">
      <h2>${exercises.sheetTitle}</h2>
      <p>${exercises.task} ${rules(exercise, words)}</p>
      <table><thead>${heading}</thead><tbody>${rows.map(blankRow)}</tbody></table>
    </article>
    <article class="key"><h2>${exercises.keyTitle}</h2><div>${rows.slice(1).map(answer)}</div></article>`;
}
