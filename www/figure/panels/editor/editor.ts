import { html, nothing } from "lit-html";
import { FORMATS } from "../../engine/options.js";
import type { Run } from "../../engine/run.js";
import type { Format } from "../../engine/types.js";
import type { Source } from "../../player/source.js";
import { cache } from "../../support/remembered.js";
import type { Context } from "../context.js";
import { button, chooseFile, numberField, select } from "../widgets.js";
import { cutNotice, errorNotice, hasPlace, warningNotices } from "./notice.js";
import { PlainField } from "./plain-field.js";
import { answerToRead, formatName } from "./reading.js";
import type { LineMark, TextField, TextFieldMaker } from "./text-field.js";
import { Typing } from "./typing.js";

const MOST_ANSWER_CHARACTERS = 4000;
const MOST_LISTED_CASES = 200;

const answers = cache<string>();

let makeField: TextFieldMaker = (_root, edited) => new PlainField(edited);

/** Gives figures another text field than the plain `textarea`. An open editor changes over when it is next drawn. */
export function useTextField(maker: TextFieldMaker): void {
  makeField = maker;
}

/** The input as text, with its format, its answer and what is wrong with it. */
export class Editor {
  readonly typing: Typing;
  #made: { field: TextField; by: TextFieldMaker } | undefined;
  /** The source that the field was last brought up to date with. */
  #shown: Source | undefined;
  #revealedLine: number | undefined;
  /** Whether the user has typed since the text was last replaced, and so has a place in it to keep. */
  #hasTyped = false;

  constructor(readonly context: () => Context) {
    this.typing = new Typing(context, () => this.#field.isComposing);
  }

  get #field(): TextField {
    // A figure may be drawn before the page's script has chosen a field.
    if (this.#made?.by === makeField) return this.#made.field;
    const field = makeField(this.context().host.shadowRoot as ShadowRoot, (isReplacement) => {
      this.#hasTyped = !isReplacement;
      this.typing.edit(field.text, isReplacement);
    });
    field.element.addEventListener("focusout", () => this.typing.flush());
    this.#made = { field, by: makeField };
    this.#shown = undefined;
    return field;
  }

  focus(): void {
    this.#field.focus();
  }

  /** A new source replaces the text, unless it is only the typing catching up, or the same text read another way. */
  #showSource(source: Source): void {
    const field = this.#field;
    if (source === this.#shown || this.typing.isPending) return;
    const isInField =
      (source === this.typing.typed && source.text === field.text) ||
      (source.text === this.#shown?.text && source.id === this.#shown.id);
    this.#shown = source;
    if (isInField) return;
    field.show(source.text);
    this.#revealedLine = undefined;
    this.#hasTyped = false;
  }

  /** The marked line is brought into view, unless that would move the text under the user's hands. */
  #mark(mark: LineMark | undefined): void {
    const { words, session } = this.context();
    const field = this.#field;
    const isInUse = this.typing.isPending || (this.#hasTyped && field.element.matches(":focus-within"));
    const isNew = mark !== undefined && mark.line !== this.#revealedLine;
    if (isNew && field.element.isConnected) this.#revealedLine = mark.line;
    field.update({ label: words.input, isInvalid: Boolean(session.error), mark, reveal: isNew && !isInUse });
  }

  render(): unknown {
    const context = this.context();
    const { session, player, words, host } = context;
    const { source, error } = session;
    this.#showSource(source);
    const run = error || session.cancelled ? undefined : player.run;
    const line = error ? (hasPlace(error) ? error.line : undefined) : run?.inspector.lineOf(player.move);
    // Once the field is in the page, where it can be scrolled.
    queueMicrotask(() => this.#mark(line === undefined ? undefined : { line, isError: Boolean(error) }));
    return html`<section class="card editor" part="editor">
      <header><b>${words.input}</b>${this.#fileButtons()}${player.run && button(words.close, () => host.removeAttribute("editing"))}</header>
      <div class="tools">${this.#choosers()}</div>
      <div class="sheet">${this.#field.element}</div>
      ${this.#field.isReadOnly ? html`<div class="notice">${words.tooLongToEdit}</div>` : nothing}
      ${errorNotice(context)}${cutNotice(context)}${run && !run.inspector.facts.isCut ? this.#answer(run) : nothing}
    </section>`;
  }

  /** A quiz asks for the answer, and the warnings and the count of unplayed moves would tell of it too. */
  #answer(run: Run): unknown {
    const context = this.context();
    const { words, player } = context;
    if (player.quiz) return html`<div class="answer"><span>${words.answerHidden}</span></div>`;
    const { facts } = run.inspector;
    const shown = answers(facts, () => {
      const answer = answerToRead(run.answer);
      return answer.length > MOST_ANSWER_CHARACTERS ? `${answer.slice(0, MOST_ANSWER_CHARACTERS)}…` : answer;
    });
    const unplayed = facts.listed - run.length;
    return html`${warningNotices(context, 3)}
      <div class="answer">
        <b>${words.answer}</b>
        <output tabindex="0" aria-label=${words.answer}>${shown}</output>
        <span>${unplayed ? words.unplayed(unplayed) : nothing}</span>
      </div>`;
  }

  #fileButtons(): unknown {
    const { words, host } = this.context();
    const choose = (): void => chooseFile((file) => host.open(file));
    const clear = (): void => {
      this.#field.show("");
      this.typing.edit("", true);
      this.focus();
    };
    return [button(words.openFile, choose), button(words.clear, clear)];
  }

  #choosers(): unknown {
    const { words, session, player, owner } = this.context();
    const { source, error } = session;
    const reread = (change: Partial<Source>): void =>
      owner.load({ ...source, upTo: undefined, ...change }, { move: 0 });
    // These errors name the nearest format, and not one that the text was taken for.
    const isForeign = error?.code === "foreign" || error?.code === "rows-of";
    const taken = source.format || isForeign ? undefined : error ? error.format : player.run?.format;
    // Nobody types a recording, and its file says what it is.
    const formats = FORMATS.filter((format) => format !== "recording" || format === source.format).map(
      (format): [string, string] => [format, formatName(this.context(), format)],
    );
    const chooser = select(
      words.format,
      source.format ?? "",
      [["", taken ? words.detected(formatName(this.context(), taken)) : words.detect], ...formats],
      (format) => reread({ format: (format || undefined) as Format | undefined, case: undefined }),
    );
    // A game that cannot be read does not say how many others there are.
    const titles = error ? undefined : player.run?.cases;
    const current = source.case ?? 1;
    const choose = (number: number | string): void => reread({ case: Number(number) });
    const mayHaveCases = error?.format === "sgf" || current > 1;
    if (!titles) return [chooser, mayHaveCases ? numberField(words.case, current, 1, 1e9, choose) : nothing];
    if (titles.length > MOST_LISTED_CASES) return [chooser, numberField(words.case, current, 1, titles.length, choose)];
    const cases = titles.map((title, index): [string, string] => [
      `${index + 1}`,
      `${index + 1} / ${titles.length} ${title.slice(0, 40)}`,
    ]);
    return [chooser, titles.length > 1 ? select(words.case, `${current}`, cases, choose) : nothing];
  }
}
