import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const BIN = fileURLToPath(new URL("../dist/cli.cjs", import.meta.url));
export const TOOLS = { python: "python3", cpp: "g++", java: "javac", clang: "clang++" };

/** Why a test of this language must be skipped, if it must. Under `NEED_COMPILERS` none is. */
export const lacking = (code) =>
  !process.env.NEED_COMPILERS &&
  spawnSync(TOOLS[code], ["--version"]).status !== 0 &&
  `${TOOLS[code]} is not installed`;

export function execute(command, args, input = "") {
  const { status, stdout, stderr, error } = spawnSync(command, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(`${command} failed: ${error ?? stderr.slice(0, 2000)}`);
  return stdout;
}

/** A function that writes a file into a folder which lasts as long as the test, and returns its path. */
export function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), "rootward-"));
  context.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return (name, content) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}
