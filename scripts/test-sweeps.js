// The slow tests, such as those that go through every example, program or screen size. They have "@sweep" in their titles.

import { ensurePackages } from "./prerequisites.js";
import { run } from "./shell.js";
import { runSuite } from "./suites.js";

ensurePackages();
run(process.execPath, "scripts/build.js");
runSuite("sweeps");
