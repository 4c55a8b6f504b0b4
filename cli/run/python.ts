import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { FAILURES } from "../../tracers/failures.js";
import { jobFiles, TRACER_FILES, traceIn } from "../../tracers/python/files.js";
import { type Job, NO_EVENTS, type Trace } from "../../tracers/runner.js";
import { CannotRun, reasonFor } from "../output.js";
import { runOnce } from "../program-runner.js";
import type { Setting, Toolchain } from "./toolchain.js";

const PYTHON = process.platform === "win32" ? "python" : "python3";
/** A job stops its program by itself, unless that is inside one long call. A traced one needs time to save. */
const GRACE_SECONDS = { traced: 10, plain: 3 };
/** Both runs then go through a set of strings in one order. */
const ENVIRONMENT = { PYTHONHASHSEED: process.env.PYTHONHASHSEED ?? "1" };

export function pythonToolchain({ path, seconds, workspace, words }: Setting): Toolchain {
  const run = async (job: Job, traces: boolean): Promise<Trace> => {
    const setting = { name: basename(path), seconds, traces, folder: dirname(resolve(path)) };
    workspace.write({ ...TRACER_FILES, ...jobFiles(job, setting) });
    const limit = seconds + GRACE_SECONDS[traces ? "traced" : "plain"];
    const outcome = await runOnce([PYTHON, workspace.path("start.py")], "", limit, { env: ENVIRONMENT }).catch(
      (error) => {
        throw new CannotRun(words.check.cannotStart(PYTHON, reasonFor(error, words)));
      },
    );
    if (!existsSync(workspace.path("started"))) throw new CannotRun(words.run.tracerFailed(outcome.errors.trim()));
    const saved = traceIn((name) => workspace.read(name));
    if (saved) return saved;
    const lost = { ...NO_EVENTS, output: workspace.readText("output"), isUntraced: true };
    if (outcome.ending === "timed-out" || outcome.status === 0)
      return { ...lost, ending: outcome.status === 0 ? "exited" : "timed-out" };
    return { ...lost, ending: "crashed", failure: { text: FAILURES[words.lang].endedBy(outcome.status) } };
  };
  return { trace: (job) => run(job, true), plain: (job) => run(job, false), command: async () => [PYTHON, path] };
}
