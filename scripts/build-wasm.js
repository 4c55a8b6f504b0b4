import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ensureRust, WASM_TARGET } from "./prerequisites.js";
import { root, run, tool } from "./shell.js";

export const BINDINGS = join(root, "build/wasm");
const PACKED = join(BINDINGS, "optimized.lzma");
const OPTIMIZED = join(BINDINGS, "optimized.wasm");
// Inlining functions that have one caller makes the wasm smaller but its packed form 4% larger.
const PASSES = ["-Oz", "-ocimfs", "20", "--zero-filled-memory", "--strip-debug", "--strip-producers"];
const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];

/** Builds the engine and its bindings, and returns the wasm, plain and packed. */
export function buildWasm() {
  ensureRust();
  run("cargo", "build", "--locked", "--package", "rootward", "--profile", "wasm", "--target", WASM_TARGET);
  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm/rootward.wasm");
  // wasm-opt is the slow part, so it runs only when its inputs have changed.
  const stamp = join(BINDINGS, "input.sha256");
  const inputs = [compiled, "scripts/build-wasm.js", "bindgen/src/main.rs", "bindgen/src/snip.rs"];
  const hash = createHash("sha256")
    .update(Buffer.concat(inputs.map((file) => readFileSync(resolve(root, file)))))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    const helper = ["run", "--locked", "--quiet", "--package", "rootward-bindgen", "--"];
    run("cargo", ...helper, "bind", compiled, BINDINGS);
    const flags = [...PASSES, ...FEATURES.map((feature) => `--enable-${feature}`)];
    run(...tool("binaryen", "wasm-opt"), join(BINDINGS, "rootward_bg.wasm"), ...flags, "--output", OPTIMIZED);
    run("cargo", ...helper, "pack", OPTIMIZED, PACKED);
    writeFileSync(stamp, hash);
  }
  return { wasm: readFileSync(OPTIMIZED), packed: readFileSync(PACKED) };
}
