// Running a C++ program, traced or plain, on whatever compiles and starts it.

import type { ProgramEnding } from "../../www/figure/engine/types.js";
import type { Mismatch } from "../../www/figure/locales/mismatch.js";
import type { Language } from "../../www/figure/support/language.js";
import { FAILURES } from "../failures.js";
import { chooseMethod } from "../methods.js";
import { type Job, MismatchError, NO_EVENTS, type Result, type Runner, type Trace } from "../runner.js";
import { type Log, logIn, ownLine } from "./files.js";
import { endlessCall } from "./recursion.js";
import type { Site } from "./rewrite.js";
import { inOrderFor, methodsIn } from "./solution.js";

/** Deeper than this, a program may overflow its usual stack. */
const DEEP_CALLS = 100_000;
/** As in `include/solution.hpp`. */
const MISFIT = 86;

/** What has come of starting a compiled program once. */
export interface Execution {
  ending: ProgramEnding;
  output: string;
  /** The end of its standard error. */
  errors: string;
  /** The signal or the trap that ended it, or else its exit code. */
  status: string | number;
  /** What the method of a `Solution` has returned. */
  returned: string;
}

/** The same, with the two files that the recorder has written. */
export type TracedExecution = Execution & { sites: Site[]; events: Uint8Array; tables: string };

/** One program, which is compiled when it is first needed. */
export interface Executable {
  plain(input: string, seconds?: number): Promise<Execution>;
  /** Undefined if it compiles only without the tracer. */
  traced(input: string, seconds?: number): Promise<TracedExecution | undefined>;
}

/** With a `method`, the program is a `Solution`, and is given a `main` that calls it. */
export type ExecutableOf = (source: string, method?: string) => Executable;

interface Call {
  input: string;
  method?: string;
  methods?: string[];
  /** What to say of each argument, should it not fit. */
  misfits: Mismatch[];
}

/** A job's standard input, and the method of a `Solution` that its example is for. */
function callOf({ source, input, arguments: given, method: wanted }: Job): Call {
  if (!given) return { input, misfits: [] };
  const choice = chooseMethod(methodsIn(source), given, wanted);
  if ("mismatch" in choice) throw new MismatchError(choice.mismatch);
  const { name, signature } = choice.method;
  const values = inOrderFor(choice.method, given);
  return {
    input: values.map(({ value }) => `${value};`).join("\n"),
    method: name,
    methods: choice.methods,
    misfits: values.map(({ line, value }) => ({ kind: "type", line, found: value.slice(0, 40), signature })),
  };
}

export class CppRunner implements Runner {
  #built: { source: string; method: string | undefined; executable: Executable } | undefined;
  /** The last traced run, which can say where the plain one fails on the same input. */
  #traced: { input: string; log: Log } | undefined;

  constructor(
    readonly make: ExecutableOf,
    public lang: Language,
  ) {}

  #executableOf(source: string, method: string | undefined): Executable {
    if (source !== this.#built?.source || method !== this.#built.method) {
      this.#built = { source, method, executable: this.make(source, method) };
      this.#traced = undefined;
    }
    return this.#built.executable;
  }

  async plain(job: Job): Promise<Result> {
    const call = callOf(job);
    return this.#resultOf(await this.#executableOf(job.source, call.method).plain(call.input, job.seconds), call);
  }

  async trace(job: Job): Promise<Trace> {
    const call = callOf(job);
    const { input, method, methods } = call;
    const execution = await this.#executableOf(job.source, method).traced(input, job.seconds);
    if (!execution) return { ...NO_EVENTS, isUntraced: true, method, methods };
    const log = logIn(execution.sites, execution.events, execution.tables);
    this.#traced = { input, log };
    const { badIndex, deepest, isCut, ...tables } = log;
    const trace = { ...tables, ...this.#resultOf(execution, call), isCut: isCut || undefined, method, methods };
    const endless = trace.ending === "stack-limit" && endlessCall(execution.sites, log);
    if (endless) {
      const failure = {
        text: FAILURES[this.lang].endless(endless.name ?? ""),
        line: ownLine(endless.line),
        overflow: true,
      };
      return { ...trace, ending: "crashed", failure, isFinal: true };
    }
    // A write outside an array is the program's fault, whatever comes of it in a plain run.
    const isFinal = trace.ending === "exited" ? deepest.calls <= DEEP_CALLS : badIndex && trace.ending === "crashed";
    return { ...trace, isFinal };
  }

  #resultOf(execution: Execution, { input, misfits }: Call): Result {
    const { ending, output, returned, status } = execution;
    const misfit = status === MISFIT ? misfits[Number(returned)] : undefined;
    if (misfit) throw new MismatchError(misfit);
    const log = this.#traced?.input === input ? this.#traced.log : undefined;
    return { ending, output, returned, failure: this.#failureOf(execution, log) };
  }

  #failureOf({ ending, errors, status }: Execution, log: Log | undefined): Result["failure"] {
    const words = FAILURES[this.lang];
    const hasCrashed = ending === "crashed";
    const { badIndex, deepest } = log ?? {};
    if (badIndex?.site?.subject) {
      const { line = 0, subject } = badIndex.site;
      return {
        text: words.badIndex(Math.abs(line), badIndex.index, subject.name, badIndex.length),
        line: hasCrashed ? ownLine(line) : undefined,
      };
    }
    if (ending === "stack-limit") return { text: "", line: ownLine(deepest?.site?.line), overflow: true };
    if (!hasCrashed) return undefined;
    if (deepest && deepest.calls > DEEP_CALLS)
      return { text: words.overflow(deepest.site?.name ?? ""), line: ownLine(deepest.site?.line), overflow: true };
    return { text: `${errors.trimEnd()}\n${words.endedBy(status)}`.trimStart() };
  }
}
