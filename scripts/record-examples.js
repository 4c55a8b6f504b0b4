// Records the playground's example programs with the built command line. The build then needs no Python.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.js";

const folder = join(root, "www/playground/program/examples");
for (const file of readdirSync(folder).filter((name) => name.endsWith(".py"))) {
  const stem = join(folder, file.slice(0, -".py".length));
  run(process.execPath, "dist/cli.cjs", "run", `${stem}.py`, `${stem}.txt`, "-o", `${stem}.json`);
}
