// Prepares the files that the page downloads: `node pack.mjs FOLDER`. The build runs it, and so does an installed
// `rootward serve`, since the package leaves them out.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import { MOST_EVENTS, TRACER_FILES } from "../files.js";
import { clang, FLAGS, loadClang, PREPARED, SOURCES } from "./clang.js";
import { addressOf, MANIFEST, type Manifest } from "./manifest.js";

const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const RESOURCES = "llvm-resources.tar";
/** These are for other processors, other languages, or other ways to link. */
const UNUSED =
  /^share\b|\.so$|^include\/([^/]*(intrin|arm_|riscv|altivec|opencl|cuda|hexagon|hvx|msa|vector)[^/]*$|(cuda|ppc|openmp)_wrappers)/;

async function compiled(...flags: string[]): Promise<Uint8Array> {
  // Clang's files pass over `..` in a path, so a header in a neighbouring folder is found from the top.
  const { bytes, errors } = await clang([...FLAGS, "-I", SOURCES, "-I", `${SOURCES}/fallback`, ...flags]);
  if (!bytes) throw new Error(errors);
  return bytes;
}

/** With these, a program compiles in about a second. */
async function prepared(): Promise<Record<string, Uint8Array | string>> {
  await loadClang();
  const header = ["-O2", "-x", "c++-header", `${SOURCES}/page/library.hpp`];
  const macros = new TextDecoder().decode(await compiled("-E", "-dM", ...header));
  return {
    "library.pch": await compiled("-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", ...header),
    "macros.hpp": macros + TRACER_FILES["./page/macros.hpp"],
    "surroundings.o": await compiled("-O2", "-c", `${SOURCES}/page/surroundings.cpp`),
    "tracing.o": await compiled("-O2", `-DMOST_EVENTS=${MOST_EVENTS}`, "-c", `${SOURCES}/page/tracing.cpp`),
  };
}

async function resources(original: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const folder = PREPARED.replace("/usr/", "");
  const kept = parseTar(original).filter(({ name }) => !UNUSED.test(name));
  const ours = Object.entries(await prepared()).map(([name, data]) => ({ name: `${folder}/${name}`, data }));
  const entries = kept.map(({ name, type, data }) => ({ name, data: type === "file" ? (data ?? "") : undefined }));
  return createTar([...entries, { name: folder }, ...ours], { attrs: { mtime: 0 } });
}

const [folder = "."] = process.argv.slice(2);
const from = dirname(createRequire(import.meta.url).resolve("@yowasp/clang"));
const { version } = JSON.parse(readFileSync(join(from, "../package.json"), "utf8"));
if (version !== CLANG_VERSION)
  throw new Error(`The page needs @yowasp/clang ${CLANG_VERSION}, and this is ${version}.`);
const read = (name: string): Uint8Array<ArrayBuffer> => new Uint8Array(readFileSync(join(from, name)));
const packed = async (name: string): Promise<[string, Buffer]> => [
  name,
  await promisify(gzip)(name === RESOURCES ? await resources(read(name)) : read(name)),
];
const files = await Promise.all([...MODULES, RESOURCES].map(packed));
const id = createHash("sha256")
  .update(Buffer.concat(files.map(([, bytes]) => bytes)))
  .digest("hex");
const manifest: Manifest = { id, sizes: Object.fromEntries(files.map(([name, { length }]) => [name, length])) };
mkdirSync(folder, { recursive: true });
for (const [name, bytes] of files) writeFileSync(join(folder, addressOf(name)), bytes);
// It comes last, so that a folder which has it is whole.
writeFileSync(join(folder, MANIFEST), JSON.stringify(manifest));
