import { html, nothing } from "lit-html";
import { BOOKS, type Book, CODE_NAMES, CODES, type Code, type Strategy } from "../../engine/options.js";
import type { Format, Mistake } from "../../engine/types.js";
import { isRecursive } from "../../listings/core.js";
import type { Line } from "../../scene/code/line.js";
import { listing, styleOf } from "../../scene/code/listing.js";
import { tokensOf } from "../../scene/code/syntax.js";
import { writtenValue } from "../../scene/code/variables.js";
import { shortLabel } from "../../scene/labels.js";
import type { State } from "../../scene/state.js";
import { classes } from "../../support/classes.js";
import type { Language } from "../../support/language.js";
import { clamp } from "../../support/numbers.js";
import type { Context } from "../context.js";
import { button, select } from "../widgets.js";

export type ProgramCopier = (
  options: Strategy & { format: Format; code: Code; book?: Book; mistake?: Mistake; lang: Language },
) => void;

let copyProgram: ProgramCopier | undefined;

/** Gives the code panel a Copy button. Whole programs are too large to come with every figure. */
export function useProgramCopier(copier: ProgramCopier): void {
  copyProgram = copier;
}

export const colored = (source: string, code?: Code): unknown =>
  tokensOf(source, code).map(({ text, color }) => (color === "ink" ? text : html`<span class=${color}>${text}</span>`));

const line = ({ source, depth, isRunning, isCalling, isChanged }: Line): unknown =>
  html`<div class=${classes(isRunning && "lit", isCalling && "calling", isChanged && "changed")} .style=${`--depth:${depth}`} aria-current=${isRunning ? "step" : nothing}>${colored(source)}</div>`;

/** The calls that the recursive find has open, outermost first. */
function callStack(state: State): unknown {
  const { depth } = state.focus;
  const isLong = state.facts.nodes > 99 || state.terms.names.find.length > 4;
  const calls = state.focus.calls.slice(state.presentation.hasManyFinds ? -2 : isLong ? -3 : -5);
  const frames = calls.map(
    (node, index) =>
      html`<span class=${index === calls.length - 1 ? "lit" : ""}>${state.terms.names.find}(${shortLabel(state, node)})</span>`,
  );
  return [depth > calls.length ? html`<span>⋯ ${depth - calls.length}</span>` : nothing, frames];
}

/** The menus write to the attributes. A book brings its own strategy, in place of any that was chosen before. */
export function codeControls({ words, host }: Context, { terms }: State, code: Code): unknown {
  const chooseBook = (book: string): void => {
    for (const name of ["book", "link", "tie", "compress"]) host.removeAttribute(name);
    if (book) host.setAttribute("book", book);
  };
  const books = BOOKS.map((book): [string, string] => [book, words.books[book]]);
  const codes = CODES.map((each): [string, string] => [each, CODE_NAMES[each]]);
  return [
    select(words.book, terms.book ?? "", [["", words.noBook], ...books], chooseBook, false),
    select(words.codeLanguage, code, codes, (choice) => host.setAttribute("code", choice), false),
  ];
}

export function codePanel(context: Context, state: State, wanted: Code): unknown {
  const { words, run, terms, lang, code } = state;
  const hasCalls = isRecursive(styleOf(state), code);
  const functions = listing(state).map((lines) => html`<div class="function">${lines.map(line)}</div>`);
  const variables = state.presentation.code
    .variables(state)
    .map(([name, value]) => html`<span>${name} = <b>${writtenValue(state, value)}</b></span>`);
  const copy = (): void =>
    copyProgram?.({ ...run.strategy, format: run.format, code, book: terms.book, mistake: run.mistake, lang });
  return html`<section class="card code ${state.presentation.hasManyFinds ? "shallow" : ""}" part="code">
    <header><b>${words.panels.code}</b>${codeControls(context, state, wanted)}${copyProgram ? button(words.copyProgram, copy, {}, "copy") : nothing}</header>
    ${code === wanted ? nothing : html`<p class="aside">${words.noJava}</p>`}
    <div class="listing" tabindex="0" role="group" aria-label=${words.panels.code}>${functions}</div>
    <div class="variables">${variables}</div>
    ${hasCalls ? html`<div class="calls">${state.focus.depth ? html`<b>${words.calls}</b>` : nothing}${callStack(state)}</div>` : nothing}
  </section>`;
}

/** A listing that is taller than its panel scrolls to the running line, or to the last that a moment has run. */
export function revealLitLine(root: ParentNode): void {
  const lit =
    [...root.querySelectorAll<HTMLElement>(".listing .lit")].at(-1) ??
    root.querySelector<HTMLElement>(".listing .changed");
  const box = lit?.offsetParent;
  if (!lit || !box) return;
  const least = lit.offsetTop + 3 * lit.offsetHeight - box.clientHeight;
  box.scrollTop = clamp(box.scrollTop, least, lit.offsetTop - lit.offsetHeight);
}
