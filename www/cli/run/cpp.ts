import { truncateSync } from "node:fs";
import type { Argument } from "../../engine/types.js";
import { EMPTY_LOG, type Log, logIn } from "../../tracers/cpp/files.js";
import { inOrderFor, type Method, methodsFor } from "../../tracers/cpp/solution.js";
import { type Job, MismatchError, NO_EVENTS, type Trace } from "../../tracers/record.js";
import { complain } from "../output.js";
import { type Outcome, runOnce } from "../program-runner.js";
import { CppBuild } from "./cpp-build.js";
import type { Setting, Toolchain } from "./toolchain.js";

/** The tracer's frames are larger than the program's, so it asks for 1 GiB of stack, or for the most that macOS gives. */
const LARGE_STACK = "{ ulimit -s 1048576 || ulimit -s 65520; } 2>/dev/null;";
/** No core file is left, and an endless output is stopped at about 256 MB. */
const LIMITS = "ulimit -c 0; ulimit -f 524288;";
/** Deeper than this, a program may overflow its usual stack. */
const DEEP_CALLS = 100_000;
/** A program that has used up its time under the tracer gets at most this much more without it. */
const MORE_SECONDS = 3;
/** As in `include/solution.hpp`. */
const MISFIT = 86;

type Result = Pick<Trace, "ending" | "output" | "returned"> & { outcome: Outcome };

async function execute({ workspace }: Setting, program: string, seconds: number, limits = ""): Promise<Result> {
  workspace.write({ output: "", returned: "" });
  const script = `${LIMITS}${limits} exec "$0" <"$ROOTWARD_FOLDER/input" >"$ROOTWARD_FOLDER/output"`;
  const outcome = await runOnce(["sh", "-c", script, program], "", seconds, {
    env: { ROOTWARD_FOLDER: workspace.folder },
  });
  const isEndless = outcome.ending === "timed-out" || outcome.status === "SIGXFSZ";
  const ending = isEndless ? "timed-out" : outcome.status === 0 ? "exited" : "crashed";
  return { outcome, ending, output: workspace.readText("output"), returned: workspace.readText("returned") };
}

function failureOf({ words }: Setting, { ending, outcome }: Result, log?: Log): Trace["failure"] {
  const [{ badIndex, deepest }, { errors, status }] = [log ?? {}, outcome];
  const failure = (text: string, line?: number) => ({ text, line, module: undefined });
  if (badIndex?.site?.subject) {
    const { site, index, length } = badIndex;
    const line = site.line ?? 0;
    return failure(
      words.run.badIndex(line, index, site.subject?.name ?? "", length),
      ending === "crashed" ? line : undefined,
    );
  }
  if (ending !== "crashed") return undefined;
  if (deepest && deepest.calls > DEEP_CALLS)
    return failure(words.run.overflow(deepest.site?.name ?? ""), deepest.site?.line);
  return failure(`${errors}${words.run.endedBy(status)}`);
}

/** Where the tracer itself may have decided how the run ended, the program as it is has the last word. */
async function runTraced(setting: Setting, build: CppBuild): Promise<Result & Trace> {
  const { workspace, seconds, words } = setting;
  const { sites, errors } = await build.traced();
  if (errors) {
    const result = await execute(setting, await build.plain(), seconds);
    complain(`rootward: ${words.run.cannotTrace(errors.split("\n").find((line) => line.includes("error")) ?? "")}`);
    return { ...NO_EVENTS, ...result, failure: failureOf(setting, result), isUntraced: true };
  }
  workspace.write({ events: EMPTY_LOG.start, tables: "" });
  truncateSync(workspace.path("events"), EMPTY_LOG.size);
  const traced = await execute(setting, workspace.path("traced"), seconds, LARGE_STACK);
  const log = logIn(sites, workspace.read("events"), workspace.readText("tables"));
  const { badIndex, deepest, isCut, ...tables } = log;
  const isStopped = traced.outcome.status === MISFIT || (badIndex && traced.ending === "crashed");
  const isSure = isStopped || (traced.ending === "exited" && deepest.calls <= DEEP_CALLS);
  const plainSeconds = traced.ending === "timed-out" ? Math.min(seconds, MORE_SECONDS) : seconds;
  const plain = isSure ? traced : await execute(setting, await build.plain(), plainSeconds);
  const result = plain.ending === "exited" || traced.ending === "exited" ? plain : traced;
  const isShort = isCut || (result.ending === "exited" && traced.ending !== "exited");
  return { ...tables, ...result, failure: failureOf(setting, result, log), isCut: isShort || undefined };
}

/** Calls the method of a `Solution` that the example is for. */
async function traceCall(setting: Setting, { source, method: wanted }: Job, given: Argument[]): Promise<Trace> {
  const methods = methodsFor(source, given);
  const method = methods.find(({ name }) => name === wanted) ?? (methods[0] as Method);
  const values = inOrderFor(method, given);
  setting.workspace.write({ input: values.map(({ value }) => `${value};`).join("\n") });
  const { outcome, ...trace } = await runTraced(setting, new CppBuild(setting, source, method.name));
  const misfit = outcome.status === MISFIT ? values[Number(trace.returned)] : undefined;
  if (misfit)
    throw new MismatchError({
      kind: "type",
      line: misfit.line,
      found: misfit.value.slice(0, 40),
      signature: method.signature,
    });
  return { ...trace, method: method.name, methods: methods.map(({ name }) => name) };
}

export function cppToolchain(setting: Setting): Toolchain {
  let build: CppBuild | undefined;
  const trace = async (job: Job): Promise<Trace> => {
    if (job.arguments) return traceCall(setting, job, job.arguments);
    build ??= new CppBuild(setting, setting.source);
    setting.workspace.write({ input: job.input });
    const { outcome, ...own } = await runTraced(setting, build);
    return own;
  };
  const plain = async (): Promise<string[]> => {
    build ??= new CppBuild(setting, setting.source);
    return [await build.plain()];
  };
  return { trace, plain };
}
