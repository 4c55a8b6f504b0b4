// What a user meets first: a new process, with nothing compiled or allocated yet.

import { execFileSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output, root, succeeds } from "../scripts/shell.js";
import { compared, percentile, race, row } from "./measure.js";

const ROUNDS = 15;

/** @param {string} file */
function benchFirstLoad(file) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    ["rootward", "peer"].map((who) => Number(output(process.execPath, "bench/first-load.js", who, file))),
  );
  const [ours, peer] = [0, 1].map((side) =>
    percentile(
      rounds.map((times) => times[side] ?? 0),
      0.5,
    ),
  );
  compared("A new process's first load of the large maze", ours, "`split` and `union-find`", peer, "≤ 0.35×");
}

/**
 * @param {string} file
 * @param {string} program
 */
async function benchSolve(file, program) {
  const work = "`rootward solve` on the large maze, start to exit";
  if (!succeeds("c++", "-O2", "bench/grid.cpp", "-o", program)) return row(work, "", "no C++ compiler", "", "");
  const [ours, peer, start] = await race(
    ROUNDS,
    () => execFileSync(process.execPath, [join(root, "dist/cli.cjs"), "solve", file]),
    () => {
      const input = openSync(file, "r");
      execFileSync(program, { stdio: [input, "pipe"] });
      closeSync(input);
    },
    () => execFileSync(process.execPath, ["--eval", ""]),
  );
  compared(work, ours, "`bench/grid.cpp` at -O2", peer, "≤ 1.2×");
  compared("Of that, Node starting and exiting", start, "`bench/grid.cpp` at -O2", peer, "");
}

/** @param {string} text */
export async function benchProcesses(text) {
  const folder = mkdtempSync(join(tmpdir(), "rootward-"));
  const file = join(folder, "maze.txt");
  try {
    writeFileSync(file, text);
    benchFirstLoad(file);
    await benchSolve(file, join(folder, "grid.exe"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
