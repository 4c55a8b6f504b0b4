// The tests that go through every example, strategy, mistake or screen size. They have "@sweep" in their titles.

import { ensurePackages } from "./prerequisites.js";
import { run } from "./shell.js";
import { runSuites } from "./suites.js";

ensurePackages();
run(process.execPath, "scripts/build.js");
runSuites("@sweep");
