import { Style } from "../../listings/core.js";
import type { State } from "../state.js";
import type { Line, ListedFunction } from "./line.js";

export const styleOf = ({ run, terms, presentation }: State): Style =>
  new Style(run.strategy, terms, presentation.code.needs ?? {}, run.mistake);

const folded = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");

/** A game whose moves only link roots has no `union`, and an author who asks for it means `link`. */
export function functionsNamed(functions: ListedFunction[], name: string): ListedFunction[] {
  const called = (wanted: string) => functions.filter(({ names }) => names.map(folded).includes(folded(wanted)));
  return called(name).length || name !== "union" ? called(name) : called("link");
}

/** The functions that the author has chosen, or with no choice all the code. */
export function listing(state: State): Line[][] {
  const { presentation, display } = state;
  if (presentation.code.whole && !display.functions) return [presentation.code.whole(state)];
  const functions = presentation.code.functions(state);
  const chosen = display.functions?.flatMap((name) => functionsNamed(functions, name)) ?? functions;
  return functions.filter((each) => chosen.includes(each) || !each.names.length).map(({ lines }) => lines);
}
