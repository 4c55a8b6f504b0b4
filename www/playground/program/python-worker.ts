// The page's side of the worker that runs Python.

import type { Message, Request } from "../../../tracers/python/worker.js";
import { type Job, NO_EVENTS, PAGE_SECONDS, type Runner, type Trace } from "../../../tracers/runner.js";
import { type Activity, download, downloadAll, NotLoaded } from "./download.js";
import { startSandbox } from "./sandbox.js";

const WORKER_ADDRESS = "python/worker.js";
/** The worker stops a program by itself, unless that is inside one long call such as a huge sum. */
const GRACE_SECONDS = 3;

interface PythonFiles {
  /** The worker's, and the content policy that the host has sent with it. */
  script: string;
  policy: string;
  files: Record<string, ArrayBuffer>;
}

async function downloadPython(signal: AbortSignal, report: (activity: Activity) => void): Promise<PythonFiles> {
  const worker = await download(WORKER_ADDRESS, signal);
  const blobs = Object.entries(await downloadAll(PYTHON_FILES, (name) => `python/${name}`, signal, report));
  const files = await Promise.all(blobs.map(async ([name, blob]) => [name, await blob.arrayBuffer()]));
  const policy = worker.headers.get("content-security-policy") ?? "";
  return { script: await worker.text(), policy, files: Object.fromEntries(files) };
}

/** Each save has the tables as they then are, and only the events that are new. */
function joined(last: Trace | undefined, pieces: Int32Array[]): Trace {
  const events = new Int32Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const piece of pieces) {
    events.set(piece, filled);
    filled += piece.length;
  }
  return { ...NO_EVENTS, ending: "stopped", ...last, events };
}

/** It starts on the first run, and stays for the next unless a program has had to be stopped from outside. */
export class PythonWorker {
  #files: PythonFiles | undefined;
  #endSandbox: (() => void) | undefined;
  #port: MessagePort | undefined;
  #listen = (_: Message): void => undefined;

  /** A run that `signal` stops ends as `stopped`. */
  runner(signal: AbortSignal, report: (activity: Activity) => void): Runner {
    const run = async (job: Job, traces: boolean): Promise<Trace> => {
      try {
        await this.#start(signal, report);
      } catch (error) {
        this.#end();
        // Once there is a traced run, there is a picture to keep.
        if (traces || !signal.aborted) throw error;
      }
      report({ kind: "running" });
      return signal.aborted ? joined(undefined, []) : this.#run(job, traces, signal);
    };
    return { trace: (job) => run(job, true), plain: (job) => run(job, false) };
  }

  #end(): void {
    this.#port?.close();
    this.#endSandbox?.();
    this.#port = undefined;
  }

  #post(request: Request): void {
    this.#port?.postMessage(request);
  }

  async #start(signal: AbortSignal, report: (activity: Activity) => void): Promise<void> {
    if (this.#port) return;
    this.#files ??= await downloadPython(signal, report);
    signal.throwIfAborted();
    const { files, ...worker } = this.#files;
    await new Promise<void>((resolve, reject) => {
      signal.onabort = () => reject(signal.reason);
      this.#listen = (message) => {
        if (!("failure" in message)) return resolve();
        // The next run downloads it again.
        this.#files = undefined;
        reject(new NotLoaded(message.failure));
      };
      const fail = (message?: string): void => this.#listen({ failure: message || WORKER_ADDRESS });
      const connect = (port: MessagePort): void => {
        this.#port = port;
        port.onmessage = ({ data }) => this.#listen(data);
        this.#post({ files });
      };
      this.#endSandbox = startSandbox({ ...worker, address: WORKER_ADDRESS }, connect, fail);
    });
  }

  #run(job: Job, traces: boolean, signal: AbortSignal): Promise<Trace> {
    const { seconds = PAGE_SECONDS } = job;
    const pieces: Int32Array[] = [];
    let last: Trace | undefined;
    return new Promise((resolve, reject) => {
      const finish = (isReady: boolean, change?: Partial<Trace>): void => {
        clearTimeout(timer);
        signal.onabort = null;
        if (!isReady) this.#end();
        resolve({ ...joined(last, pieces), ...change });
      };
      const timer = setTimeout(() => finish(false, { ending: "timed-out" }), 1000 * (seconds + GRACE_SECONDS));
      signal.onabort = () => finish(false);
      this.#listen = (message) => {
        if ("isReady" in message) return finish(message.isReady);
        if ("failure" in message) {
          // Python itself has broken. That is never the program's result, since the plain run decides or else has none.
          if (!traces) reject(new NotLoaded(message.failure));
          return finish(false, { ending: "crashed", isUntraced: !last });
        }
        last = message.saved;
        pieces.push(last.events);
      };
      this.#post({ job, setting: { name: "main.py", seconds, traces } });
    });
  }
}
