import type { Strategy } from "../engine/options.js";
import type { Format } from "../engine/types.js";

/** A text and how to read it. */
export interface Source {
  /** It stays through edits and added moves. A text that replaces this one has another. */
  id: number;
  /** The id of the input whose later moves were dropped to make this one. */
  branchedFrom?: number;
  /** It was begun at the keyboard, and not pasted or opened. */
  isTyped?: boolean;
  text: string;
  /** The file behind the text, so that the engine can say how it guessed the charset. */
  bytes?: Uint8Array;
  format?: Format;
  case?: number;
  upTo?: number;
  /** An example's strategy, which stays with its text through edits and moves. */
  strategy?: Partial<Strategy>;
}

export interface Position {
  move: number;
  step?: number;
  /** A place by name, which takes the place of those. */
  at?: string;
  /** The first move that a mistake changes is wanted, if there is one, or else a recorded program's first fault. */
  seeksDifference?: boolean;
}

let lastId = 0;

export const newSourceId = (): number => ++lastId;
