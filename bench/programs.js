// Running a user's program, from the command line.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../scripts/shell.js";
import { compared, race } from "./measure.js";

const BIN = join(root, "dist/cli.cjs");
const SCRIPT = join(root, "bench/programs/unions.py");
const PROGRAM = join(root, "bench/programs/unions.cpp");

/**
 * A file of so many seeded unions on as many nodes.
 * @param {string} folder
 * @param {number} count
 */
function unionsIn(folder, count) {
  let state = 1;
  const node = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  const path = join(folder, `${count}.txt`);
  writeFileSync(path, `${count} ${count}\n${Array.from({ length: count }, () => `${node()} ${node()}\n`).join("")}`);
  return path;
}

/**
 * @param {string[]} command
 * @param {string} [input]
 */
function finish([program = "", ...args], input) {
  const { status, stderr } = spawnSync(program, args, { input: input && readFileSync(input), encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  return stderr;
}

const traced = (/** @type {string[]} */ ...files) => [process.execPath, BIN, "run", ...files, "--timeout=120"];

/**
 * The most memory that the command line takes, in MiB. The traced program has ended before it is at its largest.
 * @param {string} input
 */
function memoryFor(input) {
  const report = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  return Number(finish(traced(PROGRAM, input).toSpliced(1, 0, "--import", report))) / 1024;
}

/** @param {string} folder */
async function benchCpp(folder) {
  const [sample, some, million] = [unionsIn(folder, 10), unionsIn(folder, 100_000), unionsIn(folder, 1_000_000)];
  const [plain = 0, shown, small, large] = await race(
    3,
    () => finish(["g++", "-O2", "-w", PROGRAM, "-o", join(folder, "plain")]),
    ...[sample, some, million].map((input) => () => finish(traced(PROGRAM, input))),
  );
  compared("`rootward run` on a sample in C++", shown, "`g++ -O2` alone", plain, "≤ 2 s more");
  compared("The same on a million unions", large, "on 100,000", small, "≤ 10 s, ≤ 10×");
  compared("Its memory", memoryFor(million), "on 100,000", memoryFor(some), "< 1 GiB, ≤ 10×", "MiB");
}

export async function benchPrograms() {
  const folder = mkdtempSync(join(tmpdir(), "rootward-"));
  const [some, more] = [unionsIn(folder, 100_000), unionsIn(folder, 1_000_000)];
  const [plain, small, large] = await race(
    5,
    () => finish(["python3", SCRIPT], some),
    () => finish(traced(SCRIPT, some)),
    () => finish(traced(SCRIPT, more)),
  );
  compared("`rootward run` on 100,000 unions in Python", small, "`python3` alone", plain, "≤ 10×");
  compared("The same on a million", large, "on 100,000", small, "≤ 10×");
  await benchCpp(folder);
  rmSync(folder, { recursive: true });
}
