// A game's code: find, link and its own functions, with the lines that are running.

import type { Step } from "../../engine/types.js";
import { coreFunctions } from "../../listings/core.js";
import { nameIn, nameOfFunction, translate } from "../../listings/translate.js";
import { changeOf } from "../../mistakes/changes.js";
import { edited } from "../../mistakes/edits.js";
import { isLoneFind } from "../highlight.js";
import type { CodeText, State } from "../state.js";
import { codeFor, type GameListing } from "./game-listing.js";
import type { ListedFunction } from "./line.js";
import { styleOf } from "./listing.js";
import { namedVariables } from "./variables.js";

const OF_LINK = ["compare", "link", "rank", "relabel", "scanned"];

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

function functionsOf(state: State, listing: GameListing): ListedFunction[] {
  const { code, focus, terms } = state;
  const [running, calling] = marksOf(state);
  const style = styleOf(state);
  const change = changeOf(style, state.run.format);
  const functions = [...coreFunctions(style, code), ...listing.functions(style)].map((lines) => edited(lines, change));
  // A changed line of the main function is shown on its own.
  if (change && !functions.flat().some((line) => line.includes("|slip"))) functions.push([`${change.lines[1]}|slip`]);
  return functions.map((source) => {
    const translated = translate(source, code, terms);
    const name = nameOfFunction(source);
    // Union and same have lines that are alike, and only the one that the move calls is running.
    const operation = translated[0]?.marks.find((mark) => mark === "union" || mark === "same");
    const isIdle = focus.opening?.kind === "ask" && operation !== undefined && operation !== focus.opening.operation;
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

export const gameCode = (listing: GameListing): CodeText => ({
  needs: listing.needs,
  language: (wanted) => codeFor(listing, wanted),
  functions: (state) => functionsOf(state, listing),
  variables: (state) => namedVariables(state, listing),
});
