import { initSync } from "../../build/wasm/rootward.js";
import { fromBase64 } from "../base64.js";
import { RootwardError } from "./errors.js";
import { unpack } from "./lzma.js";
import type { Language } from "./options.js";

let instance: Promise<unknown> | undefined;

async function start(): Promise<unknown> {
  const packed = fromBase64(PACKED_WASM);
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
