// The page's side of the worker that runs Python.

import type { Message, Request } from "../../tracers/python/worker.js";
import { type Job, NO_EVENTS, type Trace } from "../../tracers/record.js";

const SECONDS = 5;
/** The worker stops a program by itself, unless that is inside one long call such as a huge power. */
const GRACE_SECONDS = 10;

/** Python could not be loaded. */
export class NoPython extends Error {}

/** It starts on the first run, and stays for the next unless a program has had to be stopped. */
export class PythonWorker {
  #worker: Worker | undefined;

  /** `onProgress` gets the share of Python that has loaded, and nothing once the program is running. */
  trace(job: Job, signal: AbortSignal, onProgress: (loaded: number | undefined) => void): Promise<Trace> {
    signal.throwIfAborted();
    if (!this.#worker) onProgress(0);
    this.#worker ??= new Worker("python/worker.js", { type: "module" });
    const worker = this.#worker;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tracing = new Promise<{ trace: Trace; isSpent: boolean }>((resolve, reject) => {
      const giveUp = (): void => resolve({ trace: { ...NO_EVENTS, ending: "timed-out" }, isSpent: true });
      signal.onabort = () => reject(signal.reason);
      worker.onerror = ({ message }) => reject(new NoPython(message ?? "python/worker.js"));
      worker.onmessage = ({ data }: MessageEvent<Message>) => {
        if ("trace" in data) resolve(data);
        else if ("failure" in data) reject(new NoPython(data.failure));
        else onProgress("loaded" in data ? data.loaded : undefined);
        if ("started" in data) timer = setTimeout(giveUp, 1000 * (SECONDS + GRACE_SECONDS));
      };
      worker.postMessage({ job, setting: { name: "main.py", seconds: SECONDS } } satisfies Request);
    });
    const finish = (isSpent: boolean): void => {
      clearTimeout(timer);
      if (!isSpent) return;
      worker.terminate();
      this.#worker = undefined;
    };
    return tracing.then(
      ({ trace, isSpent }) => {
        finish(isSpent);
        return trace;
      },
      (error) => {
        finish(true);
        throw error;
      },
    );
  }
}
