// The checker and the generators. They have a wasm of their own, which no figure loads.

import advice from "../../build/wasm/advice.json";
import * as bindings from "../../build/wasm/checker.js";
import { fromBase64 } from "../support/base64.js";
import { decompress } from "../support/decompress.js";
import type { Format } from "./types.js";

export type { ArrayForest, Program, Reply } from "../../build/wasm/checker.js";

export type Checker = Omit<typeof bindings, "default" | "initSync">;

/** For each format: whether arrays can be compared, and tiny inputs that tell its mistakes apart. */
export const ADVICE = advice as Record<Format, { comparesArrays: boolean; telling: string[] }>;

let instance: Promise<Checker> | undefined;

/** For a program that has the wasm file beside it. */
export function checkerFrom(wasm: BufferSource | WebAssembly.Module): Checker {
  bindings.initSync({ module: wasm });
  return bindings;
}

export function checker(): Promise<Checker> {
  instance ??= decompress(fromBase64(GZIPPED_CHECKER), "gzip").then(async (wasm) =>
    checkerFrom(await WebAssembly.compile(await wasm.arrayBuffer())),
  );
  return instance;
}
