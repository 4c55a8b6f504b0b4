// Calling Clang, which is built for WebAssembly and has its files in memory. Node calls it too, to prepare those.

import { commands, Exit, runLLVM, type Tree } from "@yowasp/clang";
import { TRACER_FILES } from "../files.js";

/** Where the tracer's sources are, and where `pack.ts` leaves what it makes of them. */
export const SOURCES = "/rootward";
export const PREPARED = "/usr/rootward";

/** What C++17 has taken from the library, and judges still have. */
const REMOVED = ["AUTO_PTR", "BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"];

export const FLAGS = [
  "-std=gnu++23",
  "-fno-exceptions",
  // GCC only warns of a missing `return`, of these two, and keeps a loop that never ends.
  "-fno-strict-return",
  "-Wno-register",
  "-Wno-c++11-narrowing",
  "-fno-finite-loops",
  "-w",
  "-ferror-limit=5",
  "-DONLINE_JUDGE",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  ...REMOVED.map((name) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${name}`),
];

export type Files = Record<string, string | Uint8Array>;
/** What it has written, or else its complaints. */
export type Compiled = { bytes: Uint8Array<ArrayBuffer>; errors?: undefined } | { bytes?: undefined; errors: string };

function treeOf(files: Files): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    const names = path.split("/").filter((name) => name && name !== ".");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      folder[name] ??= {};
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) as string] = content;
  }
  return root;
}

export const loadClang = async (): Promise<unknown> => runLLVM(undefined, {}, { fetchProgress: () => undefined });

/** The result goes to standard output, because the package copies all of a file for each block that it adds. */
export async function clang(flags: string[], files: Files = {}): Promise<Compiled> {
  const [output, errors]: [BlobPart[], BlobPart[]] = [[], []];
  const into = (parts: BlobPart[]) => (bytes: Uint8Array | null) => bytes && parts.push(bytes.slice());
  const options = { stdout: into(output), stderr: into(errors), decodeASCII: false };
  try {
    await commands["clang++"](
      [...flags, "-o", "-"],
      { ...treeOf(files), [SOURCES.slice(1)]: treeOf(TRACER_FILES) },
      options,
    );
    return { bytes: new Uint8Array(await new Blob(output).arrayBuffer()) };
  } catch (error) {
    if (!(error instanceof Exit)) throw error;
    return { errors: (await new Blob(errors).text()) || error.message };
  }
}
