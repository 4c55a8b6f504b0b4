// Editing and running a user's program. The figure's input is the program's recording, which has no events until it is run.

import { html, nothing } from "lit-html";
import { type Checker, checker } from "../../engine/checker.js";
import { explain, RootwardError } from "../../engine/errors.js";
import type { playground } from "../../locales/en/playground.js";
import { describeMismatch } from "../../locales/mismatch.js";
import type { Context } from "../../panels/context.js";
import type { ProgramEditor, ProgramParts } from "../../panels/program/program-panel.js";
import { button, select } from "../../panels/widgets.js";
import { faultyLines, litLine, splitVariables } from "../../scene/code/source.js";
import type { State } from "../../scene/state.js";
import { MismatchError, record } from "../../tracers/record.js";
import { type Order, unrunText, withPlainLineBreaks } from "../../tracers/recording.js";
import { CppGuide } from "./cpp-guide.js";
import { NoPython, PythonWorker } from "./python-worker.js";
import { SourceField } from "./source-field.js";

type Recorded = NonNullable<State["recorded"]>;

/** A longer input is taken to be one example, since counting them reads all of it. */
const LONGEST_STATEMENT = 100_000;

export class Workbench implements ProgramEditor {
  readonly #source: SourceField;
  readonly #input = Object.assign(document.createElement("textarea"), { rows: 3, spellcheck: false });
  readonly #python = new PythonWorker();
  readonly #cppGuide: CppGuide;
  #checker: Checker | undefined;
  /** The program on screen, as it was when it was last opened or run. */
  #shown: Recorded["program"] | undefined;
  #choices: Pick<Order, "example" | "method"> = {};
  /** Those that the last run could have called. */
  #methods: string[] = [];
  #running: { stopper: AbortController; sourceId: number; loaded?: number } | undefined;
  /** Why the last run could not be made. */
  #problem: unknown;

  constructor(
    readonly context: () => Context,
    readonly words: () => typeof playground,
  ) {
    const { host, owner } = context();
    this.#source = new SourceField(host.shadowRoot as ShadowRoot, () => this.#edited());
    this.#cppGuide = new CppGuide(context, words);
    this.#input.oninput = () => this.#edited();
    for (const field of [this.#source.element, this.#input as HTMLElement])
      field.addEventListener(
        "keydown",
        ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && this.#run(),
      );
    // A run belongs to the input that it was started on.
    host.addEventListener(
      "sourcechange",
      () => context().session.source.id === this.#running?.sourceId || this.#stop(),
    );
    checker().then((tools) => {
      this.#checker = tools;
      owner.redraw();
    });
  }

  get #order(): Order {
    const [source, input] = [this.#source.text, this.#input.value];
    return { language: "python", source, input, forest: this.#shown?.forest, ...this.#choices };
  }

  #show(text: string): void {
    const { owner, session, player } = this.context();
    player.pause();
    owner.load({ id: session.source.id, text }, { move: 0, seeksDifference: true });
  }

  #edited(): void {
    this.#stop();
    this.#problem = undefined;
    this.#show(unrunText(this.#order));
  }

  #stop(): void {
    this.#running?.stopper.abort();
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    const { owner, session, words, host } = this.context();
    const running = {
      stopper: new AbortController(),
      sourceId: session.source.id,
      loaded: undefined as number | undefined,
    };
    const onProgress = (loaded: number | undefined): void => {
      running.loaded = loaded;
      owner.redraw();
    };
    [this.#running, this.#problem] = [running, undefined];
    owner.redraw();
    try {
      if (location.protocol === "file:") throw new NoPython();
      const { signal } = running.stopper;
      const text = await record(this.#order, (job) => this.#python.trace(job, signal, onProgress), await checker(), {
        lang: words.lang,
      });
      this.#show(text);
      // The arrow keys then step, and do not move the caret.
      host.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
    } catch (error) {
      if (!running.stopper.signal.aborted) this.#problem = error;
    }
    this.#running = undefined;
    owner.redraw();
  }

  #choose(change: Pick<Order, "example" | "method">): void {
    Object.assign(this.#choices, change);
    this.#edited();
  }

  #problemText({ words, lang }: State): string {
    const [problem, { running }] = [this.#problem, this.words()];
    if (problem instanceof MismatchError) return describeMismatch(problem.mismatch, lang);
    if (problem instanceof RootwardError)
      return `${words.program.input}: ${words.place(problem.line, problem.column)}${explain(problem.details, lang)}`;
    return problem instanceof NoPython && !problem.message ? running.fromDisk : running.failed(String(problem));
  }

  #menus(): unknown {
    const [{ running }, text] = [this.words(), this.#input.value];
    const count = text.length <= LONGEST_STATEMENT ? (this.#checker?.programExamples(text).length ?? 1) : 1;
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

  #runButton(): unknown {
    const [{ running: words }, running] = [this.words(), this.#running];
    const progress = html`<label>${words.loading}<progress .value=${running?.loaded ?? 0}></progress></label>`;
    return [
      running?.loaded === undefined ? nothing : progress,
      running
        ? button(words.stop, () => this.#stop(), { className: "primary run" })
        : button(
            words.run,
            () => this.#run(),
            { className: "primary run", key: "Control+Enter", showsLabel: true },
            "play",
          ),
    ];
  }

  /** The fields follow the figure only once it has caught up with what has been typed. */
  #follow({ program }: Recorded): void {
    if (program === this.#shown || !this.context().session.isCurrent) return;
    const isOther = program.source !== this.#source.text;
    if (isOther) this.#problem = undefined;
    if (isOther || program.ending) this.#methods = program.methods;
    this.#shown = program;
    this.#choices = { example: program.example, method: program.method };
    this.#source.show(withPlainLineBreaks(program.source), program.language);
    if (this.#input.value !== program.input) this.#input.value = program.input;
  }

  guide({ recorded }: State): unknown {
    const { language, ending } = recorded?.program ?? {};
    return recorded && language === "cpp" && !ending
      ? this.#cppGuide.render(recorded.program, this.#checker)
      : undefined;
  }

  render(state: State, recorded: Recorded): ProgramParts | undefined {
    if (recorded.program.language !== "python") return undefined;
    const { program: names } = state.words;
    this.#follow(recorded);
    if (this.context().session.isCurrent) {
      const [values] = splitVariables(recorded);
      this.#source.mark({ label: names.title, lit: litLine(recorded), values, faulty: faultyLines(recorded) });
    }
    this.#input.setAttribute("aria-label", names.input);
    this.#input.placeholder = this.words().running.inputHint;
    const problem = this.#problem
      ? html`<p class="notice error" role="alert">${this.#problemText(state)}</p>`
      : nothing;
    return { tools: [this.#menus(), this.#runButton()], source: this.#source.element, input: [this.#input, problem] };
  }
}
