import { initSync } from "../../../build/wasm/rootward.js";
import { fromBase64 } from "../support/base64.js";
import { yieldToBrowser } from "../support/browser.js";
import { decompress } from "../support/decompress.js";
import type { Language } from "../support/language.js";
import { RootwardError } from "./errors.js";

let instance: Promise<void> | undefined;

/** Starts the engine from a wasm file, for a program that has one beside it. */
export function instantiateFrom(wasm: BufferSource | WebAssembly.Module): void {
  initSync({ module: wasm });
  instance ??= Promise.resolve();
}

async function instantiateBundled(): Promise<void> {
  // The task that runs the script has enough to do, with a page of figures to set up.
  await yieldToBrowser();
  const wasm = await decompress(fromBase64(GZIPPED_WASM), "gzip");
  instantiateFrom(await WebAssembly.compile(await wasm.arrayBuffer()));
}

/** Every run and every figure on a page shares one instance. */
export async function instantiate(lang?: Language): Promise<void> {
  instance ??= instantiateBundled();
  try {
    await instance;
  } catch (cause) {
    throw Object.assign(new RootwardError({ code: "no-wasm" }, lang), { cause });
  }
}
