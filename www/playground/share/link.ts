import { fromBase64, toBase64 } from "../../figure/support/base64.js";
import { decompress } from "../../figure/support/decompress.js";
import type { State } from "../state.js";

const VERSION = "1";
/** Browsers take more, but chat programs and mail do not. */
const LONGEST_LINK = 16_000;
/** No real input of this length packs into a link, so it is not tried. */
const HOPELESS_CHARACTERS = 1_000_000;
const MOST_BYTES = 128 * 2 ** 20;

export type LinkProblem = "damaged" | "newer" | "too-large";

export function isState(value: unknown): value is State {
  return typeof (value as State | null)?.text === "string";
}

/**
 * A link to a page, unless it would be too long.
 * Its fragment is `v=1&s=…`: the state as JSON, in zlib (whose checksum catches damage), in base64url.
 */
export async function toLink(page: string, state: State): Promise<string | undefined> {
  if (state.text.length >= HOPELESS_CHARACTERS) return undefined;
  const packed = new Blob([JSON.stringify(state)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const data = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${page}#v=${VERSION}&s=${data}`;
  return link.length <= LONGEST_LINK ? link : undefined;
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
