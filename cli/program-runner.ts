import { spawn } from "node:child_process";
import type { Reply } from "../www/figure/engine/checker.js";
import type { Ending } from "../www/figure/engine/types.js";
import { guardGroup, hasGroups, killGroup } from "./process-groups.js";

/** No answer is much longer than its input. */
const SPARE_OUTPUT = 1_000_000;
const KEPT_OF_ERRORS = 600;

export interface Outcome extends Reply {
  /** The end of its standard error. */
  errors: string;
  /** The signal that ended it, or else its exit code. */
  status: string | number;
}

export interface RunOptions {
  /** Variables besides our own. */
  env?: Record<string, string>;
  keptOfErrors?: number;
  /** A program that prints more characters than this is stopped as `endless`. */
  mostOutput?: number;
}

/** Runs a command once, without a shell. It rejects only if the command cannot be started. */
export function runOnce(
  [command = "", ...args]: string[],
  input: string,
  seconds: number,
  { env, keptOfErrors = KEPT_OF_ERRORS, mostOutput = input.length + SPARE_OUTPUT }: RunOptions = {},
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    // In a process group of its own, which a signal to ours does not reach.
    const child = spawn(command, args, { detached: hasGroups, env: { ...process.env, ...env } });
    guardGroup(child);
    let output = "";
    let errors = "";
    let ending: Ending | undefined;
    const stop = (why: Ending): void => {
      ending ??= why;
      killGroup(child);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    };
    const timer = setTimeout(stop, 1000 * seconds, "timed-out");

    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      output += chunk;
      if (output.length > mostOutput) stop("endless");
    });
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      errors = (errors + chunk).slice(-keptOfErrors);
    });
    // A program need not read all of its input.
    child.stdin.on("error", () => undefined).end(input);
    child.on("error", (error) => {
      clearTimeout(timer);
      reject(error);
    });
    child.on("exit", (code) => {
      ending ??= code === 0 ? "exited" : "crashed";
      killGroup(child);
    });
    child.on("close", (code, signal) => {
      clearTimeout(timer);
      resolve({
        ending: ending ?? "crashed",
        output,
        errors,
        seconds: (performance.now() - start) / 1000,
        status: signal ?? code ?? 0,
      });
    });
  });
}
