import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run, succeeds } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const PYTHON_LINTERS = ["ruff==0.17.8", "mypy==2.5.0"];

/**
 * @param {string} version
 * @param {number} major
 * @param {number} minor
 */
function isOlder(version, major, minor) {
  const [, first = 0, second = 0] = (/(\d+)\.(\d+)/.exec(version) ?? []).map(Number);
  return first < major || (first === major && second < minor);
}

export function ensurePackages() {
  if (isOlder(process.version, 20, 19)) fail("Node 20.19 or later is needed: install it from https://nodejs.org");
  const stamp = join(root, "node_modules", ".installed-lock");
  const lock = readFileSync(join(root, "package-lock.json"), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) return;
  // Without scripts, because `prepare` would build everything a second time.
  run("npm", "ci", "--ignore-scripts", "--include=dev");
  writeFileSync(stamp, lock);
}

export function ensureRust() {
  const version = output("cargo", "--version");
  if (!version) fail("Rust is needed: install it from https://rustup.rs, or run “rustup default stable”.");
  if (isOlder(version, 1, 88)) fail("Rust 1.88 or later is needed: run “rustup update stable”.");
  if (process.platform !== "win32" && !output("cc", "--version")) {
    fail("Rust needs a C linker: install build-essential (Debian, Ubuntu) or run “xcode-select --install” (macOS).");
  }
  const library = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (!(library && existsSync(library)) && !succeeds("rustup", "target", "add", WASM_TARGET)) {
    fail(`The wasm target is needed: run “rustup target add ${WASM_TARGET}”, or install it with your Rust.`);
  }
}

export function ensureRustLinters() {
  if (output("cargo", "fmt", "--version") && output("cargo", "clippy", "--version")) return;
  if (!succeeds("rustup", "component", "add", "rustfmt", "clippy")) {
    fail("rustfmt and clippy are needed: run “rustup component add rustfmt clippy”.");
  }
}

/** Installs Ruff and mypy into the build folder, and returns the Python that has them. */
export function ensurePythonLinters() {
  const [folder, isWindows] = [join(root, "build/linters"), process.platform === "win32"];
  const python = join(folder, isWindows ? "Scripts/python.exe" : "bin/python");
  if (output(python, "-m", "mypy", "--version")) return python;
  if (!succeeds(isWindows ? "python" : "python3", "-m", "venv", folder))
    fail("Python 3.10 or later is needed, with its venv module: install python3-venv (Debian, Ubuntu).");
  run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...PYTHON_LINTERS);
  return python;
}
