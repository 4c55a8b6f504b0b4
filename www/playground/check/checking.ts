import { render } from "lit-html";
import type { Language, Mistake, Run, UnionFindElement } from "rootward";
import { ADVICE, type Checker, checker } from "../../engine/checker.js";
import { RootwardError } from "../../engine/errors.js";
import type { InputError, Strategy, TraceReport } from "../../engine/types.js";
import { GAMES } from "../../games/index.js";
import type { playground } from "../../locales/en/playground.js";
import { wordsFor } from "../../locales/index.js";
import { recallJson, store } from "../../support/preferences.js";
import { sharedStateOf } from "../state.js";
import { checkBanner, type Result, wrongMoveOf } from "./banner.js";
import { checkDialog, type Entries } from "./dialog.js";
import { languageOfSource } from "./print-line.js";
import { TheirCard } from "./their-card.js";

const KEY = "rootward.2.check";
/** Two forests leave no room for the code, and on a phone none for the board. */
const PANELS = matchMedia("(width < 930px)").matches
  ? "forest narration"
  : "moves board forest array narration timeline";

/** What the playground does for a check. */
export interface Page {
  readonly figure: UnionFindElement;
  readonly dialog: HTMLDialogElement;
  readonly words: typeof playground;
  readonly state: { language: Language };
  showDialog(content: unknown): void;
}

