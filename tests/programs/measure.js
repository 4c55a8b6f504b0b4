// Counts the bugs that are named at their line, in a folder of programs beside this file: `node measure.js FOLDER`.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { plantedIn, runPlanted } from "./planted.js";

const folder = mkdtempSync(join(tmpdir(), "rootward-"));
const tally = { named: 0, missed: 0, "wrongly named": 0, "right programs accused": 0 };
for (const program of plantedIn(process.argv[2])) {
  const { right, framed, bugs } = await runPlanted(program, folder);
  tally["right programs accused"] += Number(right.status !== 0 || framed.lines.length > 0);
  for (const { lines, found } of bugs)
    tally[found.lines.length ? (lines.includes(found.lines[0]) ? "named" : "wrongly named") : "missed"]++;
}
rmSync(folder, { recursive: true });
console.log(tally);
