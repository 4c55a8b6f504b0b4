import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { jobFiles, TRACER_FILES, traceIn } from "../../tracers/python/files.js";
import { type Job, NO_EVENTS, type Trace } from "../../tracers/record.js";
import { CannotRun, reasonFor } from "../output.js";
import { runOnce } from "../program-runner.js";
import type { Setting, Toolchain } from "./toolchain.js";

const PYTHON = process.platform === "win32" ? "python" : "python3";
/** The tracer stops a program by itself, unless that is inside one long call such as a huge power. */
const GRACE_SECONDS = 10;

export function pythonToolchain({ path, seconds, workspace, words }: Setting): Toolchain {
  const trace = async (job: Job): Promise<Trace> => {
    workspace.write({
      ...TRACER_FILES,
      ...jobFiles(job, { name: basename(path), seconds, folder: dirname(resolve(path)) }),
    });
    const outcome = await runOnce([PYTHON, workspace.path("start.py")], "", seconds + GRACE_SECONDS).catch((error) => {
      throw new CannotRun(words.check.cannotStart(PYTHON, reasonFor(error, words)));
    });
    if (existsSync(workspace.path("result.json"))) return traceIn((name) => workspace.read(name));
    if (typeof outcome.status === "number") throw new CannotRun(words.run.tracerFailed(outcome.errors.trim()));
    const output = workspace.readText("output");
    const failure = { text: outcome.status, line: undefined, module: undefined };
    return {
      ...NO_EVENTS,
      output,
      ...(outcome.ending === "timed-out" ? { ending: "timed-out" } : { ending: "crashed", failure }),
    };
  };
  return { trace, plain: async () => [PYTHON, path] };
}