/** "Find my bug": the dialog, and its result over the figure for as long as the input stays. */
export class Checking {
  readonly #entries: Entries = { printed: "", outputs: new Map(), code: "cpp" };
  readonly #banner = Object.assign(document.createElement("div"), {
    className: "verdict",
    slot: "above",
  });
  #card: TheirCard | undefined;
  #result: Result | undefined;
  readonly figure: UnionFindElement;

  constructor(readonly page: Page) {
    this.figure = page.figure;
    this.#banner.setAttribute("role", "status");
    for (const type of ["change", "error"]) this.figure.addEventListener(type, () => this.draw());
  }

  /** What the program has printed for the input on screen, while that is being checked. */
  get printed(): string | undefined {
    return this.#result?.printed;
  }

  /** With `source`, the user has pasted their program where its input belongs. */
  ask(notice?: string, source?: string): void {
    const [{ figure, page }, { book, code }] = [this, sharedStateOf(this.figure)];
    if (!figure.run) return;
    figure.pause();
    this.#entries.notice = notice;
    if (source || code) this.#entries.code = source ? languageOfSource(source) : (code as Entries["code"]);
    const choices = {
      check: () => this.#check(),
      play: (mistake: Mistake) => this.#play(mistake),
      redraw: () => redraw(),
    };
    const redraw = (): void =>
      page.showDialog(checkDialog(figure.run as Run, book, this.#entries, choices, page.words, page.state.language));
    redraw();
  }

  /** Checks what a link has brought, or else what this tab was checking before a reload. */
  async resume(printed?: string): Promise<void> {
    const kept = recallJson(KEY, "sessionStorage") as { text?: string; printed?: string } | undefined;
    const wanted = printed ?? (kept?.text === this.figure.source.text ? kept.printed : undefined);
    if (typeof wanted !== "string" || !this.figure.run) return;
    this.#entries.printed = wanted;
    await this.#check(true);
  }

  /** Undefined if what was printed has no arrays. */
  #arrays({ checkTrace }: Checker, run: Run): TraceReport | undefined {
    try {
      return checkTrace(run.text, run.format, run.case, this.#entries.printed);
    } catch (refusal) {
      if (refusal instanceof Error) throw refusal;
      return undefined;
    }
  }

  #resultOf(tools: Checker, run: Run, mayBeEmpty: boolean): Result | undefined {
    const [{ printed, outputs }, { text, format }] = [this.#entries, run];
    const hasPrinted = mayBeEmpty || printed.trim() !== "";
    const isAnswer = !hasPrinted || tools.checkOutputs(format, [text], [printed]).ok;
    const arrays = isAnswer ? undefined : this.#arrays(tools, run);
    if (arrays?.answers?.ok === false) return { text, case: arrays.answers.case, printed, answers: arrays.answers };
    if (arrays) return { text, case: run.case, printed, arrays };
    const tiny = ADVICE[format].telling.flatMap((input) =>
      outputs.get(input)?.trim() ? [[input, outputs.get(input) as string]] : [],
    );
    const trials = [...(hasPrinted ? [[text, printed]] : []), ...tiny] as [string, string][];
    if (!trials.length) return undefined;
    const answers = tools.checkOutputs(
      format,
      trials.map(([input]) => input),
      trials.map(([, output]) => output),
    );
    return answers.ok
      ? { text, case: run.case, printed, answers }
      : { text: answers.input, case: answers.case, printed: answers.got, answers };
  }

  async #check(mayBeEmpty = false): Promise<void> {
    const [{ figure, page }, tools] = [this, await checker()];
    const run = figure.run as Run;
    this.#card ??= new TheirCard(tools);
    let result: Result | undefined;
    try {
      result = this.#resultOf(tools, run, mayBeEmpty);
    } catch (refusal) {
      if (refusal instanceof Error) throw refusal;
      return this.ask(new RootwardError((refusal as InputError).problem, page.state.language).message);
    }
    if (!result) return this.ask(page.words.check.nothingPasted);
    page.dialog.close();
    this.close();
    for (const name of ["mistake", "compare", "quiz", "editing"]) figure.removeAttribute(name);
    if ("arrays" in result) this.#adopt(result.arrays.strategy);
    const isOnScreen = result.text === figure.source.text && result.case === run.case && !figure.error;
    await (isOnScreen ? figure.ready : figure.open(result.text, { format: run.format, case: result.case }));
    [this.#result, this.#entries.printed] = [result, result.printed];
    store(KEY, JSON.stringify({ text: result.text, printed: result.printed }), "sessionStorage");
    figure.seek(
      wrongMoveOf(result) ?? ("arrays" in result ? result.arrays.arrays.at(-1)?.move : undefined) ?? figure.move,
    );
    figure.focus({ preventScroll: true });
    this.draw();
  }

  #adopt(strategy: Strategy): void {
    for (const [name, value] of Object.entries(strategy)) this.figure.setAttribute(name, value);
  }

  #play(mistake: Mistake, strategy?: Strategy): void {
    this.page.dialog.close();
    this.close();
    if (strategy) this.#adopt(strategy);
    for (const name of ["compare", "editing"]) this.figure.removeAttribute(name);
    this.figure.setAttribute("mistake", mistake);
    this.figure.focus({ preventScroll: true });
  }

  close(): void {
    if (!this.#result) return;
    this.#result = undefined;
    store(KEY, "null", "sessionStorage");
    if (this.figure.getAttribute("panels") === PANELS) this.figure.removeAttribute("panels");
    for (const element of [this.#banner, this.#card?.element]) element?.remove();
  }

  draw(): void {
    const [{ figure, page }, result, { run }] = [this, this.#result, this.figure];
    if (!result || !run) return;
    const isOther = figure.source.text !== result.text || run.case !== result.case;
    if (isOther || figure.hasAttribute("mistake") || figure.hasAttribute("compare")) {
      this.close();
      return;
    }
    const actions = {
      goTo: (move: number) => figure.seek(move),
      play: ({ mistake, strategy }: { mistake: Mistake; strategy: Strategy }) => this.#play(mistake, strategy),
      again: () => this.ask(),
      close: () => {
        this.close();
        figure.focus({ preventScroll: true });
      },
    };
    const gameWords = wordsFor(page.state.language, GAMES[run.format].moveName);
    render(checkBanner(result, run, actions, page.words, gameWords), this.#banner);
    if (!this.#banner.isConnected) figure.append(this.#banner);
    if (!("arrays" in result && this.#card)) return;
    if (!this.#card.element.isConnected) figure.append(this.#card.element);
    if (!figure.hasAttribute("panels")) figure.setAttribute("panels", PANELS);
    this.#card.show(result.arrays, run, page.words, gameWords);
  }
}
