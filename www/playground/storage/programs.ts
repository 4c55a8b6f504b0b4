// A user's program is kept as its recording, like any other input.

import { orderIn, unrunText } from "../../tracers/recording.js";

const LONGEST_RECORDING = 100_000;

let last: { text: string; kept: string } | undefined;

/** A long recording would fill the storage, so its program and its input are kept without the events. */
export function textToKeep(text: string): string {
  if (text.length <= LONGEST_RECORDING) return text;
  if (last?.text !== text) {
    const order = orderIn(text);
    last = { text, kept: order ? unrunText(order) : text };
  }
  return last.kept;
}

/** What a list shows of a program: its source from the first definition on. */
export function titleOfProgram(text: string): string | undefined {
  const source = orderIn(text)?.source;
  return source?.slice(Math.max(source.search(/^(class|def|struct) /m), 0)).slice(0, 120);
}
