// What is said of the first thing that is wrong with a run, in a sentence and on the forest.

import type { NoteParts } from "../locales/en/program.js";
import { mention, quote } from "../scene/narration.js";
import type { OwnCallout, State } from "../scene/state.js";
import { isNoted, recordedIn } from "./recorded.js";

/** A cell as the program would write it. With no `array`, it is one of the parents. */
export function cellName(state: State, array: number | undefined, key: string): string {
  const { arrays, variable } = recordedIn(state);
  return `${arrays[array ?? -1]?.name ?? variable?.[0]}[${key}]`;
}

export function noteSentence(state: State): string | undefined {
  const [note, nodes = []] = (isNoted(state) && recordedIn(state).note) || [];
  if (!note) return undefined;
  const { line: at, reason, array, values } = note;
  const keyOf = (index: number): string => (nodes[index] === undefined ? "" : state.inspector.label(nodes[index], 20));
  const [a = "", b = "", c = ""] = nodes.map(mention);
  const [x = "", y = "", z = "", w = ""] = values.map((value) => (value === "·" ? "" : quote(value)));
  const cell = quote(cellName(state, array, reason === "not-set-up" ? (values[0] ?? "") : keyOf(0)));
  const parts: NoteParts = {
    at,
    move: state.move,
    cell,
    other: quote(cellName(state, array, keyOf(1))),
    a,
    b,
    c,
    x,
    y,
    z,
    w,
  };
  const { notes, unblamed } = state.words.program;
  return notes[reason](parts) + (at ? "" : unblamed);
}

export function noteCallouts(state: State): OwnCallout[] {
  const [note, [node, other] = []] = (isNoted(state) && recordedIn(state).note) || [];
  if (!note || node === undefined) return [];
  const { notRoot, shouldBe, said } = state.words.program.callouts;
  const [, right] = note.values;
  const isOfNode = note.array === undefined;
  const atRoot = (root = node): OwnCallout[] =>
    right ? [{ node: root, words: shouldBe(quote(right)), isOfNode }] : [];
  const beside = (words: string, at = node): OwnCallout[] => [{ node: at, words, isOfNode: true }];
  const { reason } = note;
  if (reason === "changed-off-root") return [...beside(notRoot), ...atRoot(other)];
  if (["wrong-total", "undone", "doubled", "count"].includes(reason)) return atRoot();
  if (reason === "offset" || reason === "moved-offset") return beside(shouldBe(quote(right ?? "")));
  if (reason === "read-off-root" || reason === "returned") return beside(notRoot);
  return reason in said ? beside(said[reason as keyof typeof said]) : beside(notRoot, other);
}
