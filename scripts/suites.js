import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run, tool } from "./shell.js";

/**
 * Runs the tests in Chromium and in Node whose titles match a pattern.
 * @param {string} pattern
 */
export function runSuites(pattern) {
  run(...tool("@playwright/test", "playwright"), "test", "--grep", pattern);
  const files = readdirSync(join(root, "tests/node")).filter((file) => file.endsWith(".test.js"));
  const options = ["--test-reporter=spec", "--test-concurrency=2", `--test-name-pattern=${pattern}`];
  run(process.execPath, "--test", ...options, ...files.map((file) => `tests/node/${file}`));
}
