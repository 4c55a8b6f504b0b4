import { render } from "lit-html";
import type { Mistake, Run, UnionFindElement } from "rootward";
import { CATALOG } from "../../figure/catalog.js";
import { COMPANION } from "../../figure/element/figure.js";
import type { Strategy } from "../../figure/engine/types.js";
import { wordsFor } from "../../figure/locales/index.js";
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
  readonly actions: { openSource(source: string): void };
  showDialog(content: unknown): void;
  hasSoundInput(): boolean;
}

/** "Find my bug": the dialog, and its result over the figure for as long as the input stays. */
export class Checking {
  readonly #entries: Entries = {
    printed: "",
    outputs: {},
    code: "cpp",
    ...(recallJson(ENTRIES, "sessionStorage") as object),
  };
  readonly #banner = Object.assign(document.createElement("div"), { className: "verdict", slot: "above" });
  #result: Result | undefined;
  readonly figure: UnionFindElement;

  constructor(readonly page: Page) {
    this.figure = page.figure;
    this.#banner.setAttribute("role", "status");
    for (const type of ["change", "error"]) this.figure.addEventListener(type, () => this.draw());
    addEventListener("pagehide", () => store(ENTRIES, JSON.stringify(this.#entries), "sessionStorage"));
  }

  /** What the program has printed for the input on screen, while that is being checked. */
  get printed(): string | undefined {
    return this.#result?.printed;
  }

  /** With `pastedCode`, the user has pasted a program that Rootward cannot run. */
  ask(notice?: string, pastedCode?: Entries["code"]): void {
    const { figure, page } = this;
    const { book, code } = sharedStateOf(this.figure);
    if (!page.hasSoundInput() || !figure.run) return;
    figure.pause();
    this.#entries.notice = notice;
    this.#entries.code = pastedCode ?? code ?? this.#entries.code;
    const choices = {
      openSource: (source: string) => page.actions.openSource(source),
      check: () => this.#check(this.#entries.printed.trim() ? this.#entries.printed : undefined, this.#entries.outputs),
      play: (mistake: Mistake) => this.#play(mistake),
      redraw: (): void => page.showDialog(checkDialog(figure.run as Run, book, this.#entries, choices, page.words)),
    };
    choices.redraw();
  }

  /** Checks what a link has brought, or else what this tab was checking before a reload. */
  async resume(printed?: string): Promise<void> {
    const kept = recallJson(KEY, "sessionStorage") as { text?: string; printed?: string } | undefined;
    const wanted = printed ?? (kept?.text === this.figure.source.text ? kept.printed : undefined);
    if (printed !== undefined) this.#entries.printed = printed;
    // A link is judged by what it brings, and not by the reader's own tiny inputs.
    if (typeof wanted === "string" && this.figure.run && !this.figure.error)
      await this.#check(wanted, printed === undefined ? this.#entries.outputs : {});
  }

  async #check(printed: string | undefined, outputs: Entries["outputs"]): Promise<void> {
    const { figure, page } = this;
    if (!page.hasSoundInput()) return;
    const run = figure.run as Run;
    const result = judge(run, printed, outputs);
    if ("doubt" in result) return this.ask(result.doubt(page.words));
    page.dialog.close();
    this.close();
    for (const name of ["mistake", "compare", "quiz", "editing"]) figure.removeAttribute(name);
    if ("arrays" in result) this.#adopt(result.arrays.strategy);
    const isOnScreen = result.text === figure.source.text && result.case === run.case;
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
