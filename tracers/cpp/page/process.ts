// The worker in which a compiled program runs. It is built as `cpp/process.js`. A program is WebAssembly, so it has
// only what is imported here: its input, its outputs, a clock and random numbers.

import { Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import type { ProgramEnding } from "../../../www/figure/engine/types.js";
import { MOST_OUTPUT } from "../../runner.js";
import { HEADER_LENGTH } from "../files.js";
import type { Execution } from "../runner.js";
import { STACK_BYTES } from "./limits.js";

export interface Start {
  module: WebAssembly.Module;
  input: string;
  seconds: number;
}

/** A run as it stands, which is as if it had been stopped unless it `isOver`. */
export interface Save extends Execution {
  events: Uint8Array;
  tables: string;
  isOver: boolean;
}

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  __stack_pointer: WebAssembly.Global;
  /** A traced program's: the address of its events. */
  events?(): number;
}

const SAVE_MS = 100;
/** Saving may take a quarter of a run's time at most. */
const RUNNING_FOR_EACH_SAVE = 3;
/** A plain program cannot be saved once it is stuck, so each of its first writes is. */
const SAVED_WRITES = 20;
/** Once a place has used up its share, a traced run that records nothing for so long is only going round. */
const IDLE_MS = 1000;
/** As in `runtime/sites.hpp`. */
const SPENT_SITE = 2;
const KEPT_OF_ERRORS = 600;
const MOST_TABLES = 64 * 2 ** 20;

/** Thrown through the program, which cannot catch it. */
class Halt {
  constructor(readonly ending: ProgramEnding) {}
}

/** A file that can only be added to. */
class Sink extends Fd {
  text = "";
  readonly #decoder = new TextDecoder();

  constructor(readonly written: (sink: Sink) => void) {
    super();
  }

  override fd_fdstat_get() {
    return { ret: wasi.ERRNO_SUCCESS, fdstat: new wasi.Fdstat(wasi.FILETYPE_REGULAR_FILE, 0) };
  }

  override fd_write(bytes: Uint8Array) {
    this.text += this.#decoder.decode(bytes, { stream: true });
    this.written(this);
    return { ret: wasi.ERRNO_SUCCESS, nwritten: bytes.length };
  }
}

/** A folder that has these files, and can get no others. */
class Folder extends PreopenDirectory {
  constructor(readonly files: Map<string, () => Fd>) {
    super("/", new Map());
  }

  override path_open(_: number, path: string) {
    const fd_obj = this.files.get(path)?.() ?? null;
    return { ret: fd_obj ? wasi.ERRNO_SUCCESS : wasi.ERRNO_NOENT, fd_obj };
  }

  override path_create_directory(): number {
    return wasi.ERRNO_PERM;
  }
}

const stopsAt = (most: number) => (sink: Sink) => {
  if (sink.text.length > most) throw new Halt("output-limit");
};

class Process {
  readonly #output = new Sink((sink) => {
    stopsAt(MOST_OUTPUT)(sink);
    this.#tick(!this.#exports?.events && this.#writes++ < SAVED_WRITES);
  });
  readonly #errors = new Sink((sink) => {
    sink.text = sink.text.slice(-KEPT_OF_ERRORS);
    this.#tick();
  });
  readonly #returned = new Sink(stopsAt(MOST_OUTPUT));
  readonly #tables = new Sink(stopsAt(MOST_TABLES));
  #exports: Exports | undefined;
  #writes = 0;
  #deadline = Infinity;
  #nextSave = performance.now() + SAVE_MS;
  #news = { length: 0, at: 0 };

  /** The header and the events so far, in the program's memory. */
  get #events(): Int32Array {
    if (!this.#exports?.events) return new Int32Array();
    const all = new Int32Array(this.#exports.memory.buffer, this.#exports.events());
    return all.subarray(0, HEADER_LENGTH + 4 * Math.max(all[1] ?? 0, 0));
  }

  #save(ending: ProgramEnding, status: string | number, isOver: boolean): void {
    const events = new Uint8Array(this.#events.slice().buffer);
    const [output, errors, returned, tables] = [this.#output, this.#errors, this.#returned, this.#tables].map(
      ({ text }) => text,
    ) as [string, string, string, string];
    const save: Save = { ending, status, output, errors, returned, tables, events, isOver };
    postMessage(save, { transfer: [events.buffer] });
  }

  #tick(mustSave = false): void {
    const now = performance.now();
    if (now > this.#deadline) throw new Halt("timed-out");
    if (now < this.#nextSave && !mustSave) return;
    const events = this.#events;
    if (events.length !== this.#news.length) this.#news = { length: events.length, at: now };
    else if (events.length > HEADER_LENGTH && events.at(-4) === SPENT_SITE && now > this.#news.at + IDLE_MS)
      throw new Halt("timed-out");
    this.#save("stopped", 0, false);
    this.#nextSave = performance.now() + Math.max(SAVE_MS, RUNNING_FOR_EACH_SAVE * (performance.now() - now));
  }

  #endingOf(error: unknown): ProgramEnding {
    if (error instanceof Halt) return error.ending;
    if (!this.#exports)
      return error instanceof WebAssembly.LinkError || error instanceof TypeError ? "compiler-limit" : "memory-limit";
    // Calls take room on the browser's stack, and local arrays on ours, which lies at the start of memory.
    const hasOverflowed = this.#exports.__stack_pointer.value >>> 0 > STACK_BYTES;
    const isTrap = error instanceof WebAssembly.RuntimeError && !/stack|recursion/.test(error.message);
    return isTrap && !hasOverflowed ? "crashed" : "stack-limit";
  }

  async run({ module, input, seconds }: Start): Promise<void> {
    const file = new File(new TextEncoder().encode(input), { readonly: true });
    const files = new Map<string, () => Fd>([
      ["dev/stdin", () => new OpenFile(file)],
      ["dev/stdout", () => this.#output],
      ["job/returned", () => this.#returned],
      ["job/tables", () => this.#tables],
    ]);
    const streams = [new OpenFile(file), this.#output, this.#errors, new Folder(files)];
    const system = new WASI(["main"], ["ROOTWARD_FOLDER=/job"], streams, { debug: false });
    const out_of_memory = (): never => {
      throw new Halt("memory-limit");
    };
    try {
      const rootward = { tick: () => this.#tick(), out_of_memory };
      const { exports } = await WebAssembly.instantiate(module, {
        wasi_snapshot_preview1: system.wasiImport,
        rootward,
      });
      this.#exports = exports as unknown as Exports;
      this.#deadline = performance.now() + 1000 * seconds;
      const status = system.start({ exports: this.#exports });
      this.#save(status === 0 ? "exited" : "crashed", status, true);
    } catch (error) {
      // An `abort` is the one trap that says nothing of itself.
      this.#save(this.#endingOf(error), `${(error as Error).message}`.replace(/.*unreachable.*/is, "abort"), true);
    }
  }
}

addEventListener("message", ({ data }: MessageEvent<Start>) => new Process().run(data));
postMessage("loaded");
