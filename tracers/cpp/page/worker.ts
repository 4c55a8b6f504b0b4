// The C++ compiler in a worker. It is built with Clang's script as `cpp/worker.js`.

import "./given-files.js";
import type { Language } from "../../../www/figure/support/language.js";
import { type Job, MismatchError, NO_EVENTS, type Trace } from "../../runner.js";
import { CppRunner, type Executable } from "../runner.js";
import { NotCompiled, PageBuild } from "./build.js";
import { loadClang } from "./clang.js";
import { givenFiles } from "./given-files.js";
import { Processes } from "./processes.js";

/** The first request has the compiler's files. `stop` is heard only while a program runs. */
export type Request = { files: Record<string, Blob> } | { job: Job; traces: boolean; lang: Language } | { stop: true };
export type Message = { isReady: true } | { isRunning: true } | { result: Trace } | { failure: string };

const processes = new Processes();
const post = (message: Message): void => postMessage(message);

function executableOf(source: string, method: string | undefined): Executable {
  const build = new PageBuild(source, method);
  const run = (module: WebAssembly.Module, input: string, seconds = 0) =>
    processes.run({ module, input, seconds }, () => post({ isRunning: true }));
  return {
    plain: async (input, seconds) => run(await build.plain(), input, seconds),
    async traced(input, seconds) {
      const traced = await build.traced();
      return traced && { ...(await run(traced.module, input, seconds)), sites: traced.sites };
    },
  };
}

const runner = new CppRunner(executableOf, "en");

async function resultOf(job: Job, traces: boolean): Promise<Trace> {
  try {
    return traces ? await runner.trace(job) : { ...NO_EVENTS, ...(await runner.plain(job)) };
  } catch (error) {
    if (error instanceof MismatchError) return { ...NO_EVENTS, mismatch: error.mismatch };
    if (error instanceof NotCompiled)
      return { ...NO_EVENTS, ending: error.ending, failure: error.failure, isFinal: true };
    // Clang itself has run out of stack or memory.
    if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
    return { ...NO_EVENTS, ending: "compiler-limit", failure: { text: `${error}` }, isFinal: true };
  }
}

async function answer(request: Request): Promise<void> {
  if ("stop" in request) return processes.stop();
  if ("job" in request) {
    runner.lang = request.lang;
    return post({ result: await resultOf(request.job, request.traces) });
  }
  for (const [name, file] of Object.entries(request.files)) givenFiles.set(name, file);
  await loadClang();
  givenFiles.clear();
  post({ isReady: true });
}

addEventListener("message", ({ data }: MessageEvent<Request>) =>
  answer(data).catch((error) => post({ failure: `${error}` })),
);
