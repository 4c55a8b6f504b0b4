// Editing and running a user's program. The figure's input is the program's recording, which has no events until it is run.

import { html, nothing } from "lit-html";
import { MismatchError, record } from "../../../tracers/record.js";
import { type Order, unrunText, withPlainLineBreaks } from "../../../tracers/recording.js";
import { programExamples } from "../../figure/engine/checker.js";
import { explain, RootwardError } from "../../figure/engine/errors.js";
import { FORMATS } from "../../figure/engine/options.js";
import type { Format } from "../../figure/engine/types.js";
import { describeMismatch } from "../../figure/locales/mismatch.js";
import type { Context } from "../../figure/panels/context.js";
import { formatName } from "../../figure/panels/editor/reading.js";
import { button, select } from "../../figure/panels/widgets.js";
import {
  MOST_INPUT_LINES,
  type ProgramEditor,
  type ProgramParts,
} from "../../figure/recording/panels/program-panel.js";
import { type Recorded, recordedIn } from "../../figure/recording/recorded.js";
import { faultyLines, litLine, splitVariables } from "../../figure/recording/source.js";
import type { State } from "../../figure/scene/state.js";
import { clamp } from "../../figure/support/numbers.js";
import type { playground } from "../locales/en.js";
import { CppGuide } from "./cpp-guide.js";
import { NoPython } from "./python-files.js";
import { PythonWorker } from "./python-worker.js";
import { SourceField } from "./source-field.js";

/** A longer input is taken to be one example, since counting them reads all of it. */
const LONGEST_STATEMENT = 100_000;
const PROBLEMS = FORMATS.filter((format) => !["recording", "sgf", "diagram"].includes(format));
/** Why a run is ended whose program or input has changed. */
const OUTDATED = Symbol("outdated");

type Choices = Pick<Order, "example" | "method" | "problem">;

export class Workbench implements ProgramEditor {
  readonly #source: SourceField;
  readonly #input = Object.assign(document.createElement("textarea"), { rows: 3, spellcheck: false });
  readonly #python = new PythonWorker();
  readonly #cppGuide: CppGuide;
  /** The program on screen, as it was when it was last opened or run. */
  #shown: Recorded["program"] | undefined;
  #choices: Choices = {};
  /** Those that the last run could have called. */
  #methods: string[] = [];
  #running: { stopper: AbortController; sourceId: number; loaded?: number } | undefined;
  /** Why the last run could not be made. */
  #obstacle: unknown;

  constructor(
    readonly context: () => Context,
    readonly words: () => typeof playground,
  ) {
    const { host } = context();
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
      () => context().session.source.id === this.#running?.sourceId || this.#abandon(),
    );
  }

  get #order(): Order {
    const source = this.#source.text;
    const input = this.#input.value;
    return { language: "python", source, input, forest: this.#shown?.forest, ...this.#choices };
  }

  #show(text: string): void {
    const { owner, session, player } = this.context();
    player.pause();
    owner.load({ id: session.source.id, text }, { move: 0, seeksDifference: true });
  }

  #edited(): void {
    this.#abandon();
    this.#obstacle = undefined;
    this.#show(unrunText(this.#order));
  }

  #abandon(): void {
    this.#running?.stopper.abort(OUTDATED);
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
    this.#running = running;
    this.#obstacle = undefined;
    owner.redraw();
    try {
      const { text, run } = await record(
        this.#order,
        this.#python.runner(running.stopper.signal, onProgress),
        words.lang,
      );
      run.free();
      // An edit has ended it, so it is a run of a text that has gone.
      if (running.stopper.signal.reason === OUTDATED) throw OUTDATED;
      this.#show(text);
      // The arrow keys then step, and do not move the caret.
      host.shadowRoot?.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
    } catch (error) {
      if (error !== running.stopper.signal.reason) this.#obstacle = error;
    }
    this.#running = undefined;
    owner.redraw();
  }

  #choose(change: Choices): void {
    Object.assign(this.#choices, change);
    this.#edited();
  }

  #obstacleText({ words, lang }: State): string {
    const obstacle = this.#obstacle;
    const { running } = this.words();
    if (obstacle instanceof MismatchError) return describeMismatch(obstacle.mismatch, lang);
    if (obstacle instanceof RootwardError)
      return `${words.program.input}: ${words.place(obstacle.line, obstacle.column)}${explain(obstacle.details, lang)}`;
    const reason = obstacle instanceof Error ? obstacle.message : String(obstacle);
    return obstacle instanceof NoPython && !reason ? running.fromDisk : running.failed(reason);
  }

  #menus(): unknown {
    const { running } = this.words();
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
  #problemRow({ program }: Recorded): unknown {
    const context = this.context();
    const words = this.words().running;
    const choices = PROBLEMS.map((format): [string, string] => [format, formatName(context, format)]);
    const choose = (format: string): void => this.#choose({ problem: format || undefined });
    const offer = (format: Format): unknown =>
      button(words.judgeAs(formatName(context, format)), () => {
        choose(format);
        this.#run();
      });
    const isUnjudged = program.ending === "exited" && program.expected === undefined;
    return html`<dt>${words.problem}</dt><dd class="problem">
      ${select(words.problem, this.#choices.problem ?? "", [["", words.unnamed], ...choices], choose, false)}
      ${isUnjudged ? [html`<span>${words.unjudged}</span>`, PROBLEMS.filter((format) => program.offers.includes(format)).map(offer)] : nothing}
    </dd>`;
  }

  #runButton(): unknown {
    const { running: words } = this.words();
    const running = this.#running;
    const progress = html`<label>${words.loading}<progress .value=${running?.loaded ?? 0}></progress></label>`;
    return [
      running?.loaded === undefined ? nothing : progress,
      running
        ? button(words.stop, () => running.stopper.abort(), { className: "primary run" })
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
    if (isOther) this.#obstacle = undefined;
    if (isOther || program.ending) this.#methods = program.methods;
    this.#shown = program;
    this.#choices = { example: program.example, method: program.method, problem: program.problem };
    this.#source.show(withPlainLineBreaks(program.source), program.language);
    if (this.#input.value !== program.input) this.#input.value = program.input;
  }

  guide(state: State): unknown {
    const { program } = recordedIn(state);
    return program.language === "cpp" && !program.ending ? this.#cppGuide.render(program) : undefined;
  }

  render(state: State, recorded: Recorded): ProgramParts | undefined {
    if (recorded.program.language !== "python") return undefined;
    const { program: names } = state.words;
    this.#follow(recorded);
    if (this.context().session.isCurrent) {
      const [values] = splitVariables(recorded);
      this.#source.mark({ label: names.title, lit: litLine(recorded), values, faulty: faultyLines(recorded) });
    }
    this.#input.rows = clamp(this.#input.value.trimEnd().split("\n", MOST_INPUT_LINES).length, 3, MOST_INPUT_LINES);
    this.#input.setAttribute("aria-label", names.input);
    this.#input.placeholder = this.words().running.inputHint;
    const obstacle = this.#obstacle
      ? html`<p class="notice error" role="alert">${this.#obstacleText(state)}</p>`
      : nothing;
    return {
      tools: [this.#menus(), this.#runButton()],
      source: this.#source.element,
      input: [this.#input, obstacle],
      problem: this.#problemRow(recorded),
    };
  }
}
