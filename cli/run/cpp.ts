import { truncateSync } from "node:fs";
import { EMPTY_LOG, type Log, logIn, ownLine } from "../../tracers/cpp/files.js";
import { inOrderFor, methodsIn } from "../../tracers/cpp/solution.js";
import { chooseMethod } from "../../tracers/methods.js";
import { type Job, MismatchError, MOST_OUTPUT, NO_EVENTS, type Result, type Trace } from "../../tracers/record.js";
import type { Argument } from "../../www/figure/engine/types.js";
import type { Mismatch } from "../../www/figure/locales/mismatch.js";
import { CannotRun, complain } from "../output.js";
import { type Outcome, runOnce } from "../program-runner.js";
import { CppBuild } from "./cpp-build.js";
import type { Setting, Toolchain } from "./toolchain.js";

/** The tracer's frames are larger than the program's, so it asks for 1 GiB of stack, or for the most that macOS gives. */
const LARGE_STACK = "{ ulimit -s 1048576 || ulimit -s 65520; } 2>/dev/null;";
/** No core file is left, and no file grows past about 256 MB. */
const LIMITS = "ulimit -c 0; ulimit -f 524288;";
/** Deeper than this, a program may overflow its usual stack. */
const DEEP_CALLS = 100_000;
/** As in `include/solution.hpp`. */
const MISFIT = 86;

export class CppToolchain implements Toolchain {
  readonly #setting: Setting;
  #build: CppBuild | undefined;
  /** Of the traced run, which can say where the plain one fails. */
  #log: Log | undefined;
  /** What to say of each argument of a method, should it not fit. */
  #misfits: Mismatch[] = [];

  constructor(setting: Setting) {
    if (process.platform === "win32") throw new CannotRun(setting.words.run.noCppOnWindows);
    this.#setting = setting;
  }

  /** Unless a method has been chosen, the program has a `main` of its own. */
  get #built(): CppBuild {
    this.#build ??= new CppBuild(this.#setting, this.#setting.source);
    return this.#build;
  }

  async command(): Promise<string[]> {
    return [await this.#built.plain()];
  }

  async plain(job: Job): Promise<Result> {
    if (!job.arguments) this.#setting.workspace.write({ input: job.input });
    return this.#resultOf(await this.#execute(await this.#built.plain()));
  }

  async trace(job: Job): Promise<Trace> {
    if (job.arguments) return this.#traceCall(job, job.arguments);
    this.#setting.workspace.write({ input: job.input });
    return this.#runTraced();
  }

  /** Calls the method of a `Solution` that the example is for. */
  async #traceCall({ source, method: wanted }: Job, given: Argument[]): Promise<Trace> {
    const choice = chooseMethod(methodsIn(source), given, wanted);
    if ("mismatch" in choice) throw new MismatchError(choice.mismatch);
    const { method, methods } = choice;
    const values = inOrderFor(method, given);
    this.#setting.workspace.write({ input: values.map(({ value }) => `${value};`).join("\n") });
    this.#build = new CppBuild(this.#setting, source, method.name);
    const { signature } = method;
    this.#misfits = values.map(({ line, value }) => ({ kind: "type", line, found: value.slice(0, 40), signature }));
    return { ...(await this.#runTraced()), method: method.name, methods };
  }

  async #runTraced(): Promise<Trace> {
    const { workspace, words } = this.#setting;
    const { sites, errors } = await this.#built.traced();
    if (errors) {
      await this.#built.plain();
      complain(`rootward: ${words.run.cannotTrace(errors.split("\n").find((line) => line.includes("error")) ?? "")}`);
      return { ...NO_EVENTS, isUntraced: true };
    }
    workspace.write({ events: EMPTY_LOG.start, tables: "" });
    truncateSync(workspace.path("events"), EMPTY_LOG.size);
    const outcome = await this.#execute(workspace.path("traced"), LARGE_STACK);
    this.#log = logIn(sites, workspace.read("events"), workspace.readText("tables"));
    const { badIndex, deepest, isCut, ...tables } = this.#log;
    const result = this.#resultOf(outcome);
    // A write outside an array is the program's fault, whatever comes of it in a plain run.
    const isFinal = result.ending === "exited" ? deepest.calls <= DEEP_CALLS : badIndex && result.ending === "crashed";
    return { ...tables, ...result, isCut: isCut || undefined, isFinal };
  }

  #execute(program: string, limits = ""): Promise<Outcome> {
    const { workspace, seconds } = this.#setting;
    workspace.write({ returned: "" });
    const script = `${LIMITS}${limits} exec "$0" <"$ROOTWARD_FOLDER/input"`;
    const options = { env: { ROOTWARD_FOLDER: workspace.folder }, mostOutput: MOST_OUTPUT };
    return runOnce(["sh", "-c", script, program], "", seconds, options);
  }

  #resultOf(outcome: Outcome): Result {
    const returned = this.#setting.workspace.readText("returned");
    const misfit = outcome.status === MISFIT ? this.#misfits[Number(returned)] : undefined;
    if (misfit) throw new MismatchError(misfit);
    const ending = outcome.ending === "endless" || outcome.status === "SIGXFSZ" ? "output-limit" : outcome.ending;
    return { ending, output: outcome.output, returned, failure: this.#failureOf(ending === "crashed", outcome) };
  }

  #failureOf(hasCrashed: boolean, { errors, status }: Outcome): Result["failure"] {
    const words = this.#setting.words.run;
    const { badIndex, deepest } = this.#log ?? {};
    if (badIndex?.site?.subject) {
      const { line = 0, subject } = badIndex.site;
      return {
        text: words.badIndex(Math.abs(line), badIndex.index, subject.name, badIndex.length),
        line: hasCrashed ? ownLine(line) : undefined,
      };
    }
    if (!hasCrashed) return undefined;
    if (deepest && deepest.calls > DEEP_CALLS)
      return { text: words.overflow(deepest.site?.name ?? ""), line: ownLine(deepest.site?.line), overflow: true };
    return { text: `${errors}${words.endedBy(status)}` };
  }
}
