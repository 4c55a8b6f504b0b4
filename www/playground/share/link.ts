import { fromBase64, toBase64 } from "../../figure/support/base64.js";
import { decompress } from "../../figure/support/decompress.js";
import type { State } from "../state.js";

const VERSION = "1";
/** Browsers take more, but chat programs and mail do not. */
export const LONGEST_LINK = 16_000;
/** No real input of this length packs into a link, so it is not tried. */
export const HOPELESS_CHARACTERS = 1_000_000;
const MOST_BYTES = 128 * 2 ** 20;

export type LinkProblem = "damaged" | "newer" | "too-large";

export function isState(value: unknown): value is State {
  return typeof (value as State | null)?.text === "string";
}

/** The fragment `v=1&s=…`: the state as JSON, in zlib (whose checksum catches damage), in base64url. */
export async function toFragment(state: State): Promise<string> {
  const packed = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = toBase64(bytes);
  return `v=${VERSION}&s=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Undefined if the fragment is not a link of ours. */
export async function fromFragment(fragment: string): Promise<State | LinkProblem | undefined> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const version = fields.get("v");
  if (version === null && !fields.has("s")) return undefined;
  if (version !== VERSION) return Number(version) > Number(VERSION) ? "newer" : "damaged";
  try {
    const base64 = (fields.get("s") ?? "").replaceAll("-", "+").replaceAll("_", "/");
    const state: unknown = JSON.parse(await (await decompress(fromBase64(base64), "deflate", MOST_BYTES)).text());
    return isState(state) ? state : "damaged";
  } catch (error) {
    return error instanceof RangeError ? "too-large" : "damaged";
  }
}
