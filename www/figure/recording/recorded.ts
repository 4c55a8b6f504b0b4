import type { Frame, Overview } from "../engine/types.js";
import type { State } from "../scene/state.js";
import { remembered } from "../support/remembered.js";

/** A recorded program at one step. Before its first move it has no frame. */
export type Recorded = Overview & { frame: Frame | undefined };

/** Whether the step is the one at which the first thing that is wrong shows. */
export const isNoted = ({ step }: State): boolean => step?.kind === "note" || (step?.kind === "store" && step.noted);

export const recordedIn = remembered(
  ({ inspector, move, focus }: State): Recorded => ({
    ...(inspector.overview as Overview),
    frame: inspector.programFrame(move, focus.done),
  }),
);
