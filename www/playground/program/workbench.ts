// Editing and running a user's program. The figure's input is the program's recording, which has no events until it is run.

import { html, nothing } from "lit-html";
import { needsExample, record } from "../../../tracers/record.js";
import { type Order, unrunText, withPlainLineBreaks } from "../../../tracers/recording.js";
import type { Runner } from "../../../tracers/runner.js";
import { judgeAnswer, programExamples } from "../../figure/engine/checker.js";
import type { Format } from "../../figure/engine/types.js";
import type { Context } from "../../figure/panels/context.js";
import { formatName } from "../../figure/panels/editor/reading.js";
import { button, select } from "../../figure/panels/widgets.js";
import {
  MOST_INPUT_LINES,
  type ProgramEditor,
  type ProgramParts,
} from "../../figure/recording/panels/program-panel.js";
import type { Recorded } from "../../figure/recording/recorded.js";
import { faultyLines, litLine, splitVariables } from "../../figure/recording/source.js";
import type { State } from "../../figure/scene/state.js";
import { clamp } from "../../figure/support/numbers.js";
import type { playground } from "../locales/en.js";
import { type Bar, bar, type Task } from "./bar.js";
import { canSearch, type Found, findBug, secondsFor } from "./bug-search.js";
import { CppWorker } from "./cpp-worker.js";
import type { Activity } from "./download.js";
import { inputTrouble, type Lack, otherTrouble, searchNews } from "./news.js";
import { languageOf, looksLikeInput, PROBLEMS, partsOf, tidied, tracedLanguageOf, withPasted } from "./pasted.js";
import { PythonWorker } from "./python-worker.js";
import { SourceField } from "./source-field.js";
import styles from "./workbench.css?inline";

/** A longer input is taken to be one example, since counting them reads all of it. */
const LONGEST_STATEMENT = 100_000;
/** Why work is ended whose program or input has changed. */
const OUTDATED = Symbol("outdated");

type Choices = Pick<Order, "example" | "method" | "problem">;
type Work = NonNullable<Bar["work"]> & { stopper: AbortController; sourceId: number };

/** What the workbench asks of the page. */
export interface Surroundings {
  readonly words: typeof playground;
  readonly actions: { checkOutput(): void; closeProgram(): void };
}

/** Whether an input is one of a problem. */
function fits(input: string, problem: Format): boolean {
  try {
    return Boolean(judgeAnswer(programExamples(input)[0]?.input ?? "", problem, undefined, ""));
  } catch {
    return false;
  }
}

export class Workbench implements ProgramEditor {
  readonly #source: SourceField;
  readonly #input = Object.assign(document.createElement("textarea"), { rows: 3, spellcheck: false });
  readonly #workers = { python: new PythonWorker(), cpp: new CppWorker() };
  /** The program on screen, as it was when it was last opened or run. */
  #shown: Recorded["program"] | undefined;
  #choices: Choices = {};
  /** Those that the last run could have called. */
  #methods: string[] = [];
  #work: Work | undefined;
  /** What Ctrl+Enter does again. */
  #lastTask: Task | undefined;
  /** Why the last work could not be done. */
  #obstacle: unknown;
  /** The search that has led to the run on screen. */
  #found: Found | undefined;
  /** The user's own input, and the one that a search has put in its place. */
  #displaced: { own: string; by: string } | undefined;

