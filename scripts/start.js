import { ensurePackages } from "./prerequisites.js";
import { run, succeeds } from "./shell.js";

ensurePackages();
run(process.execPath, "scripts/build.js");
process.exitCode = succeeds(process.execPath, "dist/cli.cjs", "serve", ...process.argv.slice(2)) ? 0 : 1;
