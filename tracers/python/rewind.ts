// Starting Python takes seconds, so each run gets a fresh one by having its memory put back as it was at the start.

import type { PyodideAPI } from "pyodide";

/** The part of Emscripten's module that Pyodide does not wrap. */
export interface Machine {
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(top: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}

/** Memory never shrinks, so a worker that has had more than this is better replaced. */
const MOST_BYTES = 512 * 2 ** 20;
const FIRST_OWN_DESCRIPTOR = 3;

export const machineOf = (python: PyodideAPI): Machine => (python as unknown as { _module: Machine })._module;

/** Files are kept outside Python's memory. This lists what a program may have done to them. */
function describeFiles({ FS }: PyodideAPI, ownFolder: string): string {
  const lines = [FS.cwd()];
  const paths = ["/"];
  for (const path of paths) {
    const { mode, size, mtime } = FS.lstat(path);
    if (FS.isFile(mode)) lines.push(`${path} ${size} ${Number(mtime)}`);
    if (!FS.isDir(mode) || [`${ownFolder}/`, "/proc/"].includes(path)) continue;
    for (const name of FS.readdir(path).filter((each: string) => each !== "." && each !== ".."))
      paths.push(`${path}${name}${FS.isDir(FS.lstat(path + name).mode) ? "/" : ""}`);
  }
  return [...lines, ...paths].join("\n");
}

/** Returns the function that rewinds Python to this point. That returns false if it cannot undo all that a run has done. */
export function rewinderOf(python: PyodideAPI, ownFolder: string): () => boolean {
  const machine = machineOf(python);
  const memory = machine.HEAPU8.slice();
  const stack = machine.stackSave();
  const files = describeFiles(python, ownFolder);
  const { streams } = python.FS as unknown as { streams: unknown[] };
  return () => {
    machine.HEAPU8.set(memory);
    machine.stackRestore(stack);
    // Each run opens its own standard streams, and any others have lost their owners.
    streams.length = FIRST_OWN_DESCRIPTOR;
    return machine.HEAPU8.length <= MOST_BYTES && describeFiles(python, ownFolder) === files;
  };
}
