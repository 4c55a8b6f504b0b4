// What the workbench says of a search that is over, and of work that could not be done.

import { MismatchError } from "../../../tracers/runner.js";
import { explain, RootwardError } from "../../figure/engine/errors.js";
import { describeMismatch } from "../../figure/locales/mismatch.js";
import type { Recorded } from "../../figure/recording/recorded.js";
import type { State } from "../../figure/scene/state.js";
import type { playground } from "../locales/en.js";
import type { Found } from "./bug-search.js";
import { NoCompiler } from "./compiler-files.js";
import { OpenedFromDisk } from "./download.js";

type Words = typeof playground.running;

/** What a press has lacked. */
export type Lack = keyof Words["lacks"];

/** The run on screen has had its full time and the tracer, so it has the last word. */
export function searchNews(
  { report, trial, mostNodes }: Found,
  { wentWrong, program }: Recorded,
  words: Words,
): string {
  if (report.ok) return words.passed(report.runs, mostNodes);
  if (!wentWrong) return program.ending === "exited" ? words.unsteady(trial[0]) : words.atLimit(trial[0]);
  const shrunk = report.shrunkFrom > report.moves ? words.shrunk(report.shrunkFrom, report.moves) : "";
  return [words.wrongOn(...trial), shrunk, report.isOtherQuestion ? words.otherQuestion : ""]
    .filter(Boolean)
    .join(words.space);
}

/** Undefined unless it is the input that has kept the program from running. */
export function inputTrouble(obstacle: unknown, { words, lang }: State): string | undefined {
  if (obstacle instanceof MismatchError) return describeMismatch(obstacle.mismatch, lang);
  if (!(obstacle instanceof RootwardError)) return undefined;
  return `${words.program.input}: ${words.place(obstacle.line, obstacle.column)}${explain(obstacle.details, lang)}`;
}

export function otherTrouble(obstacle: unknown, language: string, words: Words): string {
  if (typeof obstacle === "string") return words.lacks[obstacle as Lack];
  if (obstacle instanceof OpenedFromDisk) return words.fromDisk;
  if (obstacle instanceof NoCompiler) return words.noCompiler(CLANG_VERSION);
  return words.failed(language, obstacle instanceof Error ? obstacle.message : String(obstacle));
}
