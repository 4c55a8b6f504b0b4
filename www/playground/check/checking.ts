import { render } from "lit-html";
import { type Format, load, type Mistake, RootwardError, type Run, type UnionFindElement } from "rootward";
import { CATALOG } from "../../figure/catalog.js";
import { COMPANION } from "../../figure/element/figure.js";
import type { Strategy } from "../../figure/engine/types.js";
import { WORDS, wordsFor } from "../../figure/locales/index.js";
import { recallJson, store } from "../../figure/support/preferences.js";
import type { playground } from "../locales/en.js";
import { sharedStateOf } from "../state.js";
import { checkBanner, wrongMoveOf } from "./banner.js";
import { checkDialog, type Entries } from "./dialog.js";
import { judge, type Result } from "./judging.js";
import { theirForest } from "./their-forest.js";

const KEY = "rootward.2.check";
const ENTRIES = "rootward.2.check-entries";
/** Two forests leave no room for the code, and on a phone none for the board. */
const PANELS = matchMedia("(width < 930px)").matches
  ? "forest narration"
  : "moves board forest array narration timeline";

/** What the playground does for a check. */
export interface Page {
  readonly figure: UnionFindElement;
  readonly dialog: HTMLDialogElement;
  readonly words: typeof playground;
  showDialog(content: unknown): void;
}

/** "Check an output": the dialog, and its result over the figure for as long as the input stays. */
export class Checking {
  readonly #entries: Entries = {
    printed: "",
    code: "java",
    ...(recallJson(ENTRIES, "sessionStorage") as object),
    input: "",
  };
  readonly #banner = Object.assign(document.createElement("div"), { className: "verdict", slot: "above" });
  #result: Result | undefined;
  readonly figure: UnionFindElement;

  constructor(readonly page: Page) {
    this.figure = page.figure;
    this.#banner.setAttribute("role", "status");
    for (const type of ["change", "error"]) this.figure.addEventListener(type, () => this.draw());
    addEventListener("pagehide", () =>
      store(ENTRIES, JSON.stringify({ ...this.#entries, input: undefined }), "sessionStorage"),
    );
  }

  /** What the program has printed for the input on screen, while that is being checked. */
  get printed(): string | undefined {
    return this.#result?.printed;
  }

  /** The input on screen, which beside a program is that program's. */
  get #shown(): { run?: Run; text: string; format?: Format } {
    const { run, error, source } = this.figure;
    const program = error ? undefined : run?.inspector.overview?.program;
    if (program) return { text: program.input, format: program.problem as Format | undefined };
    return { run: error ? undefined : run, text: source.text, format: source.format };
  }

  /** With `pastedCode`, the user has pasted a program that Rootward cannot run. */
  ask(notice?: string, pastedCode?: Entries["code"]): void {
    this.figure.pause();
    this.#entries.input = this.#shown.text;
    this.#entries.code = pastedCode ?? sharedStateOf(this.figure).code ?? this.#entries.code;
    this.#showDialog(notice);
  }

  #showDialog(notice: string | undefined): void {
    const { page } = this;
    this.#entries.notice = notice;
    const choices = {
      check: () => this.#checkEntries(),
      play: (mistake: Mistake) => this.#play(mistake),
      redraw: () => this.#showDialog(notice),
    };
    page.showDialog(checkDialog(this.#shown.run, sharedStateOf(this.figure).book, this.#entries, choices, page.words));
  }

  /** Checks what a link has brought, or else what this tab was checking before a reload. */
  async resume(printed?: string): Promise<void> {
    const kept = recallJson(KEY, "sessionStorage") as { text?: string; printed?: string } | undefined;
    const wanted = printed ?? (kept?.text === this.figure.source.text ? kept.printed : undefined);
    const { run, text } = this.#shown;
    if (printed !== undefined) this.#entries.printed = printed;
    if (typeof wanted !== "string" || !run) return;
    this.#entries.input = text;
    await this.#check(run, wanted);
  }

  async #checkEntries(): Promise<void> {
    const { input, printed } = this.#entries;
    const { lang, check } = this.page.words;
    const { run, text, format } = this.#shown;
    if (!printed.trim()) return this.#showDialog(check.nothingPasted);
    if (run && input === text) return this.#check(run, printed);
    try {
      const other = await load(input, { format, lang });
      await this.#check(other, printed).finally(() => other.free());
    } catch (error) {
      if (!(error instanceof RootwardError)) throw error;
      this.#showDialog(WORDS[lang].place(error.line, error.column) + error.message);
    }
  }

  async #check(run: Run, printed: string): Promise<void> {
    const { figure, page } = this;
    const result = judge(run, printed);
    if ("doubt" in result) return this.#showDialog(result.doubt(page.words));
    page.dialog.close();
    this.close();
    for (const name of ["mistake", "compare", "quiz", "editing"]) figure.removeAttribute(name);
    if ("arrays" in result) this.#adopt(result.arrays.strategy);
    const isOnScreen = run === figure.run && result.case === run.case;
    await (isOnScreen ? figure.ready : figure.open(result.text, { format: run.format, case: result.case }));
    this.#result = result;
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
    this.#banner.remove();
    this.figure[COMPANION] = undefined;
  }

  draw(): void {
    const { figure, page } = this;
    const result = this.#result;
    const { run } = this.figure;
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
    const gameWords = wordsFor(page.words.lang, CATALOG[run.format].moveName);
    render(checkBanner(result, run, actions, page.words, gameWords), this.#banner);
    if (!this.#banner.isConnected) figure.append(this.#banner);
    if (!("arrays" in result)) return;
    if (!figure.hasAttribute("panels")) figure.setAttribute("panels", PANELS);
    figure[COMPANION] = (right) => theirForest(result.arrays, page.words.check.yours, right);
  }
}
