// The tracer's own C++ files, and what its recorder leaves in their folder.

import type { Tables } from "../recording.js";
import type { Site } from "./rewrite.js";

/** By their paths within the folder. */
export const TRACER_FILES = import.meta.glob<string>(["./*/**/*", "!**/*.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

export const MOST_EVENTS = 6_000_000;
/** The numbers of `Header` in `runtime/log.hpp`. */
export const HEADER_LENGTH = 5;

/** The file `events` starts with these bytes, and has so many in all. */
export const EMPTY_LOG = {
  start: new Uint8Array(Int32Array.of(MOST_EVENTS).buffer),
  size: 4 * (HEADER_LENGTH + 4 * MOST_EVENTS),
};

export interface Log extends Tables {
  events: Int32Array;
  isCut: boolean;
  /** The most calls that were open at once, and the function that was then called last. */
  deepest: { calls: number; site: Site | undefined };
  badIndex: { site: Site | undefined; index: string; length: number } | undefined;
}

/** GCC spells a name's other letters as escapes. */
const readable = (name = ""): string =>
  name.replace(/\\U([\da-f]{8})/g, (_, digits) => String.fromCodePoint(Number.parseInt(digits, 16)));

/** Undefined for a line of a header. */
export const ownLine = (line = 0): number | undefined => (line > 0 ? line : undefined);

const ENTRIES: Record<string, (words: string[]) => unknown> = {
  absent: () => "absent",
  integer: ([integer]) => ({ integer }),
  other: ([other]) => ({ other }),
  object: ([number]) => ({ text: `#${number}` }),
  pair: (parts) => ({ tuple: parts.map(Number) }),
  text: ([digits = ""]) => ({
    text: new TextDecoder().decode(Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16))),
  }),
};

export function logIn(sites: Site[], eventFile: Uint8Array, tableFile: string): Log {
  const numbers = new Int32Array(eventFile.buffer, eventFile.byteOffset, eventFile.byteLength / 4);
  const [, count = 0, isCut, calls = 0, deepestSite = 0] = numbers.subarray(0, HEADER_LENGTH);
  const log: Log = {
    sites: sites.map(({ line = 0, name, subject, ...site }) => ({
      ...site,
      line: Math.abs(line),
      name: name && readable(name),
      isElsewhere: line < 0 || undefined,
    })),
    containers: [],
    values: [],
    events: numbers.subarray(HEADER_LENGTH, HEADER_LENGTH + 4 * count),
    isCut: Boolean(isCut),
    deepest: { calls, site: sites[deepestSite] },
    badIndex: undefined,
  };
  for (const [kind = "", ...words] of tableFile.split("\n").map((line) => line.split(" "))) {
    const [site, holder = -1, key = 0] = words.map(Number);
    const own = sites[site ?? -1];
    if (kind === "container") {
      const within = holder < 0 ? undefined : [holder, key];
      const { name, line } = own?.subject ?? {};
      const filledAt = own?.kind === "cell" ? ownLine(own.line) : undefined;
      log.containers.push({ name: readable(name), line: ownLine(line), filledAt, within });
    } else if (kind === "outside") log.badIndex = { site: own, index: words[1] ?? "", length: key };
    else if (kind in ENTRIES) log.values.push(ENTRIES[kind]?.(words));
  }
  return log;
}
