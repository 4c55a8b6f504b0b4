// The user's own C++ compiler, as `CXX` and `CXXFLAGS` name it.

import { dirname, resolve } from "node:path";
import { CannotRun, reasonFor } from "../output.js";
import { runOnce } from "../program-runner.js";
import type { Setting } from "./toolchain.js";

const USUAL_COMPILERS = ["g++", "clang++"];
const COMPILING_SECONDS = 120;
const KEPT_OF_ERRORS = 1_000_000;

const wordsIn = (variable: string | undefined): string[] => variable?.match(/\S+/g) ?? [];

export class Compiler {
  readonly #setting: Setting;
  #candidates = process.env.CXX?.trim() ? [wordsIn(process.env.CXX)] : USUAL_COMPILERS.map((name) => [name]);

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  /** Resolves to its complaints, or to undefined if it has succeeded. The user's flags win over `defaults`. */
  async run(defaults: string[], rest: string[]): Promise<string | undefined> {
    const { path, workspace, words } = this.#setting;
    const paths = ["-iquote", dirname(resolve(path)), "-idirafter", workspace.path("fallback")];
    const flags = ["-DONLINE_JUDGE", ...defaults, ...wordsIn(process.env.CXXFLAGS), ...paths, ...rest];
    // Its own temporary files then go with ours, even if it is stopped.
    const options = { env: { TMPDIR: workspace.folder }, keptOfErrors: KEPT_OF_ERRORS };
    let reason = "";
    for (const command of this.#candidates) {
      try {
        const { status, errors } = await runOnce([...command, ...flags], "", COMPILING_SECONDS, options);
        return status === 0 ? undefined : errors || `${command[0]}: ${status}`;
      } catch (error) {
        reason = reasonFor(error, words);
      }
    }
    throw new CannotRun(
      words.run.noCompiler(
        this.#candidates.map(([name = ""]) => name),
        reason,
      ),
    );
  }
}
