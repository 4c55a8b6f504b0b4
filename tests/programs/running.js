import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { BIN } from "../compilers.js";
import { sorted } from "./samples.js";

/** A value for `CXX`, with which the recorder is compiled only once. */
export const cached = (compiler) =>
  `${relative("", fileURLToPath(new URL("caching-compiler", import.meta.url)))} ${compiler}`;

/** Resolves to the exit status and the two outputs. */
export function rootward(args, input = "", env = {}) {
  return new Promise((resolve) => {
    const options = { maxBuffer: 1 << 29, env: { ...process.env, LANG: "en", LC_ALL: "", ...env } };
    const finish = (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr });
    const { stdin } = execFile(process.execPath, [BIN, ...args], options, finish);
    stdin.on("error", () => undefined).end(input);
  });
}

/** What a command prints. Its input is a file, as at a judge, since a program may ask for its size. */
export function outputOf([command, ...args], { input, ending }) {
  const folder = mkdtempSync(join(tmpdir(), "rootward-"));
  writeFileSync(join(folder, "input"), input);
  const [stdin, timeout] = [openSync(join(folder, "input")), ending === "timed-out" ? 1000 : undefined];
  const { stdout } = spawnSync(command, args, { stdio: [stdin, "pipe", "ignore"], encoding: "utf8", timeout });
  closeSync(stdin);
  rmSync(folder, { recursive: true });
  return stdout;
}

/** What a Python sample prints or returns when nothing traces it. */
export function plainOutput(sample) {
  const caller = sample.input.startsWith("Input:") ? [fileURLToPath(new URL("call-solution.py", import.meta.url))] : [];
  return outputOf(["python3", ...caller, sample.path], sample);
}

/** Holds `rootward run --json` to what a sample says of itself. */
export async function checkSample(sample, output, env) {
  const { path, input, forest, forests, sets, findings, ending, format, verdict } = sample;
  const seconds = ending === "timed-out" ? "1" : "30";
  const named = format ? ["-", "--format", format] : [];
  const { status, stdout, stderr } = await rootward(
    ["run", path, ...named, "--json", "--timeout", seconds],
    input,
    env,
  );
  assert.equal(stderr, "");
  const { writes, arrays, mistakes, ...found } = JSON.parse(stdout);
  assert.deepEqual(
    { ending: undefined, ...found, sets: sorted(found.sets), forests: found.forests.sort(), status },
    {
      output,
      forest,
      forests,
      sets,
      findings,
      ending,
      verdict,
      status: Number(verdict === "wrong" || Boolean(ending)),
    },
  );
  assert.equal(writes.length > 0, forest !== null);
}
