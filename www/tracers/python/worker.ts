// Python in a worker. It is built as `python/worker.js`, beside Pyodide's own files.

import type { loadPyodide, PyodideAPI } from "pyodide";
import { type Job, NO_EVENTS, type Trace } from "../record.js";
import { confine } from "./confine.js";
import { jobFiles, type Setting, TRACER_FILES, traceIn } from "./files.js";

export type Request = { job: Job; setting: Setting };
/** A worker that `isSpent` cannot run another program. */
export type Message = { loaded: number } | { started: true } | { trace: Trace; isSpent: boolean } | { failure: string };

const FOLDER = "/job";
const [ALARM_SIGNAL, ALARM_MS] = [14, 100];

const post: (message: Message) => void = postMessage.bind(globalThis);

/** Makes `fetch` tell the page what share of Pyodide's files has arrived. */
function reportProgress(): void {
  const plainFetch = fetch.bind(globalThis);
  let bytes = 0;
  const counted = (chunk: Uint8Array, stream: TransformStreamDefaultController): void => {
    bytes += chunk.length;
    post({ loaded: Math.min(bytes / PYTHON_BYTES, 1) });
    stream.enqueue(chunk);
  };
  globalThis.fetch = async (address) => {
    const { body, ok, status } = await plainFetch(address);
    // Pyodide would wait for ever for a file that does not come.
    if (!ok) post({ failure: `${address}: HTTP ${status}` });
    const headers = { "content-type": "application/wasm" };
    return new Response(body?.pipeThrough(new TransformStream({ transform: counted })), { status, headers });
  };
}

/** Python looks at this cell between its instructions, so it gives a signal with no second thread. */
function alarmClock(): Uint8Array {
  let next = 0;
  const get = (): number => {
    if (performance.now() < next) return 0;
    next = performance.now() + ALARM_MS;
    return ALARM_SIGNAL;
  };
  return Object.defineProperty({}, 0, { get, set: () => undefined }) as Uint8Array;
}

function writeFiles({ FS }: PyodideAPI, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) FS.writeFile(`${FOLDER}/${name}`, text);
}

async function start(): Promise<PyodideAPI> {
  reportProgress();
  const address = new URL("pyodide.mjs", location.href).href;
  const { loadPyodide: load }: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ address);
  const python = await load({ jsglobals: Object.create(null), stderr: () => undefined });
  python.FS.mkdirTree(`${FOLDER}/rootward_tracer`);
  writeFiles(python, TRACER_FILES);
  python.runPython(`import sys; sys.path.insert(0, "${FOLDER}"); import serve`);
  python.setInterruptBuffer(alarmClock());
  confine();
  return python;
}

const starting = start();

addEventListener("message", async ({ data: { job, setting } }: MessageEvent<Request>) => {
  const python = await starting.catch((error) => post({ failure: String(error) }));
  if (!python) return;
  const finish = (isSpent: boolean): void =>
    post({ trace: traceIn((name) => python.FS.readFile(`${FOLDER}/${name}`)), isSpent });
  post({ started: true });
  try {
    writeFiles(python, jobFiles(job, setting));
    python.pyimport("serve").serve(FOLDER, () => finish(true));
    finish(false);
  } catch (error) {
    const failure = { text: String(error), line: undefined, module: undefined };
    post({ trace: { ...NO_EVENTS, ending: "crashed", failure }, isSpent: true });
  }
});
