import { type ExampleName, examples } from "./catalog.js";
import { RootwardError } from "./engine/errors.js";
import { MISTAKE_NAMES } from "./engine/mistakes.js";
import {
  BOOKS,
  type Book,
  CODES,
  type Code,
  checkOption,
  FORMATS,
  PACES,
  type Pace,
  POINTERS,
  type Pointers,
  STRATEGY_CHOICES,
  type Strategy,
} from "./engine/options.js";
import type { BadOption } from "./engine/problems.js";
import type { Format, Mistake } from "./engine/types.js";
import { LAYOUTS, PANELS, type PanelName } from "./panels/view.js";
import { findBadPlace } from "./player/places.js";
import { firstLanguage, type Language } from "./support/language.js";

/** Attributes by what a change to them calls for. */
export const SOURCE_ATTRIBUTES = ["input", "src", "example"];
export const READING_ATTRIBUTES = ["format", "case", "up-to"];
export const STRATEGY_ATTRIBUTES = ["link", "tie", "compress", "compare", "book", "mistake"];
export const POSITION_ATTRIBUTES = ["move", "step", "at"];
/** They name parts of the run, so they can be checked only once it is there. */
export const NAMING_ATTRIBUTES = ["mark", "functions", "panels"];
const OTHER_ATTRIBUTES = ["from", "to", "pace", "pointers", "layout", "code", "lang", "theme"];
export const BOOLEAN_ATTRIBUTES = ["autoplay", "editable", "editing", "quiz"];
export const OBSERVED_ATTRIBUTES = [
  ...SOURCE_ATTRIBUTES,
  ...READING_ATTRIBUTES,
  ...STRATEGY_ATTRIBUTES,
  ...POSITION_ATTRIBUTES,
  ...NAMING_ATTRIBUTES,
  ...OTHER_ATTRIBUTES,
  ...BOOLEAN_ATTRIBUTES,
];

/** An element, or a command line's flags. */
export interface Tag {
  getAttribute(name: string): string | null;
}

/** Frameworks write `false` into an attribute that is to be off. */
export const isOn = (tag: Tag, name: string): boolean =>
  !["false", undefined].includes(tag.getAttribute(name)?.trim().toLowerCase());

/** With nothing named, `compare` shows what happens with neither heuristic. */
const BARE: Partial<Strategy> = { link: "naive", compress: "none" };

export interface Attributes {
  example?: ExampleName;
  format?: Format;
  case?: number;
  upTo?: number;
  move?: number;
  step?: number;
  at?: string;
  /** The labels of the nodes to ring. */
  marks?: string[];
  functions?: string[];
  from?: number;
  to?: number;
  strategy: Partial<Strategy>;
  compare?: Partial<Strategy>;
  mistake?: Mistake;
  book?: Book;
  code?: Code;
  pace?: Pace;
  pointers?: Pointers;
  layout?: (typeof LAYOUTS)[number];
  /** Undefined when the author has not chosen. */
  panels?: PanelName[];
  theme?: string;
}

/** A label such as `(1, 2)` has a comma of its own. */
const labelsIn = (text: string): string[] =>
  (text.match(/(?:\([^()]*\)|[^,，、])+/g) ?? []).map((label) => label.trim()).filter(Boolean);

/** Throws if an attribute has a value that it cannot take. */
export function readAttributes(element: Tag): Attributes {
  const checked = <T>(name: string, found: string | undefined, allowed: BadOption["allowed"]): T | undefined => {
    const value = typeof allowed === "number" && /^\d+$/.test(found ?? "") ? Number(found) : found;
    const bad = checkOption(name, value, allowed);
    if (bad) throw new RootwardError(bad);
    return value as T;
  };
  const text = (name: string): string | undefined => element.getAttribute(name)?.trim().toLowerCase() || undefined;
  const read = <T>(name: string, allowed: BadOption["allowed"]): T | undefined => checked<T>(name, text(name), allowed);
  const list = (name: string): string[] | undefined =>
    text(name)
      ?.replace(/\s*=\s*/g, "=")
      .split(/[\s,;]+/)
      .filter(Boolean);
  const choices = Object.entries(STRATEGY_CHOICES);
  const pairs = choices.flatMap(([name, values]) => values.map((value) => `${name}=${value}`));
  const compared = (text("compare") === "false" || text("compare") === "true" ? undefined : list("compare"))?.map(
    (pair) => (checked<string>("compare", pair, pairs) as string).split("="),
  );
  const badPlace = findBadPlace(text("at"));
  if (badPlace) throw new RootwardError(badPlace);
  return {
    example: read("example", Object.keys(examples)),
    format: read("format", FORMATS),
    case: read("case", 1),
    upTo: read("up-to", 0),
    move: read("move", 0),
    step: read("step", 0),
    at: text("at"),
    marks: labelsIn(element.getAttribute("mark") ?? ""),
    functions: list("functions"),
    from: read("from", 0),
    to: read("to", read<number>("from", 0) ?? 0),
    strategy: Object.fromEntries(choices.map(([name, values]) => [name, read(name, values)])),
    compare: compared ? Object.fromEntries(compared) : isOn(element, "compare") ? BARE : undefined,
    mistake: read("mistake", MISTAKE_NAMES),
    book: read("book", BOOKS),
    code: read("code", CODES),
    pace: read("pace", PACES),
    pointers: read("pointers", POINTERS),
    layout: read("layout", LAYOUTS),
    panels: list("panels")?.map((panel) => checked("panels", panel, PANELS) as PanelName),
    theme: read("theme", ["light", "dark", "auto"]),
  };
}

/** The same for a tag that is only written down, as in a command line's flags. */
export const attributesFrom = (values: Record<string, string | number | undefined>): Attributes =>
  readAttributes({ getAttribute: (name) => values[name]?.toString() ?? null });

/** @internal The nearest `lang` if it is one that we have, else the browser's first that is. */
export function languageFor(element: Element): Language {
  let tag: string | null | undefined;
  for (let scope: Element | undefined = element; scope && !tag; scope = (scope.getRootNode() as ShadowRoot).host) {
    tag = scope.closest("[lang]")?.getAttribute("lang");
  }
  return firstLanguage(tag, ...navigator.languages);
}

/** The input that a tag names: its `input`, else its `src`, which `read` fetches, else its example. */
export async function inputNamedBy<File extends { text: string }>(
  { input, src }: { input?: string | null; src?: string | null },
  { example, format }: Attributes,
  read?: (src: string) => Promise<File>,
): Promise<(Partial<File> & { text: string; format?: Format; strategy?: Partial<Strategy> }) | undefined> {
  const none: Partial<File> = {};
  if (typeof input === "string") return { ...none, text: input, format };
  if (typeof src === "string" && read) return { ...(await read(src)), format };
  if (!example) return undefined;
  const { input: text, format: itsFormat, ...strategy } = examples[example];
  return { ...none, text, format: format ?? itsFormat, strategy };
}
