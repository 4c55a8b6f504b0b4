import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { BIN } from "../compilers.js";
import { sorted } from "./samples.js";

// A version manager's `python3` is a script that takes several times as long as a sample, so the tests go round it.
const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout?.trim();
if (python) process.env.PATH = `${dirname(python)}${delimiter}${process.env.PATH}`;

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
export function outputOf([command, ...args], { input, ending, seconds = 1 }) {
  const folder = mkdtempSync(join(tmpdir(), "rootward-"));
  writeFileSync(join(folder, "input"), input);
  const [stdin, timeout] = [openSync(join(folder, "input")), ending === "timed-out" ? 1000 * seconds : undefined];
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
