// Python in a worker. It is built with Pyodide's scripts as `python/worker.js`, and fetches nothing.

import "./forbid-code.js";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Job, Trace } from "../runner.js";
import { confine } from "./confine.js";
import { jobFiles, type Setting, TRACER_FILES, traceIn } from "./files.js";
import { machineOf, rewinderOf } from "./rewind.js";

/** The first request has Pyodide's other files, by their names. */
export type Request = { files: Record<string, ArrayBuffer> } | { job: Job; setting: Setting };
/** A run is `saved` a few times a second, each time with its new events. Its last save is not one of a stopped run. */
export type Message = { isReady: boolean } | { saved: Trace } | { failure: string };

const FOLDER = "/job";
const ALARM_SIGNAL = 14;
const ALARM_MS = 100;
/** A program that uses these leaves references between Python and JavaScript, which rewinding cannot undo. */
const JAVASCRIPT_MODULES = /\b(js|pyodide\w*|asyncio)\b/;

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

async function load(files: Record<string, ArrayBuffer>): Promise<PyodideAPI> {
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (address) => new Response(files[`${address}`.split("/").at(-1) ?? ""], { headers });
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    jsglobals: Object.create(null),
    stderr: () => undefined,
  });
  python.FS.mkdirTree(`${FOLDER}/rootward_tracer`);
  writeFiles(python, TRACER_FILES);
  for (const [device, file] of [
    ["/dev/stdin", "input"],
    ["/dev/stdout", "output"],
  ] as const) {
    python.FS.unlink(device);
    python.FS.symlink(`${FOLDER}/${file}`, device);
  }
  return python;
}

/** Resolves to the function that runs a job, and then says whether the worker can run another. */
async function start(files: Record<string, ArrayBuffer>, post: (message: Message) => void) {
  const python = await load(files);
  const send = (): void => post({ saved: traceIn((name) => python.FS.readFile(`${FOLDER}/${name}`)) as Trace });
  python.runPython(`import sys; sys.path.insert(0, "${FOLDER}"); import serve`);
  const serve = python.pyimport("serve");
  serve.server = serve.Server(FOLDER, send);
  python.setInterruptBuffer(alarmClock());
  confine();
  // Pyodide's own calls would declare Python dead after the browser's stack overflows, with the recording in it.
  const machine = machineOf(python);
  const call = (method: string): number =>
    machine._PyRun_SimpleString(machine.stringToNewUTF8(`__import__("serve").server.${method}()`));
  const rewind = rewinderOf(python, FOLDER);
  return (job: Job, setting: Setting): boolean => {
    writeFiles(python, jobFiles(job, setting));
    const startAfresh = (): boolean => rewind() && !JAVASCRIPT_MODULES.test(job.source);
    try {
      if (call("run") === 0) return startAfresh();
    } catch (error) {
      if ((error as Error).name === "ExitStatus") return startAfresh();
      if (call("rescue") === 0) return false;
    }
    throw new Error("Python has stopped working.");
  };
}

function serveOn(port: MessagePort): void {
  const post: (message: Message) => void = port.postMessage.bind(port);
  let run: Awaited<ReturnType<typeof start>> | undefined;
  port.onmessage = async ({ data }: MessageEvent<Request>) => {
    try {
      if ("files" in data) run = await start(data.files, post);
      post({ isReady: "files" in data || Boolean(run?.(data.job, data.setting)) });
    } catch (error) {
      post({ failure: String(error) });
    }
  };
}

addEventListener("message", ({ ports: [port] }: MessageEvent) => port && serveOn(port), { once: true });
