import { html, nothing } from "lit-html";
import { type Book, type Language, type Run, toSVG } from "rootward";
import { termsOf, writtenArray } from "../../figure/engine/terms.js";
import { WORDS } from "../../figure/locales/index.js";
import { sequence } from "../../figure/support/numbers.js";
import type { playground } from "../locales/en.js";

export const MOST_NODES = 20;
export const MOST_MOVES = 30;
const PAPER_CHARACTERS = 88;
const FOREST_SIZE = { width: 420, height: 190 };

export const isSmall = ({ inspector, length }: Run): boolean =>
  inspector.facts.nodes <= MOST_NODES && length > 0 && length <= MOST_MOVES;

/** All that a student needs to know to get the same arrays. */
function rules(run: Run, book: Book | undefined, { exercises, lang }: typeof playground): string {
  const { link, tie, compress } = run.strategy;
  const { choices } = WORDS[lang];
  return [
    run.game !== "program" &&
      exercises.games[run.format === "parity" || run.format === "percolation" ? run.format : run.game],
    exercises.links[link](choices[tie]),
    link !== "quick-find" && exercises.compressions[compress],
    termsOf(book, run.strategy).hasNegativeRoots && exercises.negativeRoots,
  ]
    .filter(Boolean)
    .join(" ");
}

/** In narrow characters, of which a Chinese one takes two. */
const widthOf = (text: string): number => text.replace(/[^ -~]/gu, "..").length;

/** The nodes, in bands that each fit across the paper beside the names of the moves. */
function bandsOf(labels: string[], names: string[]): number[][] {
  const room = PAPER_CHARACTERS - Math.max(...names.map(widthOf));
  const bands = Math.ceil((labels.length * (Math.max(...labels.map(widthOf)) + 1)) / Math.max(room, 30));
  const length = Math.ceil(labels.length / bands);
  return sequence(0, bands - 1)
    .map((band) => sequence(band * length, Math.min((band + 1) * length, labels.length) - 1))
    .filter((band) => band.length);
}

function forestOf(run: Run, book: Book | undefined, lang: Language): Element {
  const svg = toSVG(run, { ...FOREST_SIZE, panels: ["forest"], highlights: false, book, lang });
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** A page of operations with blank arrays, then the key. The run is left at its end. */
export function exerciseSheet(run: Run, book: Book | undefined, words: typeof playground): unknown {
  const { exercises } = words;
  const labels = sequence(0, run.inspector.facts.nodes - 1).map((node) => run.inspector.label(node, 12));
  const names = [
    exercises.start,
    ...run.inspector.listedMoves(1, run.length).map(({ move, text }) => `${move}. ${text}`),
  ];
  const rows = names.map((name, move) => {
    run.seek(move);
    return { name, cells: writtenArray(run, book), forest: forestOf(run, book, words.lang) };
  });
  const { parent } = termsOf(book, run.strategy).names;
  const tables = (body: (nodes: number[]) => unknown): unknown =>
    bandsOf(labels, names).map(
      (nodes) =>
        html`<table><thead><tr><th scope="col">${parent}</th>${nodes.map((node) => html`<th scope="col">${labels[node]}</th>`)}</tr></thead><tbody>${body(nodes)}</tbody></table>`,
    );
  const blankRows = (nodes: number[]): unknown =>
    rows.map(
      ({ name, cells }, move) =>
        html`<tr><th scope="row">${name}</th>${nodes.map((node) => html`<td>${move ? nothing : cells[node]}</td>`)}</tr>`,
    );
  const answer = ({ name, cells, forest }: (typeof rows)[number], move: number): unknown => {
    const cell = (node: number): unknown =>
      cells[node] === rows[move]?.cells[node] ? cells[node] : html`<mark>${cells[node]}</mark>`;
    return html`<figure><figcaption>${name}</figcaption>
      ${tables((nodes) => html`<tr><td></td>${nodes.map((node) => html`<td>${cell(node)}</td>`)}</tr>`)}
      ${forest}
    </figure>`;
  };
  return html`<article class="questions">
      <h2>${exercises.sheetTitle}</h2>
      <p>${exercises.task} ${rules(run, book, words)}</p>
      ${tables(blankRows)}
    </article>
    <article class="key"><h2>${exercises.keyTitle}</h2><div>${rows.slice(1).map(answer)}</div></article>`;
}
