// A browser cannot compile C++, so the page gives the command that records a run, and takes the recording.

import { html, nothing } from "lit-html";
import { needsExample } from "../../../tracers/record.js";
import { judgeAnswer } from "../../figure/engine/checker.js";
import type { Format, RecordedProgram } from "../../figure/engine/types.js";
import type { Context } from "../../figure/panels/context.js";
import { formatName } from "../../figure/panels/editor/reading.js";
import { button, chooseFile, select } from "../../figure/panels/widgets.js";
import { copyButton } from "../clipboard.js";
import type { playground } from "../locales/en.js";

const PROBLEMS: Format[] = ["grid", "infinite-go", "luogu", "library-checker", "food-chain", "galaxy", "parity"];

export class CppGuide {
  /** The problem that the program solves, or none if it has an input file of its own. */
  #choice: { program: RecordedProgram; format: string } | undefined;

  constructor(
    readonly context: () => Context,
    readonly words: () => typeof playground,
  ) {}

  render(program: RecordedProgram): unknown {
    const context = this.context();
    const words = this.words();
    const isSolution = needsExample(program);
    if (this.#choice?.program !== program) {
      const [guess] = isSolution ? [] : judgeAnswer(program.input, undefined, undefined, "").offers;
      this.#choice = { program, format: PROBLEMS.find((format) => format === guess) ?? "" };
    }
    const format = this.#choice?.format ?? "";
    const command = `npx --no-install rootward run main.cpp ${format ? `--format ${format}` : "input.txt"} -o run.json`;
    const choices = PROBLEMS.map((each): [string, string] => [each, formatName(context, each)]);
    const choose = (chosen: string): void => {
      this.#choice = { program, format: chosen };
      context.owner.redraw();
    };
    const menu = select(words.cpp.problem, format, [...choices, ["", words.cpp.otherProblem]], choose);
    return html`<section class="card guide">
      <h2>${words.cpp.title}</h2>
      ${isSolution ? nothing : menu}
      <p>${format ? words.cpp.withFormat : words.cpp.withInput(isSolution)}</p>
      <div><code>${command}</code>${copyButton(() => command, words)}</div>
      <div class="drop">${words.cpp.drop}${button(words.cpp.choose, () => chooseFile((file) => context.host.open(file)))}</div>
    </section>`;
  }
}
