import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run, tool } from "./shell.js";

/**
 * Runs the tests in Chromium and in Node that have "@sweep" in their titles, or else all the others.
 * @param {"quick" | "sweeps"} suite
 */
export function runSuite(suite) {
  run(...tool("@playwright/test", "playwright"), "test", suite === "sweeps" ? "--grep" : "--grep-invert", "@sweep");
  const files = readdirSync(join(root, "tests/node")).filter((file) => file.endsWith(".test.js"));
  process.env.SUITE = suite;
  run(
    process.execPath,
    "--test",
    "--test-reporter=spec",
    "--test-concurrency=2",
    ...files.map((file) => `tests/node/${file}`),
  );
}
