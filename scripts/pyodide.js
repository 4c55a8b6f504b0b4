// Pyodide's own files, which the playground loads when a program is first run.

import { cpSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const PACKAGE = join(root, "node_modules/pyodide");
const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"];

export const PYODIDE_BYTES = FETCHED.reduce((sum, file) => sum + statSync(join(PACKAGE, file)).size, 0);

/** @param {string} folder */
export function copyPyodide(folder) {
  for (const file of [...FETCHED, ...IMPORTED]) cpSync(join(PACKAGE, file), join(folder, file));
}

export function pyodideLicence() {
  const { version, license, homepage } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  return `\n## Pyodide - ${version} (${license})\n\nThe files in python/, but for worker.js, are Pyodide's, unchanged. They include CPython (PSF-2.0). Source: ${homepage}\n`;
}
