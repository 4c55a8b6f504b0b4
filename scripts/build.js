import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, runnerImport } from "vite";
import { BINDINGS, buildWasm } from "./build-wasm.js";
import { compilerLicences, copyCompiler } from "./clang.js";
import { crateLicences } from "./crate-licences.js";
import { copyPyodide, PYODIDE_FILES, pyodideLicences, withoutOwnAddress } from "./pyodide.js";
import { root, run, tool } from "./shell.js";

const dist = join(root, "dist");
const { full, gzippedFull, gzippedFigure } = await buildWasm();
const { version, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** Between them, these hold every package that any script does. */
const HOLDERS = ["playground.js", "cli.cjs", "cpp/worker.js", "cpp/process.js", "cpp/pack.mjs"];

/** @param {string} script */
const asAscii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/**
 * @param {string} entry
 * @param {string} file
 * @param {"iife" | "es" | "cjs"} format
 * @param {string} [banner]
 */
async function bundle(entry, file, format, banner = "") {
  const isPlayground = file === "playground.js";
  const isWorker = file.endsWith("/worker.js");
  const isPacker = file === "cpp/pack.mjs";
  const isFigure = file === "rootward.js";
  await build({
    root,
    configFile: false,
    logLevel: "warn",
    // lit-html's build for Node is its browser build, but for not touching `document` on import.
    resolve: {
      conditions: ["node", "production"],
      alias: [
        // Its build for Node starts worker threads.
        { find: /^fflate$/, replacement: "fflate/browser" },
        ...(isPlayground ? [{ find: "rootward", replacement: join(root, "www/figure/index.ts") }] : []),
        ...(isFigure ? [{ find: /.*\/build\/wasm\/rootward\.js$/, replacement: join(BINDINGS, "figure.js") }] : []),
      ],
    },
    plugins: isWorker ? [withoutOwnAddress] : [],
    define: {
      // The command line reads the wasm from a file.
      GZIPPED_WASM: JSON.stringify(format === "cjs" ? "" : (isFigure ? gzippedFigure : gzippedFull).toString("base64")),
      PYTHON_FILES: JSON.stringify(PYODIDE_FILES),
      CLANG_VERSION: JSON.stringify(devDependencies["@yowasp/clang"]),
      VERSION: JSON.stringify(version),
    },
    build: {
      emptyOutDir: false,
      license: HOLDERS.includes(file) && { fileName: `${file}.licences` },
      target: ["chrome109", "firefox115", "safari16.4"],
      cssTarget: ["chrome109", "firefox115", "safari16.4"],
      lib: { entry, name: "Rootward", formats: [format], fileName: () => file, cssFileName: file.split(".")[0] },
      rolldownOptions: {
        // The tutorial uses the library as any page would.
        external: [
          /^node:/,
          ...builtinModules,
          "ws",
          "@resvg/resvg-js",
          ...(isPacker ? ["@yowasp/clang"] : []),
          ...(isPlayground ? [] : ["rootward"]),
        ],
        // Pyodide's script has both, in code that never runs here.
        checks: { eval: !isWorker, commonJsVariableInEsm: !isWorker },
        output: {
          globals: { rootward: "Rootward" },
          postBanner: banner,
          minify: true,
          // Node compiles all of a script before it runs any, so each command is a script of its own.
          codeSplitting: format === "cjs",
          chunkFileNames: "cli-[name].cjs",
        },
      },
    },
  });
  // A classic script is read in its page's charset, whatever that is.
  const built = join(dist, file);
  if (format === "iife") writeFileSync(built, asAscii(readFileSync(built, "utf8")));
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
const notice = `/*! Rootward ${version}, MIT. Includes lit-html (BSD-3-Clause, Google LLC) and fflate (MIT, Arjun Barrett). */`;
await bundle("www/figure/index.ts", "rootward.js", "iife", notice);
await bundle("www/figure/index.ts", "rootward.mjs", "es", notice);
await bundle("www/playground/main.ts", "playground.js", "iife", notice);
await bundle("www/tutorial/main.ts", "tutorial.js", "iife");
await bundle("tracers/python/worker.ts", "python/worker.js", "iife");
copyPyodide(join(dist, "python"));
await bundle("tracers/cpp/page/worker.ts", "cpp/worker.js", "iife");
await bundle("tracers/cpp/page/process.ts", "cpp/process.js", "iife");
await bundle("tracers/cpp/page/pack.ts", "cpp/pack.mjs", "es");
copyCompiler(join(dist, "cpp"));
await bundle("cli/main.ts", "cli.cjs", "cjs", "#!/usr/bin/env node");
// A page on disk cannot fetch its script, but it can run one that holds the text.
writeFileSync(
  join(dist, "rootward-source.js"),
  `globalThis.ROOTWARD_SOURCE = ${JSON.stringify(readFileSync(join(dist, "rootward.js"), "utf8"))};`,
);
const lists = HOLDERS.map((file) => join(dist, `${file}.licences`));
const licences = new Set(
  lists.flatMap((list) => readFileSync(list, "utf8").split(/^(?=## )/m)).map((each) => each.trim()),
);
writeFileSync(
  join(dist, "THIRD-PARTY.txt"),
  `${[...licences].join("\n\n")}\n${crateLicences()}${pyodideLicences()}${compilerLicences()}`,
);
for (const list of lists) rmSync(list);
chmodSync(join(dist, "cli.cjs"), 0o755);
writeFileSync(join(dist, "rootward.wasm"), full);
cpSync(join(root, "index.html"), join(dist, "index.html"));
cpSync(join(root, "www/icon.svg"), join(dist, "icon.svg"));

for (const [source, file] of /** @type {const} */ ([
  ["www/tutorial/page.ts", "tutorial.html"],
  ["scripts/manifest.ts", "custom-elements.json"],
])) {
  const { module } = await runnerImport(join(root, source), { configFile: false, logLevel: "warn" });
  writeFileSync(join(dist, file), /** @type {{ default: string }} */ (module).default);
}

run(...tool("typescript", "tsc"), "--project", "tsconfig.types.json");
cpSync(join(BINDINGS, "types.d.ts"), join(dist, "types/build/wasm/types.d.ts"));
// Without `Symbol.dispose` and the loader, whose types a user's TypeScript may not know, and which nothing public has.
const bindings = readFileSync(join(BINDINGS, "rootward.d.ts"), "utf8").replace(
  /.*Symbol\.dispose.*\n|export type InitInput[\s\S]*/g,
  "",
);
writeFileSync(join(dist, "types/build/wasm/rootward.d.ts"), bindings);

const gzipped = gzipSync(readFileSync(join(dist, "rootward.js"))).length;
console.log(`dist/rootward.js: ${gzipped.toLocaleString("en")} bytes gzipped`);
