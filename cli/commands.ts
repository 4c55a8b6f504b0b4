import { BOOLEAN_ATTRIBUTES, OBSERVED_ATTRIBUTES } from "../www/figure/attributes.js";
import { explain, RootwardError } from "../www/figure/engine/errors.js";
import { MISTAKES } from "../www/figure/engine/mistakes.js";
import type { Code, LoadOptions } from "../www/figure/engine/options.js";
import type { CheckFlags } from "./check.js";
import type { ConvertFlags } from "./convert/convert.js";
import { BAD_USAGE } from "./input.js";
import type { cli } from "./locales/en.js";
import { complain, print } from "./output.js";
import type { RenderFlags } from "./render.js";
import type { RunFlags } from "./run/run.js";
import { serve } from "./serve.js";
import { solve } from "./solve.js";
import { trace } from "./trace.js";

/** The flags, once they have been checked. */
export interface Flags extends LoadOptions, CheckFlags, ConvertFlags, RenderFlags, RunFlags {
  code?: Code;
  port?: number;
}

export interface Command {
  flags: string[];
  required?: string[];
  /** The most that it takes. */
  files?: number;
  /** A command line of its own, after `--`. */
  takesCommand?: true;
  /** Returns the exit code. A `CannotRun` that it throws is reported, and the code is then 1. */
  run(file: string | undefined, flags: Flags, words: typeof cli): Promise<number>;
}

/** The flags that take no value. */
export const SWITCHES = ["json", "animate", "strip", "plain", ...BOOLEAN_ATTRIBUTES];

const STRATEGY = ["link", "tie", "compress", "book", "mistake"];

// What `solve` does not need is imported when it is used, so that `solve` starts sooner.
export const COMMANDS: Record<string, Command> = {
  solve: { flags: ["format", "case", ...STRATEGY], files: 1, run: solve },
  trace: { flags: ["format", "case", ...STRATEGY], files: 1, run: trace },
  program: {
    flags: ["format", "code", ...STRATEGY],
    required: ["format"],
    async run(_file, { format = "script", ...flags }, words) {
      const { mistake, lang } = flags;
      if (mistake && !MISTAKES[mistake].formats.includes(format)) {
        complain(`rootward: ${explain({ code: "mistake-elsewhere", mistake }, lang)}`);
        return BAD_USAGE;
      }
      const { codeOf, wholeListing } = await import("../www/figure/whole-listing/index.js");
      const program = { format, ...flags };
      if (flags.code && codeOf(program) !== flags.code) complain(`rootward: ${words.warning}: ${words.noJava}`);
      try {
        await print(wholeListing(program));
        return 0;
      } catch (error) {
        if (!(error instanceof RootwardError)) throw error;
        complain(`rootward: ${explain(error.details, lang)}`);
        return BAD_USAGE;
      }
    },
  },
  check: {
    flags: ["format", "case", "runs", "seed", "timeout", "max-nodes", "json", "output", "trace"],
    files: 1,
    takesCommand: true,
    run: async (...request) => (await import("./check.js")).check(...request),
  },
  run: {
    flags: ["format", "forest", "method", "case", "timeout", "json", "output"],
    files: 2,
    run: async (...request) => (await import("./run/run.js")).runProgram(...request),
  },
  render: {
    flags: ["output", "width", "animate", "strip", "plain", ...OBSERVED_ATTRIBUTES.filter((name) => name !== "src")],
    required: ["output"],
    files: 1,
    run: async (...request) => (await import("./render.js")).render(...request),
  },
  convert: {
    flags: ["output", "pictures", "base"],
    required: ["output"],
    files: 1,
    run: async (...request) => (await import("./convert/convert.js")).convert(...request),
  },
  serve: { flags: ["port"], run: (_file, { port }, words) => serve(port, words) },
};
