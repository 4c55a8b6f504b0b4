import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzipAsync } from "@gfx/zopfli";
import { compile } from "json-schema-to-typescript";
import { ensureRust, WASM_TARGET } from "./prerequisites.js";
import { root, run, tool } from "./shell.js";
import { withoutPanicMessages } from "./strip-panics.js";

export const BINDINGS = join(root, "build/wasm");

/** `rootward.js` has the figure's wasm, and everything else has the full one. */
const FEATURES = { figure: "wasm", rootward: "wasm-full" };

/** Turns the schema of the engine's values into TypeScript types, and a list of the formats. */
async function writeTypes() {
  const schema = JSON.parse(readFileSync(join(BINDINGS, "schema.json"), "utf8"));
  const types = await compile(schema, "Value", { additionalProperties: false, bannerComment: "" });
  // Rust's `None` is `null` in JSON, but crosses the bindings as `undefined`.
  writeFileSync(join(BINDINGS, "types.d.ts"), types.replaceAll("| null", "| undefined"));
  writeFileSync(join(BINDINGS, "formats.json"), JSON.stringify(schema.definitions.Format.enum));
}

/** @param {[name: string, feature: string]} entry */
async function compileCrate([name, feature]) {
  const crate = ["--locked", "--package", "rootward", "--lib", "--crate-type", "cdylib"];
  const target = ["--features", feature, "--profile", "wasm", "--target", WASM_TARGET];
  // With the inlining that is usual for size, loading takes over twice as long.
  const tuning = ["--codegen", "llvm-args=--inline-threshold=35"];
  // A folder for each, or Cargo would build both again every time.
  const folder = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", feature === "wasm" ? "." : name);
  await promisify(execFile)("cargo", ["rustc", ...crate, ...target, "--target-dir", folder, "--", ...tuning], {
    cwd: root,
  });
  const compiled = join(BINDINGS, `${name}.wasm`);
  copyFileSync(join(folder, WASM_TARGET, "wasm/rootward.wasm"), compiled);
  return compiled;
}

/** @param {string} name */
async function optimize(name) {
  const optimized = join(BINDINGS, `${name}.optimized.wasm`);
  const [node, wasmOpt] = tool("binaryen", "wasm-opt");
  const bound = readFileSync(join(BINDINGS, `${name}_bg.wasm`));
  writeFileSync(optimized, name === "figure" ? withoutPanicMessages(bound) : bound);
  await promisify(execFile)(node, [
    wasmOpt,
    optimized,
    "-O3",
    "--zero-filled-memory",
    "--low-memory-unused",
    "--merge-similar-functions",
    // The merged functions leave more to simplify.
    ...(name === "figure" ? ["-O3"] : []),
    "--strip-producers",
    "--output",
    optimized,
  ]);
  // Zopfli writes ordinary gzip, about 6% smaller than zlib's best.
  writeFileSync(`${optimized}.gz`, await gzipAsync(readFileSync(optimized), { numiterations: 5 }));
}

/** Builds both wasms with their bindings. Returns the full one, and each of them gzipped. */
export async function buildWasm() {
  ensureRust();
  mkdirSync(BINDINGS, { recursive: true });
  // Each spends most of its time on one core, so they are compiled side by side.
  const compiled = await Promise.all(Object.entries(FEATURES).map(compileCrate));
  // Optimizing and packing are the slow part, so they run only when their inputs have changed.
  const stamp = join(BINDINGS, "inputs.sha256");
  const inputs = [...compiled, "scripts/build-wasm.js", "scripts/strip-panics.js", "bindgen/src/main.rs"];
  const hash = createHash("sha256")
    .update(Buffer.concat(inputs.map((file) => readFileSync(resolve(root, file)))))
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
    run("cargo", "run", "--locked", "--quiet", "--package", "rootward-bindgen", "--", ...compiled, BINDINGS);
    await Promise.all(Object.keys(FEATURES).map(optimize));
    await writeTypes();
    writeFileSync(stamp, hash);
  }
  return {
    full: readFileSync(join(BINDINGS, "rootward.optimized.wasm")),
    gzippedFull: readFileSync(join(BINDINGS, "rootward.optimized.wasm.gz")),
    gzippedFigure: readFileSync(join(BINDINGS, "figure.optimized.wasm.gz")),
  };
}
