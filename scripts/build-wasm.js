import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ensureRust, WASM_TARGET } from "./prerequisites.js";
import { fail, output, root, run, tool } from "./shell.js";

export const BINDINGS = join(root, "build/wasm");
const BOUND = join(BINDINGS, "rootward_bg.wasm");
const OPTIMIZED = join(BINDINGS, "optimized.wasm");
const PACKED = join(BINDINGS, "optimized.lzma");
const GLUE = join(BINDINGS, "rootward.js");
const HELPER = ["run", "--locked", "--quiet", "--package", "rootward-bindgen", "--"];
const FEATURES = [
  "bulk-memory",
  "bulk-memory-opt",
  "multivalue",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
];
const PASSES = [
  // Inlining every function that has one caller makes the wasm smaller, but its packed form 4% larger.
  ...["-Oz", "--one-caller-inline-max-function-size=20", "--converge", "--low-memory-unused", "--zero-filled-memory"],
  ...["--strip-debug", "--strip-producers", "--strip-target-features"],
];

/** @param {string[]} args */
function wasmOpt(...args) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  return (
    output(...tool("binaryen", "wasm-opt"), ...args, ...features, "--output", OPTIMIZED) ?? fail("wasm-opt failed.")
  );
}

/** Shortens the names that the wasm and its glue know each other by. */
function minifyNames() {
  /** @type {{ imports: string[][], exports: string[][] }} */
  const { imports, exports } = JSON.parse(wasmOpt(OPTIMIZED, "--minify-imports-and-exports-and-modules"));
  const short = new Map([...imports, ...exports].map((names) => [names.at(-2), names.at(-1)]));
  const glue = readFileSync(GLUE, "utf8")
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=: )/g, (name) => short.get(name) ?? name)
    .replace('"./rootward_bg.js": import0', "a: import0");
  writeFileSync(GLUE, glue);
}

/** Builds the engine and its bindings, and returns the wasm, plain and packed. */
export function buildWasm() {
  ensureRust();
  run("cargo", "build", "--locked", "--package", "rootward", "--profile", "wasm", "--target", WASM_TARGET);
  const compiled = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, "wasm/rootward.wasm");
  // wasm-opt is the slow part, so it runs only when its inputs have changed.
  const stamp = join(BINDINGS, "inputs.sha256");
  const inputs = [compiled, "scripts/build-wasm.js", "bindgen/src/main.rs", "bindgen/src/snip.rs"];
  const hash = createHash("sha256")
    .update(Buffer.concat(inputs.map((file) => readFileSync(resolve(root, file)))))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    run("cargo", ...HELPER, "bind", compiled, BINDINGS);
    wasmOpt(BOUND, ...PASSES);
    minifyNames();
    run("cargo", ...HELPER, "pack", OPTIMIZED, PACKED);
    writeFileSync(stamp, hash);
  }
  return { wasm: readFileSync(OPTIMIZED), packed: readFileSync(PACKED) };
}
