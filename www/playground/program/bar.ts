// The row above the workbench: the problem, the two buttons, and how the work is going.

import { html, nothing } from "lit-html";
import type { Stage } from "../../figure/engine/types.js";
import type { Context } from "../../figure/panels/context.js";
import { formatName } from "../../figure/panels/editor/reading.js";
import { button, select } from "../../figure/panels/widgets.js";
import type { playground } from "../locales/en.js";
import type { Activity } from "./download.js";
import { PROBLEMS } from "./pasted.js";

export type Task = "run" | "search";

export interface Bar {
  problem: string | undefined;
  language: string;
  work: { task: Task; activity?: Activity; stage?: Stage } | undefined;
  /** What has come of the last search, or why the work could not be done. */
  news: string | undefined;
  isAlert: boolean;
  /** A further button. */
  aside: [label: string, action: () => void] | undefined;
  choose(problem: string): void;
  start(task: Task): void;
  stop(): void;
}

function progress({ work, language }: Bar, words: typeof playground.running): unknown {
  const { activity, stage } = work ?? {};
  const [label, share] =
    activity?.kind === "loading"
      ? [words.loading(language, Math.round(activity.bytes / 1e6)), activity.share]
      : stage?.kind === "trying"
        ? [words.trying(stage.run, stage.of), stage.run / (stage.of || 1)]
        : [words.activities[stage?.kind ?? activity?.kind ?? "running"]];
  return html`<progress aria-label=${label} value=${share ?? nothing}></progress><span aria-hidden="true">${label}</span>`;
}

export function bar(context: Context, own: Bar, { running: words, check }: typeof playground): unknown {
  const { problem = "", work, news, aside } = own;
  const choices = PROBLEMS.map((format): [string, string] => [format, formatName(context, format)]);
  // The button that has been pressed becomes Stop, so it keeps the focus.
  const act = (task: Task, label: string, className: string): unknown =>
    work?.task === task
      ? button(words.stop, own.stop, { className: `act ${className}` })
      : button(
          label,
          () => own.start(task),
          { className: `act ${className}`, idle: Boolean(work), showsLabel: true },
          task === "run" ? "play" : undefined,
        );
  const said = work ? progress(own, words) : news ? html`<span>${news}</span>` : nothing;
  return html`<div class="card bar">
    ${select(words.problem, problem, [["", words.unnamed], ...choices], own.choose)}
    ${act("search", check.title, problem ? "find primary" : "find")}${act("run", words.run, problem ? "run" : "run primary")}
    <p class="news" role=${own.isAlert ? "alert" : "status"}>${said}${aside && !work ? button(...aside, { className: "aside" }) : nothing}</p>
  </div>`;
}
