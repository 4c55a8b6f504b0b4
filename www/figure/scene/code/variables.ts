import type { Step } from "../../engine/types.js";
import { isOneLine, isRecursive } from "../../listings/core.js";
import { nameIn } from "../../listings/translate.js";
import { isLoneFind } from "../highlight.js";
import { shortLabel } from "../labels.js";
import type { State } from "../state.js";
import type { GameListing, Variables } from "./game-listing.js";
import { styleOf } from "./listing.js";

function inFind(step: Step, hasCalls: boolean, namesRoot: boolean): Variables | undefined {
  switch (step.kind) {
    case "hop":
      return hasCalls ? { x: [step.node], "parent[x]": [step.to] } : { x: [step.to] };
    case "root":
      return { x: [step.node] };
    case "lookup":
      return { x: [step.node], "parent[x]": [step.root] };
    case "rewrite":
      return {
        x: [step.node],
        [namesRoot ? "root" : "parent[x]"]: [step.to],
        ...(step.sum && { "d[x]": step.sum[2] }),
      };
    case "settle":
      return namesRoot ? { root: [step.root] } : { x: [step.root] };
    default:
      return undefined;
  }
}

function inLink({ run: { strategy } }: State, step: Step): Variables | undefined {
  const { link, tie } = strategy;
  // A weighted link swaps its arguments so that `r` stays a root.
  const keepsFirst = link === "rank" || link === "size" || tie === "first";
  const roots = (kept: number, lost: number): Variables =>
    keepsFirst ? { r: [kept], s: [lost] } : { r: [lost], s: [kept] };
  switch (step.kind) {
    case "compare":
      return { r: [step.a], s: [step.b] };
    case "link":
      return {
        ...roots(step.to, step.node),
        ...(step.offset !== undefined && { [keepsFirst ? "d[s]" : "d[r]"]: step.offset }),
      };
    case "rank":
      return { r: [step.node], "rank[r]": step.to };
    case "relabel":
      return { ...roots(step.to, step.from), i: [step.node] };
    case "scanned":
      return { [keepsFirst ? "r" : "s"]: [step.node] };
    default:
      return undefined;
  }
}

/** What the move's function has got back from its finds so far. */
function foundRoots({ focus: { climbs, opening }, presentation }: State, most = 2): Variables {
  const [first, second] = presentation.hasManyFinds || isLoneFind(opening) ? [] : climbs.slice(0, most);
  return { ...(first && { r: [first.root] }), ...(second && { s: [second.root] }) };
}

/** The variables of the line that is running. */
function variablesOf(state: State, listing: GameListing): Variables {
  const { step, run, moment, focus, presentation } = state;
  if (!step || step.kind === "slip") return {};
  if (moment?.kind === "find" && !presentation.hasManyFinds && focus.opening && "a" in focus.opening) {
    const { a, b } = focus.opening;
    return isLoneFind(focus.opening) ? { x: [a] } : { a: [a], b: [b], ...foundRoots(state) };
  }
  const style = styleOf(state);
  const finding = inFind(
    step,
    isRecursive(style, state.code),
    run.strategy.compress === "full" && !isOneLine(style, state.code),
  );
  // The first find's result is still there while the second runs.
  if (finding) return focus.markers.at(-1)?.order === 1 ? { ...finding, ...foundRoots(state, 1) } : finding;
  const own = inLink(state, step) ?? listing.variables?.(step);
  if (own || !("a" in step)) return own ?? {};
  if (step.kind === "ask" && step.operation === "find") return { x: [step.a] };
  const roots = "roots" in step ? step.roots : "root" in step ? [step.root, step.root] : undefined;
  return {
    a: [step.a],
    b: [step.b],
    ...("claimed" in step && { v: step.claimed }),
    ...(roots && { r: [roots[0] as number], s: [roots[1] as number] }),
    ...("gap" in step && { g: step.gap }),
  };
}

/** The same under the book's names. */
export const namedVariables = (state: State, listing: GameListing): [name: string, value: Variables[string]][] =>
  Object.entries(variablesOf(state, listing)).map(([name, value]) => [
    name.replace(/\w+/g, (word) => nameIn(state.terms, state.code, word)),
    value,
  ]);

/** A node is written by its label. */
export const writtenValue = (state: State, value: Variables[string]): string =>
  Array.isArray(value) ? shortLabel(state, value[0]) : `${value}`;
