// Rootward's own run of the input that a recorded program was given, which is shown beside that program's forest.

import { load } from "../engine/load.js";
import type { LoadOptions } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { Format } from "../engine/types.js";
import type { Reference } from "../player/runs.js";

/** Undefined if the input is in no known format, or has no case that matches the one on screen. */
async function loadCaseOf({ inspector }: Run, options: LoadOptions): Promise<Run | undefined> {
  const { program, variable, place = [1, 1] } = inspector.overview ?? {};
  if (!program?.reference || !variable) return undefined;
  const [text, format] = program.reference as [string, Format];
  const loadCase = (number: number) => load(text, { ...options, format, case: number }).catch(() => undefined);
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
  const hasPoints = run?.game === "grid" || run?.game === "go";
  return run && { run, placement: hasPoints ? run.inspector.placementOf(program.inspector) : new Int32Array() };
}

/** Stands the reference after as many unions as the program has made, and at its own end when the program is done. */
export function alignReference(reference: Run, program: Run, unions: number): void {
  const { inspector, length } = program;
  const isDone = inspector.movesDone === length && inspector.overview?.program.ending === "exited";
  reference.seek(isDone ? reference.length : reference.inspector.moveOfLink(unions));
}
