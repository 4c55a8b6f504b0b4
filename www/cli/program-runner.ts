import { type ChildProcess, spawn } from "node:child_process";
import type { Reply } from "../engine/checker.js";
import type { Ending } from "../engine/types.js";

/** No answer is much longer than its input. */
const SPARE_OUTPUT = 1_000_000;
const KEPT_OF_ERRORS = 600;
export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const hasGroups = process.platform !== "win32";

/** Ends a program and whatever it has started. */
function killAll({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (hasGroups) process.kill(-pid, "SIGKILL");
    // Windows may already have given the id of a program that has ended to another.
    else if (exitCode === null && signalCode === null)
      spawn("taskkill", ["/pid", `${pid}`, "/t", "/f"], { stdio: "ignore" });
  } catch {
    // They have all ended already.
  }
}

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
}

/** Runs a command once, without a shell. It rejects only if the command cannot be started. */
export function runOnce(
  [command = "", ...args]: string[],
  input: string,
  seconds: number,
  { env, keptOfErrors = KEPT_OF_ERRORS }: RunOptions = {},
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    // In a process group of its own, which a signal to ours does not reach.
    const child = spawn(command, args, { detached: hasGroups, env: { ...process.env, ...env } });
    let [output, errors, written] = ["", "", 0];
    let ending: Ending | undefined;
    const stop = (why: Ending): void => {
      ending ??= why;
      killAll(child);
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    };
    const leave = (signal: NodeJS.Signals): void => {
      killAll(child);
      cleanUp();
      process.kill(process.pid, signal);
    };
    const timer = setTimeout(stop, 1000 * seconds, "timed-out");
    const cleanUp = (): void => {
      clearTimeout(timer);
      for (const signal of SIGNALS) process.off(signal, leave);
    };
    for (const signal of SIGNALS) process.on(signal, leave);

    child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
      written += chunk.length;
      if (written > input.length + SPARE_OUTPUT) stop("endless");
      else output += chunk;
    });
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
      errors = (errors + chunk).slice(-keptOfErrors);
    });
    // A program need not read all of its input.
    child.stdin.on("error", () => undefined).end(input);
    child.on("error", (error) => {
      cleanUp();
      reject(error);
    });
    child.on("exit", (code) => {
      ending ??= code === 0 ? "exited" : "crashed";
      killAll(child);
    });
    child.on("close", (code, signal) => {
      cleanUp();
      resolve({
        ending: ending ?? "crashed",
        output: ending === "endless" ? output.slice(0, 1000) : output,
        errors,
        seconds: (performance.now() - start) / 1000,
        status: signal ?? code ?? 0,
      });
    });
  });
}