  constructor(
    readonly context: () => Context,
    readonly page: Surroundings,
  ) {
    const { host } = context();
    const root = host.shadowRoot as ShadowRoot;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#source = new SourceField(
      root,
      () => this.#edited(),
      (text, isWhole) => this.#pastedInSource(text, isWhole),
    );
    this.#input.oninput = () => this.#edited();
    this.#input.onpaste = (event) => this.#pastedInInput(event);
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#start(this.#lastTask ?? this.#usualTask);
    };
    for (const field of [this.#source.element, this.#input as HTMLElement]) field.addEventListener("keydown", onKey);
    // Work belongs to the input that it was started on.
    host.addEventListener(
      "sourcechange",
      () => context().session.source.id === this.#work?.sourceId || this.#abandon(),
    );
  }

  get #order(): Order {
    const source = this.#source.text;
    const input = this.#input.value;
    return { language: tracedLanguageOf(source), source, input, forest: this.#shown?.forest, ...this.#choices };
  }

  get #usualTask(): Task {
    return this.#choices.problem && !this.#input.value.trim() ? "search" : "run";
  }

  #take(text: string): void {
    const { source, input, problem } = withPasted(this.#order, partsOf(text));
    this.#input.value = input;
    this.#choices = { problem };
    this.#source.replace(source);
    this.#edited();
  }

  /** A few lines of code go where the caret is. */
  #pastedInSource(text: string, isWhole: boolean): boolean {
    const { source, input, problem } = partsOf(text);
    const isTaken = source
      ? isWhole || input !== undefined
      : Boolean(problem) || (looksLikeInput(text) && (isWhole || /^\W*(input|输入)/im.test(text)));
    if (isTaken) this.#take(text);
    return isTaken;
  }

  #pastedInInput(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text") ?? "";
    const { source, input, problem } = partsOf(text);
    if (problem) this.#choices.problem = problem;
    if (!source && (input !== undefined || !problem)) return;
    event.preventDefault();
    this.#take(text);
  }

  #show(text: string): void {
    const { owner, session, player } = this.context();
    player.pause();
    owner.load({ id: session.source.id, text }, { move: 0, seeksDifference: true });
  }

  #edited(): void {
    this.#abandon();
    this.#obstacle = undefined;
    this.#found = undefined;
    this.#show(unrunText(this.#order));
  }

  #abandon(): void {
    this.#work?.stopper.abort(OUTDATED);
  }

  #lackOf(task: Task): Lack | undefined {
    const order = this.#order;
    if (!order.source.trim()) return "source";
    if (languageOf(order.source) === "java") return "language";
    if (task === "run") return undefined;
    if (needsExample(order)) return "driver";
    return !order.problem ? "problem" : canSearch(order.problem as Format) ? undefined : "generator";
  }

  /** Looks for a failing input. Returns the order that shows what it has found, and the runner for that. */
  async #search(order: Order, runner: Runner, work: Work): Promise<[Order, Runner, Found | undefined]> {
    const problem = order.problem as Format;
    const found = await findBug(order.source, problem, runner, work.stopper.signal, (stage) => {
      work.stage = stage;
      this.context().owner.redraw();
    });
    work.stage = undefined;
    // The run then shows why the program does not start.
    if (!found) return [order, runner, found];
    const { ok, shown, suspects } = found.report;
    if (ok && order.input.trim() && fits(order.input, problem)) return [order, runner, found];
    const seconds = secondsFor(shown);
    const timed: Runner = {
      trace: (job) => runner.trace({ ...job, seconds }),
      plain: (job) => runner.plain({ ...job, seconds }),
    };
    return [
      { ...order, input: shown, example: undefined, mistakes: suspects.map(({ mistake }) => mistake) },
      timed,
      found,
    ];
  }

  async #do(work: Work): Promise<void> {
    const { owner, words, host } = this.context();
    const { signal } = work.stopper;
    const report = (activity: Activity): void => {
      work.activity = activity;
      if (!work.stage) owner.redraw();
    };
    const own = this.#order;
    const usual = this.#workers[own.language].runner(signal, report, words.lang);
    const [order, runner, found] = work.task === "search" ? await this.#search(own, usual, work) : [own, usual];
    const { text, run } = await record(order, runner, words.lang);
    run.free();
    // An edit has ended it, so it is a run of a text that has gone.
    if (signal.reason === OUTDATED) throw OUTDATED;
    const mine = own.input === this.#displaced?.by ? this.#displaced.own : own.input;
    if (order.input !== own.input) this.#displaced = { own: mine, by: order.input };
    this.#found = found;
    this.#show(text);
    // The arrow keys then step, and do not move the caret.
    host.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
  }

  async #start(task: Task): Promise<void> {
    if (this.#work) return;
    const { owner, session, host } = this.context();
    this.#source.replace(tidied(this.#source.text));
    this.#obstacle = this.#lackOf(task);
    if (this.#obstacle === "problem") host.shadowRoot?.querySelector<HTMLElement>(".bar select")?.focus();
    if (this.#obstacle === "source") this.#source.focus();
    if (this.#obstacle) return owner.redraw();
    const work = { task, stopper: new AbortController(), sourceId: session.source.id };
    this.#work = work;
    this.#lastTask = task;
    this.#found = undefined;
    owner.redraw();
    await this.#do(work).catch((error) => {
      if (error !== work.stopper.signal.reason) this.#obstacle = error;
    });
    this.#work = undefined;
    owner.redraw();
  }

  #choose(change: Choices): void {
    Object.assign(this.#choices, change);
    this.#edited();
  }

  #menus(): unknown {
    const { running } = this.page.words;
    const text = this.#input.value;
    const count = text.length <= LONGEST_STATEMENT ? programExamples(text).length : 1;
    const examples = Array.from({ length: count }, (_, index): [string, string] => [
      `${index + 1}`,
      running.example(index + 1),
    ]);
    const methods = this.#methods.map((name): [string, string] => [name, name]);
    const { example = 1, method = "" } = this.#choices;
    return [
      count > 1
        ? select(
            running.whichExample,
            `${example}`,
            examples,
            (number) => this.#choose({ example: Number(number) }),
            false,
          )
        : nothing,
      methods.length > 1
        ? select(running.whichMethod, method, methods, (name) => this.#choose({ method: name }), false)
        : nothing,
    ];
  }

  /** A format that the input fits is offered, and judges nothing until the user takes it. */
  #offers({ program }: Recorded): unknown {
    const words = this.page.words.running;
    const offer = (problem: Format): unknown =>
      button(words.judgeAs(formatName(this.context(), problem)), () => {
        this.#choose({ problem });
        this.#start("run");
      });
    if (program.ending !== "exited" || program.expected !== undefined) return nothing;
    const offers = PROBLEMS.filter((format) => program.offers.includes(format)).map(offer);
    return html`<dt></dt><dd class="offers"><span>${words.unjudged}</span>${offers}</dd>`;
  }

  /** The fields follow the figure only once it has caught up with what has been typed. */
  #follow({ program }: Recorded): void {
    if (program === this.#shown || !this.context().session.isCurrent) return;
    const isOther = program.source !== this.#source.text;
    if (isOther) {
      this.#obstacle = undefined;
      this.#lastTask = undefined;
    }
    if (isOther || !program.ending) this.#found = undefined;
    if (isOther || program.ending) this.#methods = program.methods;
    this.#shown = program;
    this.#choices = { example: program.example, method: program.method, problem: program.problem };
    this.#source.show(withPlainLineBreaks(program.source));
    if (this.#input.value !== program.input) this.#input.value = program.input;
  }

  #aside({ program }: Recorded): Bar["aside"] {
    const { words, actions } = this.page;
    const { own = "", by } = this.#displaced ?? {};
    const restore = (): void => {
      this.#input.value = own;
      this.#edited();
    };
    if (own.trim() && program.input === by) return [words.running.restoreInput, restore];
    const isForeign = this.#obstacle === "language" || !program.source.trim();
    return isForeign ? [words.running.otherLanguage, () => actions.checkOutput()] : undefined;
  }

  bar(state: State, recorded: Recorded): unknown {
    this.#follow(recorded);
    const context = this.context();
    const { words } = this.page;
    const { language } = recorded.program;
    const isAlert = Boolean(this.#obstacle) && !inputTrouble(this.#obstacle, state);
    const found = context.session.isCurrent && this.#found;
    const own: Bar = {
      problem: this.#choices.problem,
      language,
      work: this.#work,
      news: isAlert
        ? otherTrouble(this.#obstacle, language, words.running)
        : found
          ? searchNews(found, recorded, words.running)
          : undefined,
      isAlert,
      aside: this.#aside(recorded),
      choose: (problem) => this.#choose({ problem: problem || undefined }),
      start: (task) => this.#start(task),
      stop: () => this.#work?.stopper.abort(),
    };
    return bar(context, own, words);
  }

  render(state: State, recorded: Recorded): ProgramParts {
    const { program: names } = state.words;
    const { words, actions } = this.page;
    this.#follow(recorded);
    if (this.context().session.isCurrent) {
      const [values] = splitVariables(recorded);
      const hint = words.running.sourceHint;
      this.#source.mark({ label: names.title, hint, lit: litLine(recorded), values, faulty: faultyLines(recorded) });
    }
    this.#input.rows = clamp(this.#input.value.trimEnd().split("\n", MOST_INPUT_LINES).length, 3, MOST_INPUT_LINES);
    this.#input.setAttribute("aria-label", names.input);
    this.#input.placeholder = words.running.inputHint;
    const trouble = inputTrouble(this.#obstacle, state);
    const close = button(words.running.close, () => actions.closeProgram());
    return {
      tools: [html`<span class="keys">${words.running.keys}</span>`, this.#menus(), close],
      source: this.#source.element,
      input: [this.#input, trouble ? html`<p class="notice error" role="alert">${trouble}</p>` : nothing],
      offers: this.#offers(recorded),
    };
  }
}
