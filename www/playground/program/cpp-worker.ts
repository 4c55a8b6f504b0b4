// The page's side of the worker that compiles and runs C++.

import type { Message, Request } from "../../../tracers/cpp/page/worker.js";
import { type Job, NO_EVENTS, PAGE_SECONDS, type Runner, type Trace } from "../../../tracers/runner.js";
import type { Language } from "../../figure/support/language.js";
import { compilerFiles, forgetCompilerFiles } from "./compiler-files.js";
import { type Activity, NotLoaded } from "./download.js";

const WORKER_ADDRESS = "cpp/worker.js";
/** Templates can keep a compiler busy for ever. */
const COMPILING_MS = 60_000;
const STOPPED: Trace = { ...NO_EVENTS, ending: "stopped" };

/** It starts on the first run, and stays for the next unless it has been stopped while compiling. */
export class CppWorker {
  #worker: Worker | undefined;
  #listen = (_: Message): void => undefined;

  /** A run that `signal` stops ends as `stopped`. */
  runner(signal: AbortSignal, report: (activity: Activity) => void, lang: Language): Runner {
    const run = async (job: Job, traces: boolean): Promise<Trace> => {
      try {
        signal.throwIfAborted();
        report({ kind: "compiling" });
        await this.#start(signal, report);
        return await this.#run({ job: { seconds: PAGE_SECONDS, ...job }, traces, lang }, signal, report);
      } catch (error) {
        // Once there is a traced run, there is a picture to keep.
        if (traces || !signal.aborted) throw error;
        return STOPPED;
      }
    };
    return { trace: (job) => run(job, true), plain: (job) => run(job, false) };
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** Sends a request, and waits until `onMessage` settles it. A failure, or a stop that it does not handle, ends the worker. */
  #ask<T>(
    request: Request,
    signal: AbortSignal,
    onMessage: (message: Message, resolve: (value: T) => void) => void,
  ): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const fail = (error: unknown): void => {
        this.#end();
        reject(error);
      };
      signal.onabort = () => fail(signal.reason);
      this.#listen = (message) =>
        "failure" in message ? fail(new NotLoaded(message.failure)) : onMessage(message, resolve);
      this.#worker?.postMessage(request);
    }).finally(() => {
      signal.onabort = null;
    });
  }

  async #start(signal: AbortSignal, report: (activity: Activity) => void): Promise<void> {
    if (this.#worker) return;
    const files = await compilerFiles(signal, report);
    signal.throwIfAborted();
    report({ kind: "compiling" });
    this.#worker = new Worker(WORKER_ADDRESS);
    this.#worker.onmessage = ({ data }) => this.#listen(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#listen({ failure: event.message || WORKER_ADDRESS });
    };
    await this.#ask<void>({ files }, signal, (_, resolve) => resolve()).catch(async (error) => {
      // The next run downloads them again.
      if (error instanceof NotLoaded) await forgetCompilerFiles();
      throw error;
    });
  }

  async #run(request: Request, signal: AbortSignal, report: (activity: Activity) => void): Promise<Trace> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const compiling = new Promise<Trace>((resolve) => {
      timer = setTimeout(() => {
        this.#end();
        resolve({ ...NO_EVENTS, ending: "compiler-limit", isFinal: true });
      }, COMPILING_MS);
    });
    const running = this.#ask<Trace>(request, signal, (message, resolve) => {
      if ("result" in message) return resolve(message.result);
      clearTimeout(timer);
      report({ kind: "running" });
      // The compiler is idle now, so it can end the program, and say what that has done so far.
      signal.onabort = () => this.#worker?.postMessage({ stop: true } satisfies Request);
    });
    return Promise.race([running, compiling]).finally(() => clearTimeout(timer));
  }
}
