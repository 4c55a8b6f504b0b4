// The arrays that a program keeps beside its parents: as rows, as badges on roots, and as labels on pointers.

import type { ArrayRole, NodeInfo } from "../engine/types.js";
import { shortened } from "../scene/labels.js";
import type { ArrayRow, Badge, State } from "../scene/state.js";
import { isNoted, recordedIn } from "./recorded.js";

export const LONGEST_NAME = 7;
const LONGEST_VALUE = 7;
const MOST_BADGES = 2;

/** Those that are drawn, each with its index among all. */
export const shownArrays = ({ inspector }: State, role?: ArrayRole) =>
  (inspector.overview?.arrays ?? [])
    .map((array, index) => ({ ...array, name: shortened(array.name, LONGEST_NAME), index }))
    .filter((array) => array.isShown && (!role || array.role === role));

/** The one that the note is about comes first, since the note's words stand beside the first badge. */
export function badgedArrays(state: State) {
  const isOfNote = ({ index }: { index: number }): number => Number(index === recordedIn(state).note?.[0].array);
  return shownArrays(state, "badge")
    .sort((a, b) => isOfNote(b) - isOfNote(a))
    .slice(0, MOST_BADGES);
}

export const cellOf = ({ inspector, move, focus }: State, array: number, node: number): string =>
  inspector.programCells(array, [node], move, focus.done)[0] ?? "";

/** The nodes whose cells of an array the picture is about. */
function subjectsIn(state: State, array: number): number[] {
  const [note, nodes = []] = (isNoted(state) && recordedIn(state).note) || [];
  if (note) return note.array === array ? nodes.slice(0, 1) : [];
  return state.steps.flatMap((step) => (step.kind === "store" && step.array === array ? step.node : []));
}

/** What the right run has, once the move is over. Those that differ stand out. */
function rightRow(state: State, array: number): ArrayRow[] {
  const { right, words, isMoveDone, forest, facts } = state;
  if (!right) return [];
  const isSettled = isMoveDone || (isNoted(state) && state.hasOffsets);
  const rightOf = (info: NodeInfo): number | undefined => (isSettled ? right.valueOf(info) : undefined);
  const differs = (info: NodeInfo): boolean =>
    Boolean((Number(cellOf(state, array, info.node)) - (rightOf(info) ?? Number.NaN)) % (right.modulus ?? 2 ** 53));
  const all = forest.describe(Array(facts.nodes).keys());
  return [
    {
      name: isSettled ? words.program.rightRow : "",
      valueOf: rightOf,
      written: all.filter(differs).map(({ node }) => node),
    },
  ];
}

export const rowsOf = (state: State): ArrayRow[] =>
  shownArrays(state).flatMap(({ name, index, role, sign }) => [
    {
      name,
      valueOf: ({ node }: NodeInfo) => cellOf(state, index, node),
      written: subjectsIn(state, index),
      isBoxed: true,
      before:
        state.step?.kind === "store" && !state.moment && subjectsIn(state, index)[0] === state.step.node
          ? recordedIn(state).frame?.before
          : undefined,
      isAtRoots: role === "badge",
    },
    ...(sign ? rightRow(state, index) : []),
  ]);

export const badgesOf = (state: State, { node, parent }: NodeInfo): Badge[] =>
  badgedArrays(state).flatMap(({ name, index }) => {
    const value = shortened(cellOf(state, index, node), LONGEST_VALUE);
    const isSubject = subjectsIn(state, index).includes(node);
    return (isSubject || node === parent) && value !== "·" ? { name, value, isSubject } : [];
  });

export function offsetOf(state: State, { node }: NodeInfo): string {
  const [{ index = 0 } = {}] = shownArrays(state, "label");
  const value = shortened(cellOf(state, index, node), LONGEST_VALUE);
  const { step, moment } = state;
  const isWritten = step?.kind === "store" && step.array === index && step.node === node && !moment;
  const before = isWritten ? recordedIn(state).frame?.before : undefined;
  return before && before !== value ? `${shortened(before, LONGEST_VALUE)} → ${value}` : value;
}
