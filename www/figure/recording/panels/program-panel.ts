import { html, nothing } from "lit-html";
import { CODE_NAMES } from "../../engine/options.js";
import { colored } from "../../panels/code/code-panel.js";
import type { Context } from "../../panels/context.js";
import type { Line } from "../../scene/code/line.js";
import { listing } from "../../scene/code/listing.js";
import type { State } from "../../scene/state.js";
import { classes } from "../../support/classes.js";
import { type Recorded, recordedIn } from "../recorded.js";
import { splitVariables } from "../source.js";

/** The parts of the panel that differ where the program can be edited and run. */
export interface ProgramParts {
  tools: unknown;
  source: unknown;
  input: unknown;
  /** What is said of how the answer could be judged. */
  offers?: unknown;
}

export interface ProgramEditor {
  render(state: State, recorded: Recorded): ProgramParts;
  /** The row above it all, which names the problem and runs the program. */
  bar(state: State, recorded: Recorded): unknown;
}

let makeEditor: ((context: () => Context) => ProgramEditor) | undefined;

/** Only the playground edits and runs programs, so a figure does not carry the means. */
export function useProgramEditor(maker: typeof makeEditor): void {
  makeEditor = maker;
}

const LONGEST_SHOWN = 4000;
/** As in the styles. */
export const MOST_INPUT_LINES = 13;

const shown = (text: string): string =>
  text.slice(0, LONGEST_SHOWN).trimEnd() + (text.length > LONGEST_SHOWN ? "…" : "");

const textBlock = (label: string, text: string, className = ""): unknown =>
  html`<pre class=${className} tabindex="0" role="group" aria-label=${label}>${shown(text)}</pre>`;

function readOnlyParts(state: State, recorded: Recorded): ProgramParts {
  const { words, code } = state;
  const [values] = splitVariables(recorded);
  const line = ({ source, depth, number, isRunning, isChanged }: Line): unknown =>
    html`<div class=${classes(isRunning && "lit", isChanged && "faulty")} .style=${`--depth:${depth}`} data-line=${number} aria-current=${isRunning ? "step" : nothing}>${colored(source, code)}${isRunning && values ? html`<i>${values}</i>` : nothing}</div>`;
  const blocks = listing(state);
  const functions = blocks.map((lines) => html`<div class="function">${lines.map(line)}</div>`);
  const { input } = recorded.program;
  return {
    tools: nothing,
    source: html`<div class="listing" .style=${`--rows:${blocks.flat().length}`} tabindex="0" role="group" aria-label=${words.program.title}>${functions}</div>`,
    input: input.trim() ? textBlock(words.program.input, input, "input") : undefined,
  };
}

function results({ words: { program: words } }: State, { program, wentWrong }: Recorded, parts: ProgramParts): unknown {
  const { ending, expected, output, printed, method, isWrong, failure } = program;
  const row = (label: string, content: unknown): unknown =>
    content ? html`<dt>${label}</dt><dd>${content}</dd>` : nothing;
  const textRow = (label: string, text: string | undefined, className?: string): unknown =>
    row(label, text && textBlock(label, text, className));
  const answer = output.trim() ? output : ending === "exited" ? `(${words.nothing})` : "";
  // A judge's input is tall and narrow, so the rest fits beside it.
  const lines = program.input.trimEnd().split("\n", MOST_INPUT_LINES);
  const isTall = lines.length > 3 && lines.every(({ length }) => length < 16);
  return html`<dl class=${isTall ? "tall" : ""}>${[
    row(words.input, parts.input),
    textRow(words.expected, expected),
    textRow(method ? words.returned : words.printed, answer, isWrong ? "wrong" : ""),
    textRow(words.printed, printed),
    parts.offers,
  ]}</dl>${failure?.text ? html`<div class=${classes("failure", !wentWrong && ending !== "refused" && "remark")} tabindex="0" role="group" aria-label=${words.title}><pre>${shown(failure.text)}</pre></div>` : nothing}`;
}

/** A user's own source with its lit line and its variables, and under it what the program was given and gave back. */
export class ProgramPanel {
  #editor: ProgramEditor | undefined;

  constructor(readonly context: () => Context) {}

  #editorIf(isEditable: boolean): ProgramEditor | undefined {
    if (isEditable) this.#editor ??= makeEditor?.(this.context);
    return isEditable ? this.#editor : undefined;
  }

  bar(state: State, isEditable: boolean): unknown {
    return this.#editorIf(isEditable)?.bar(state, recordedIn(state));
  }

  render(state: State, { isEditable = false, hasResults = false }): unknown {
    const recorded = recordedIn(state);
    const parts = this.#editorIf(isEditable)?.render(state, recorded) ?? readOnlyParts(state, recorded);
    const others = splitVariables(recorded)[1].map(([name, value]) => html`<span>${name} = <b>${value}</b></span>`);
    return html`<section class="card code own" part="code">
      <header><b>${state.words.program.title} <small>${CODE_NAMES[state.code]}</small></b>${parts.tools}</header>
      ${parts.source}
      <div class="variables">${others}</div>
      ${hasResults ? results(state, recorded, parts) : nothing}
    </section>`;
  }
}
