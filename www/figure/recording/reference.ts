// The right run of the input that a recorded program was given, which is shown beside that program's forest.

import { load } from "../engine/load.js";
import type { LoadOptions } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { Format, Strategy } from "../engine/types.js";
import type { Reference } from "../player/runs.js";
import type { State } from "../scene/state.js";

/** Undefined if the input is in no known format, or has no case that matches the one on screen. */
async function loadCaseOf({ inspector }: Run, options: LoadOptions): Promise<Run | undefined> {
  const { program, variable, place = [1, 1], strategy = [] } = inspector.overview ?? {};
  if (!program?.reference || !variable) return undefined;
  const [text, format] = program.reference as [string, Format];
  const [link, tie, compress] = strategy as [Strategy["link"]?, Strategy["tie"]?, Strategy["compress"]?];
  const loadCase = (number: number) =>
    load(text, { ...options, link, tie, compress, format, case: number }).catch(() => undefined);
  const first = await loadCase(1);
  if (!first) return undefined;
  // A program with more cases than its input has run a demonstration first.
  const number = place[0] - Math.max(0, place[1] - first.cases.length);
  if (number === 1) return first;
  first.free();
  return number > 1 ? loadCase(number) : undefined;
}

export async function loadReference(program: Run, options: LoadOptions): Promise<Reference | undefined> {
  const run = await loadCaseOf(program, options);
  return run && { run, placement: run.inspector.placementOf(program.inspector) };
}

/**
 * Stands the reference at the end of the program's move, if that is one of the problem's. Otherwise it stands after as
 * many unions as the program has made, and at its own end when the program is done.
 */
export function alignReference(reference: Run, { inspector, run, move, focus }: State): void {
  const { isAligned, program } = inspector.overview ?? {};
  const isDone = inspector.movesDone === run.length && program?.ending === "exited";
  const byUnions = (): number => (isDone ? reference.length : reference.inspector.moveOfLink(Number(focus.score[0])));
  reference.seek(isAligned ? move : byUnions());
}
