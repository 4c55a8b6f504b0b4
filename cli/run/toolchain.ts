import type { Runner } from "../../tracers/runner.js";
import type { cli } from "../locales/en.js";
import type { Workspace } from "./workspace.js";

export interface Setting {
  path: string;
  /** With plain line breaks. */
  source: string;
  seconds: number;
  workspace: Workspace;
  words: typeof cli;
}

/** Any of its ways to run the program may throw `CannotRun`. */
export interface Toolchain extends Runner {
  /** The command that runs it as it is, on standard input. */
  command(): Promise<string[]>;
}
