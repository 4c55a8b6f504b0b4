import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, runnerImport } from "vite";
import { BINDINGS, buildWasm } from "./build-wasm.js";
import { fail, root, run, tool } from "./shell.js";

const MOST_GZIPPED_BYTES = 120_000;
const dist = join(root, "dist");
const { wasm, packed } = buildWasm();
const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/**
 * @param {string} entry
 * @param {string} file
 * @param {"iife" | "es" | "cjs"} format
 * @param {string} [banner]
 */
async function bundle(entry, file, format, banner = "") {
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    // lit-html's build for Node is its browser build, but for not touching `document` on import.
    resolve: { conditions: ["node", "production"] },
    define: {
      WASM_SIZE: wasm.length,
      VERSION: JSON.stringify(version),
    },
    plugins: [{ name: "fewer-bytes", enforce: "pre", load: onlyTidyTrees, transform: tightenTemplates }, wasmFirst],
    build: {
      emptyOutDir: false,
      target: "es2022",
      cssTarget: ["chrome123", "firefox121", "safari17.5"],
      lib: { entry, name: "Rootward", formats: [format], fileName: () => file, cssFileName: file.split(".")[0] },
      rolldownOptions: {
        // The playground and the tutorial use the library as any page would.
        external: [/^node:/, "rootward"],
        output: { globals: { rootward: "Rootward" }, postBanner: banner, minify: true },
      },
    },
  });
}

/**
 * The minifier would leave the wasm in the middle of the code, which costs gzip a kilobyte.
 * @type {import("vite").Plugin}
 */
const wasmFirst = {
  name: "wasm-first",
  generateBundle(_options, files) {
    for (const file of Object.values(files)) {
      if (file.type !== "chunk" || !file.code.includes("PACKED_WASM")) continue;
      const declaration = `const PACKED_WASM="${packed.toString("base64")}";`;
      // After the notice and, in the classic script, inside its function.
      file.code = file.code.replace(/\*\/\n(var Rootward=\(function\(\w*\)\{)?/, (opening) => opening + declaration);
    }
  },
};

/**
 * d3-hierarchy's index runs code for its treemaps, which no bundler can drop.
 * @param {string} id
 */
function onlyTidyTrees(id) {
  const parts =
    'export { default as tree } from "./tree.js"; export { default as hierarchy } from "./hierarchy/index.js";';
  return id.endsWith("d3-hierarchy/src/index.js") ? parts : null;
}

/**
 * Templates are strings, so no minifier drops their indentation.
 * @param {string} code
 */
function tightenTemplates(code) {
  return code.includes('from "lit-html"') ? code.replace(/>\n\s+(?=<|\$\{)/g, ">").replace(/\n +/g, "\n") : null;
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
const notice = `/*! Rootward ${version}, MIT. Includes lit-html (BSD-3-Clause, Google LLC) and d3-hierarchy (ISC, Mike Bostock). */`;
await bundle("www/index.ts", "rootward.js", "iife", notice);
await bundle("www/index.ts", "rootward.mjs", "es", notice);
await bundle("www/playground/main.ts", "playground.js", "iife");
await bundle("www/tutorial/main.ts", "tutorial.js", "iife");
await bundle("www/cli/main.ts", "cli.cjs", "cjs", "#!/usr/bin/env node");
chmodSync(join(dist, "cli.cjs"), 0o755);
writeFileSync(join(dist, "rootward.wasm"), wasm);
const licenceOf = (/** @type {string} */ folder) =>
  `${folder}\n\n${readFileSync(join(root, "node_modules", folder, "LICENSE"), "utf8")}`;
writeFileSync(join(dist, "THIRD-PARTY.txt"), ["lit-html", "d3-hierarchy"].map(licenceOf).join("\n\n"));
cpSync(join(root, "index.html"), join(dist, "index.html"));
cpSync(join(root, "www/icon.svg"), join(dist, "icon.svg"));

for (const [source, file] of /** @type {const} */ ([
  ["www/tutorial/page.ts", "tutorial.html"],
  ["www/element/manifest.ts", "custom-elements.json"],
])) {
  const { module } = await runnerImport(join(root, source), { configFile: false, logLevel: "warn" });
  writeFileSync(join(dist, file), /** @type {{ default: string }} */ (module).default);
}

run(...tool("typescript", "tsc"), "--project", "tsconfig.types.json");
// Without `Symbol.dispose`, which a user's TypeScript may not know, and which nothing public has.
const bindings = readFileSync(join(BINDINGS, "rootward.d.ts"), "utf8").replace(/.*Symbol\.dispose.*\n/g, "");
mkdirSync(join(dist, "types/build/wasm"), { recursive: true });
writeFileSync(join(dist, "types/build/wasm/rootward.d.ts"), bindings);

const gzipped = gzipSync(readFileSync(join(dist, "rootward.js"))).length;
console.log(`dist/rootward.js: ${gzipped.toLocaleString("en")} bytes gzipped`);
if (gzipped > MOST_GZIPPED_BYTES) fail(`That is over the budget of ${MOST_GZIPPED_BYTES.toLocaleString("en")}.`);
