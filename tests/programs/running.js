import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { BIN } from "../compilers.js";
import { sorted } from "./samples.js";

/** Resolves to the exit status and the two outputs. */
export function rootward(args, input = "", env = {}) {
  return new Promise((resolve) => {
    const options = { maxBuffer: 1 << 29, env: { ...process.env, LANG: "en", LC_ALL: "", ...env } };
    const finish = (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr });
    const { stdin } = execFile(process.execPath, [BIN, ...args], options, finish);
    stdin.on("error", () => undefined).end(input);
  });
}

/** What a Python sample prints or returns when nothing traces it. */
export function plainOutput({ path, input, ending }) {
  const caller = input.startsWith("Input:") ? [fileURLToPath(new URL("call-solution.py", import.meta.url))] : [];
  const timeout = ending === "timed-out" ? 2000 : undefined;
  return spawnSync("python3", [...caller, path], { input, encoding: "utf8", timeout }).stdout;
}

/** Holds `rootward run --json` to what a sample says of itself. */
export async function checkSample(sample, output, env) {
  const { path, input, forest, forests, sets, findings, ending, isWrong } = sample;
  const seconds = ending === "timed-out" ? "1" : "30";
  const { status, stdout, stderr } = await rootward(["run", path, "--json", "--timeout", seconds], input, env);
  assert.equal(stderr, "");
  const { writes, ...found } = JSON.parse(stdout);
  assert.deepEqual(
    { ending: undefined, ...found, sets: sorted(found.sets), forests: found.forests.sort(), status },
    { output, forest, forests, sets, findings, ending, status: Number(isWrong) },
  );
  assert.equal(writes.length > 0, forest !== null);
}
