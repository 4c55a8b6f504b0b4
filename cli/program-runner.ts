import { execa } from "execa";
import type { Reply } from "../www/figure/engine/types.js";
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
export async function runOnce(
  [command = "", ...args]: string[],
  input: string,
  seconds: number,
  { env, keptOfErrors = KEPT_OF_ERRORS, mostOutput = input.length + SPARE_OUTPUT }: RunOptions = {},
): Promise<Outcome> {
  const child = execa(command, args, {
    input,
    env,
    // In a process group of its own, which a signal to ours does not reach.
    detached: hasGroups,
    maxBuffer: { stdout: mostOutput },
    buffer: { stderr: false },
    stripFinalNewline: false,
    reject: false,
  });
  guardGroup(child);
  // What it has started would keep its pipes open.
  child.on("exit", () => killGroup(child));
  // The library's own limits would end only the program, and not what it has started.
  const timeout = AbortSignal.timeout(Math.ceil(1000 * seconds));
  timeout.onabort = () => killGroup(child);
  child.stdout.on("close", () => child.stdout.readableEnded || killGroup(child));
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    errors = (errors + chunk).slice(-keptOfErrors);
  });
  const { stdout, isMaxBuffer, exitCode, signal, durationMs, cause } = await child;
  timeout.onabort = null;
  if (child.pid === undefined) throw cause;
  const ending = isMaxBuffer ? "endless" : exitCode === 0 ? "exited" : timeout.aborted ? "timed-out" : "crashed";
  return { ending, output: stdout, errors, seconds: durationMs / 1000, status: signal ?? exitCode ?? 0 };
}
