import type { Step } from "../../engine/types.js";
import { coreFunctions, Style } from "../../listings/core.js";
import { nameIn, nameOfFunction, translate } from "../../listings/translate.js";
import { changeOf } from "../../mistakes/changes.js";
import { edited } from "../../mistakes/edits.js";
import { isLoneFind } from "../highlight.js";
import type { State } from "../state.js";
import { definitionsIn, faultyLines, litLine, sourceLines } from "../../recording/source.js";

export interface Line {
  source: string;
  depth: number;
  /** Only a user's own lines are spoken of by number. */
  number?: number;
  isRunning: boolean;
  /** It called the function that is running. */
  isCalling: boolean;
  /** It is the line that a mistake has changed. */
  isChanged: boolean;
}

const OF_LINK = ["compare", "link", "rank", "relabel", "scanned"];

export const styleOf = ({ run, terms, presentation }: State): Style =>
  new Style(run.strategy, terms, presentation.program.needs ?? {}, run.mistake);

/** The marks of the lines that are running, and of the line that called them. A moment may run several. */
function marksOf({ steps, moment, focus, presentation }: State): [running: string[], calling: string] {
  const markOf = (step: Step): string =>
    step.kind === "ask" ? step.operation : (presentation.markOf?.(step) ?? step.kind);
  const running = steps.map(markOf);
  if (moment?.kind === "find" || moment?.kind === "flatten") {
    // Where a move has many finds, the lines marked 0 and 1 make others than those that are moments.
    const call = `${presentation.hasManyFinds ? "climb" : ""}${focus.climbs.length - 1}`;
    return [[...running, isLoneFind(focus.opening) ? "find" : call], ""];
  }
  const find = focus.markers.find(({ active }) => active);
  if (find) return [running, presentation.hasManyFinds ? "" : `${find.order}`];
  return [running, steps.some(({ kind }) => OF_LINK.includes(kind)) ? "L" : ""];
}

export interface ListedFunction {
  /** As the listing writes it, and then as it is called in any book. */
  names: string[];
  lines: Line[];
}

function ownLines(recorded: NonNullable<State["recorded"]>): Line[] {
  const [lit, faulty] = [litLine(recorded), faultyLines(recorded)];
  return sourceLines(recorded).map(({ source, depth }, index) => ({
    source,
    depth,
    number: index + 1,
    isRunning: index + 1 === lit,
    isCalling: false,
    isChanged: faulty.includes(index + 1),
  }));
}

/** Find, link and the game's own functions, or else those of a recorded program. */
export function functionsOf(state: State): ListedFunction[] {
  const { recorded, code, focus, presentation, terms } = state;
  if (recorded) {
    const lines = ownLines(recorded);
    return definitionsIn(recorded).map(({ name, start, end }) => ({ names: [name], lines: lines.slice(start, end) }));
  }
  const [[running, calling], { opening }, { program }] = [marksOf(state), focus, presentation];
  const style = styleOf(state);
  const change = changeOf(style, state.run.format);
  const functions = [...coreFunctions(style, code), ...program.functions(style)].map((lines) => edited(lines, change));
  // A changed line of the main function is shown on its own.
  if (change && !functions.flat().some((line) => line.includes("|slip"))) functions.push([`${change.lines[1]}|slip`]);
  return functions.map((source) => {
    const [translated, name] = [translate(source, code, terms), nameOfFunction(source)];
    // Union and same have lines that are alike, and only the one that the move calls is running.
    const operation = translated[0]?.marks.find((mark) => mark === "union" || mark === "same");
    const isIdle = opening?.kind === "ask" && operation !== undefined && operation !== opening.operation;
    const lines = translated.map(({ depth, text, marks }) => ({
      source: text,
      depth,
      isRunning: !isIdle && marks.some((mark) => running.includes(mark)),
      isCalling: !isIdle && marks.includes(calling),
      isChanged: marks.includes("slip"),
    }));
    return { names: name ? [nameIn(terms, code, name), name] : [], lines };
  });
}

const folded = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** A game whose moves only link roots has no `union`, and an author who asks for it means `link`. */
export function functionsNamed(functions: ListedFunction[], name: string): ListedFunction[] {
  const called = (wanted: string) => functions.filter(({ names }) => names.map(folded).includes(folded(wanted)));
  return called(name).length || name !== "union" ? called(name) : called("link");
}

/** The functions that the author has chosen. With no choice they are all shown, and a recorded program is shown whole. */
export function listing(state: State): Line[][] {
  const { recorded, display } = state;
  if (recorded && !display.functions) return [ownLines(recorded)];
  const functions = functionsOf(state);
  const chosen = display.functions?.flatMap((name) => functionsNamed(functions, name)) ?? functions;
  return functions.filter((each) => chosen.includes(each) || !each.names.length).map(({ lines }) => lines);
}
