import type { cli } from "../../locales/en/cli.js";
import type { Tracer } from "../../tracers/record.js";
import type { Workspace } from "./workspace.js";

export interface Setting {
  path: string;
  /** With plain line breaks. */
  source: string;
  seconds: number;
  workspace: Workspace;
  words: typeof cli;
}

/** The two ways to run one program. Either may throw `CannotRun`. */
export interface Toolchain {
  trace: Tracer;
  /** The command that runs it as it is. */
  plain(): Promise<string[]>;
}
