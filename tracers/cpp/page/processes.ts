// Starting compiled programs in a worker of their own, which can be ended without losing the compiler.

import type { ProgramEnding } from "../../../www/figure/engine/types.js";
import type { Save, Start } from "./process.js";

/** A traced program ends itself in time, and a plain one is ended from here. This covers its start. */
const GRACE_MS = 200;
const NOTHING = { status: 0, output: "", errors: "", returned: "", tables: "", events: new Uint8Array(), isOver: true };

export class Processes {
  #worker: Promise<Worker> | undefined;
  #end: ((ending: ProgramEnding) => void) | undefined;

  /** The time that a program gets starts only once its worker has loaded. */
  #ready(): Promise<Worker> {
    this.#worker ??= new Promise((resolve, reject) => {
      const worker = new Worker("process.js");
      worker.onmessage = () => resolve(worker);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message || "cpp/process.js"));
      };
    });
    return this.#worker;
  }

  /** `started` is told once `stop` would end the program. */
  async run(start: Start, started: () => void): Promise<Save> {
    const worker = await this.#ready();
    return new Promise((resolve) => {
      let last: Save | undefined;
      const finish = (save: Save): void => {
        clearTimeout(timer);
        this.#end = undefined;
        resolve(save);
      };
      this.#end = (ending) => {
        worker.onmessage = null;
        worker.terminate();
        this.#worker = undefined;
        finish({ ...NOTHING, ...last, ending });
      };
      const timer = setTimeout(() => this.#end?.("timed-out"), 1000 * start.seconds + GRACE_MS);
      worker.onmessage = ({ data }: MessageEvent<Save>) => {
        last = data;
        if (data.isOver) finish(data);
      };
      worker.postMessage(start);
      started();
    });
  }

  stop(): void {
    this.#end?.("stopped");
  }
}
