// The C++ compiler's files, which the playground loads when a C++ program is first run.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licenceText } from "./pyodide.js";
import { root, run } from "./shell.js";

const PACKED = join(root, "build/compiler");
const STAMP = `${PACKED}.sha256`;

/**
 * Packing takes half a minute, so it runs only when the packer has changed. That holds the tracer's C++ too.
 * @param {string} folder It has the packer.
 */
export function copyCompiler(folder) {
  const packer = join(folder, "pack.mjs");
  const hash = createHash("sha256").update(readFileSync(packer)).digest("hex");
  if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== hash) {
    run(process.execPath, packer, PACKED);
    writeFileSync(STAMP, hash);
  }
  cpSync(PACKED, join(folder, "compiler"), { recursive: true });
}

export const compilerLicences = () => `
## Clang, LLD, libc++ and wasi-libc (Apache-2.0 WITH LLVM-exception)

The files in cpp/compiler/ are YoWASP's build of these. Source: https://github.com/YoWASP/clang

${licenceText("Apache-2.0")}
`;
