import type { Step } from "../../engine/types.js";
import { coreFunctions, Style } from "../../listings/core.js";
import { translate } from "../../listings/translate.js";
import { changeOf } from "../../mistakes/changes.js";
import { edited } from "../../mistakes/edits.js";
import { shortened } from "../glyphs.js";
import { isLoneFind } from "../highlight.js";
import type { State } from "../state.js";
import { faultyLines, litLine, type SourceLine, sourceLines } from "./source.js";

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

const LONGEST_LINE = 60;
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

/** The lines of find, of link and of the game's own functions, or else a recorded program's own. */
export function listing(state: State): Line[][] {
  const { recorded } = state;
  if (recorded) {
    const [lit, faulty] = [litLine(recorded), faultyLines(recorded)];
    const lineOf = ({ source, depth }: SourceLine, index: number): Line => ({
      source: shortened(source, LONGEST_LINE),
      depth,
      number: index + 1,
      isRunning: index + 1 === lit,
      isCalling: false,
      isChanged: faulty.includes(index + 1),
    });
    return [sourceLines(recorded).map(lineOf)];
  }
  const { code, focus, presentation, terms } = state;
  const [[running, calling], { opening }, { program }] = [marksOf(state), focus, presentation];
  const style = styleOf(state);
  const change = changeOf(style, state.run.format);
  const functions = [...coreFunctions(style, code), ...program.functions(style)].map((lines) => edited(lines, change));
  // A changed line of the main function is shown on its own.
  if (change && !functions.flat().some((line) => line.includes("|slip"))) functions.push([`${change.lines[1]}|slip`]);
  return functions.map((source) => {
    const lines = translate(source, code, terms);
    // Union and same have lines that are alike, and only the one that the move calls is running.
    const operation = lines[0]?.marks.find((mark) => mark === "union" || mark === "same");
    const isIdle = opening?.kind === "ask" && operation !== undefined && operation !== opening.operation;
    return lines.map(({ depth, text, marks }) => ({
      source: text,
      depth,
      isRunning: !isIdle && marks.some((mark) => running.includes(mark)),
      isCalling: !isIdle && marks.includes(calling),
      isChanged: marks.includes("slip"),
    }));
  });
}
