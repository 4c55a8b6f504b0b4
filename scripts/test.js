// The linters, and every test but the sweeps.

import { ensurePackages, ensurePythonLinters, ensureRust, ensureRustLinters, WASM_TARGET } from "./prerequisites.js";
import { run, tool } from "./shell.js";
import { runSuite } from "./suites.js";

ensurePackages();
ensureRust();
ensureRustLinters();
run(process.execPath, "scripts/build.js");

run("cargo", "fmt", "--check");
run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings");
run(
  "cargo",
  "clippy",
  "--locked",
  "--package",
  "rootward",
  "--features",
  "wasm-full",
  "--target",
  WASM_TARGET,
  "--",
  "--deny",
  "warnings",
);
run(...tool("@biomejs/biome", "biome"), "ci", "--error-on-warnings");
run(...tool("typescript", "tsc"));

const python = ensurePythonLinters();
run(python, "-m", "ruff", "check");
run(python, "-m", "ruff", "format", "--check");
run(python, "-m", "mypy", "--strict", "--cache-dir", "build/mypy", "tracers/python", "www/playground/program/examples");
run("cargo", "test", "--locked", "--package", "rootward");
runSuite("quick");
