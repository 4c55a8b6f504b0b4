import { initSync } from "../../build/wasm/rootward.js";
import { RootwardError } from "./errors.js";
import { unpack } from "./lzma.js";
import type { Language } from "./options.js";

let instance: Promise<unknown> | undefined;

async function start(): Promise<unknown> {
  const packed = Uint8Array.from(atob(PACKED_WASM), (character) => character.charCodeAt(0));
  return initSync({ module: await WebAssembly.compile(unpack(packed, WASM_SIZE)) });
}

/** Every run and every figure on a page shares one instance. */
export async function instantiate(lang?: Language): Promise<void> {
  instance ??= start();
  try {
    await instance;
  } catch (cause) {
    throw Object.assign(new RootwardError({ code: "no-wasm" }, lang), { cause });
  }
}
