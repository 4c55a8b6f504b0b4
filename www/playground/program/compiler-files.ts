// The C++ compiler's files. They are downloaded on the first run, and kept for later visits.

import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { addressOf, COMPILER_FOLDER, MANIFEST, type Manifest } from "../../../tracers/cpp/page/manifest.js";
import { orNothing } from "../storage/programs.js";
import { type Activity, download, downloadAll, NotFound, NotLoaded } from "./download.js";

/** An installed `rootward serve` prepares the files before it answers. */
const PACKING_MS = 300_000;
const KEY = "files";

/** The site has no compiler at all. */
export class NoCompiler extends NotLoaded {}

interface Kept {
  id: string;
  files: Record<string, Blob>;
}

/** Unlike the Cache API, this works on a school's own server, which has no HTTPS. */
const store = (): UseStore => createStore("rootward.compiler", "compiler");

async function manifest(signal: AbortSignal): Promise<Manifest> {
  const address = `${COMPILER_FOLDER}/${MANIFEST}`;
  const response = await download(address, signal, { stallMs: PACKING_MS }).catch((error) => {
    throw error instanceof NotFound ? new NoCompiler() : error;
  });
  return response.json().catch(() => Promise.reject(new NotLoaded(address)));
}

export async function compilerFiles(signal: AbortSignal, report: (activity: Activity) => void): Promise<Kept["files"]> {
  const [{ id, sizes }, kept] = await Promise.all([manifest(signal), orNothing(() => get<Kept>(KEY, store()))]);
  if (kept?.id === id) return kept.files;
  const files = await downloadAll(sizes, (name) => `${COMPILER_FOLDER}/${addressOf(name)}`, signal, report);
  orNothing(() => set(KEY, { id, files } satisfies Kept, store()));
  return files;
}

export const forgetCompilerFiles = (): Promise<unknown> => orNothing(() => del(KEY, store()));
