import type { Code } from "../../engine/options.js";
import type { Step } from "../../engine/types.js";
import type { Needs, Style } from "../../listings/core.js";

/** Values by name. A node is in brackets, so that it can be shown by its label. */
export type Variables = Record<string, number | string | [node: number]>;

/** The part of a game's listing that the code panel shows. */
export interface GameListing {
  needs?: Needs;
  hasJava?: boolean;
  /** Its own functions, in the notation of `translate.ts`. */
  functions(style: Style): string[][];
  /** At one of its own steps, where they are not simply the two nodes and their roots. */
  variables?(step: Step): Variables | undefined;
}

/** Only plain sets are written in Java. */
export const codeFor = ({ hasJava }: GameListing, code: Code): Code => (code === "java" && !hasJava ? "python" : code);
