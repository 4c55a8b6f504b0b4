import type { Frame, Overview } from "../engine/types.js";
import type { State } from "../scene/state.js";
import { remembered } from "../support/remembered.js";

/** A recorded program at one step. Before its first move it has no frame. */
export type Recorded = Overview & { frame: Frame | undefined };

export const recordedIn = remembered(
  ({ inspector, move, focus }: State): Recorded => ({
    ...(inspector.overview as Overview),
    frame: inspector.programFrame(move, focus.done),
  }),
);
