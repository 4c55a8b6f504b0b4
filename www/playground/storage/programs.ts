// A user's program is kept as its recording, like any other input.

import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { orderIn, unrunText } from "../../../tracers/recording.js";

const LONGEST_RECORDING = 100_000;

let last: { text: string; kept: string } | undefined;

/** A long recording would fill `localStorage`, so that has only its program and its input. The rest is in IndexedDB. */
export function textToKeep(text: string): string {
  if (text.length <= LONGEST_RECORDING) return text;
  if (last?.text !== text) {
    const order = orderIn(text);
    last = { text, kept: order ? unrunText(order) : text };
  }
  return last.kept;
}

interface WholeRecording {
  /** The text that stands for it among the recent inputs. */
  kept: string;
  whole: Blob;
}

/** By the id of its recent input. If IndexedDB is blocked, the program is still there, and can be run again. */
const recordings = (): UseStore => createStore("rootward.2", "recordings");
export const orNothing = <T>(work: () => Promise<T>): Promise<T | undefined> =>
  Promise.resolve()
    .then(work)
    .catch(() => undefined);

export function keepRecording(id: string, text: string): void {
  const kept = textToKeep(text);
  if (kept !== text) orNothing(() => set(id, { kept, whole: new Blob([text]) } satisfies WholeRecording, recordings()));
}

export function forgetRecording(id: string): void {
  orNothing(() => del(id, recordings()));
}

/** The recording that a kept text stands for, or else that text. */
export async function wholeText(id: string, kept: string): Promise<string> {
  const stored = orderIn(kept) && (await orNothing(() => get<WholeRecording>(id, recordings())));
  return (stored?.kept === kept && (await orNothing(() => stored.whole.text()))) || kept;
}

/** What a list shows of a program: its source from the first definition on. */
export function titleOfProgram(text: string): string | undefined {
  const source = orderIn(text)?.source;
  return source?.slice(Math.max(source.search(/^(class|def|struct) /m), 0)).slice(0, 120);
}
