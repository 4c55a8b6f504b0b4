import { RootwardError } from "../engine/errors.js";
import { type Book, type Code, judgedAs, type Strategy, strategyOf } from "../engine/options.js";
import { termsOf } from "../engine/terms.js";
import type { Format, Mistake } from "../engine/types.js";
import { GAMES } from "../games/index.js";
import { coreFunctions, indented, isRecursive, Style } from "../listings/core.js";
import type { Judge } from "../listings/judge.js";
import { nameIn, translate } from "../listings/translate.js";
import { changeOf } from "../mistakes/changes.js";
import { checkEdits, edited } from "../mistakes/edits.js";
import { codeFor } from "../scene/code/game-listing.js";
import type { Game } from "../scene/game.js";
import type { Language } from "../support/language.js";
import { FRAMES } from "./frames.js";
import { JUDGES } from "./judges.js";

export interface ListingOptions extends Partial<Strategy> {
  format: Format;
  code?: Code;
  book?: Book;
  mistake?: Mistake;
  lang?: Language;
}

/** The arrays that have a cell for each node, with a new node's values. */
function arraysOf(style: Style, judge: Judge): [name: string, value: string][] {
  return Object.entries({
    parent: style.terms.hasNegativeRoots ? "-1" : "x",
    ...(style.strategy.link === "rank" && { rank: "0" }),
    ...(style.hasSizes && { size: "1" }),
    ...(style.needs.offsets && { d: "0" }),
    ...judge.arrays,
  });
}

function setUp(arrays: [name: string, value: string][], { hasNames }: Judge): string[][] {
  const cleared = [...arrays.map(([name]) => name), ...(hasNames ? ["names", "numbers"] : [])];
  return [
    ["void make_set(x):", ...arrays.map(([name, value]) => `  append(${name}, ${value})`), "  ¦¦nodes += 1"],
    [
      "void reset(n):",
      ...cleared.map((name) => `  clear(${name})¦clear(${name})¦`),
      "  ¦¦nodes = 0",
      "  for i in range(n): make_set(i)",
    ],
  ];
}

/** Some judges compile C++98, which has no loop over a list's elements. */
function withoutRangeLoops(lines: string[]): string[] {
  return lines.flatMap((line) => {
    const [, indent, name, list, body, marks = ""] =
      /^( *)for (\w+) in (?!range)([^:]+): ?([^|]*)(\|.*)?$/.exec(line) ?? [];
    if (!name) return line;
    const items = /^\w+$/.test(list as string) ? list : `all_${name}`;
    return [
      ...(items === list ? [] : [`list ${items} = ${list}`]),
      `for ${name}_at in range(len(${items})):`,
      `  int ${name} = ${items}[${name}_at]`,
      ...(body ? [`  ${body}${marks}`] : []),
    ].map((each) => indent + each);
  });
}

function gameOf(format: Format): Game {
  const game = GAMES[judgedAs(format)];
  if (game) return game;
  throw new RootwardError({ code: "bad-option", name: "--format", found: format, allowed: Object.keys(JUDGES) });
}

/** The language that the program comes in, which may not be the one that was asked for. */
export const codeOf = ({ format, code = "python" }: ListingOptions): Code => codeFor(gameOf(format).listing, code);

/** A whole program that reads the format's plain input and prints its answer. Its functions are the code panel's. */
export function wholeListing(options: ListingOptions): string {
  const { format, lang = "en", ...named } = options;
  const game = gameOf(format);
  const judge = JUDGES[format] as Judge;
  const code = codeOf(options);
  const strategy = strategyOf(named);
  const frame = FRAMES[code];
  const terms = termsOf(named.book, strategy, Boolean(named.mistake));
  const style = new Style(strategy, terms, game.listing.needs ?? {}, named.mistake, true);
  const change = changeOf(style, format);
  const arrays = [...arraysOf(style, judge), ...Object.entries(change?.arrays ?? {})];
  const { numbers = [], globals = [], helpers = [] } = judge;
  const written = (lines: string[]): string =>
    translate(code === "cpp" ? withoutRangeLoops(lines) : lines, code, terms)
      .map(
        ({ depth, text, marks }) =>
          "    ".repeat(depth) + text + (marks.includes("slip") ? `  ${frame.comment} ${named.mistake}` : ""),
      )
      .join("\n");
  const changed = (lines: string[]): string => written(edited(lines, change));
  const solve = [
    "void solve():",
    ...(numbers.length ? [`  global ${numbers.join(", ")}¦`] : []),
    ...indented(judge.main()),
  ];
  const declarations = [
    ...frame.declare(
      arrays.map(([name]) => nameIn(terms, code, name)),
      numbers,
    ),
    ...[...globals, ...(change?.globals ?? [])].map((line) => line.split("¦")[code === "python" ? 0 : 1]),
    ...(judge.hasNames ? [frame.names[0]] : []),
  ];
  const core = [...coreFunctions(style, code), ...helpers];
  const own = [...game.listing.functions(style), solve];
  if (change) checkEdits([...core, ...own], change);
  const [makeSet, reset] = setUp(arrays, judge).map(written);
  const parts = [
    declarations.filter(Boolean).join("\n"),
    makeSet,
    solve.some((line) => line.includes("reset(")) && reset,
    judge.hasNames &&
      (judge.isUnbounded
        ? frame.names[1].replace("MAKE_SET", terms.names.make_set)
        : frame.names[1].replace(/.*MAKE_SET.*\n/, "")),
    ...core.map(changed),
    ...(change?.helpers ?? []).map(written),
    ...own.map(changed),
  ];
  const body = parts
    .filter(Boolean)
    .join("\n\n")
    .replace(/^(?=.)/gm, "    ".repeat(frame.depth));
  const isDeep = isRecursive(style, code) && (strategy.link === "naive" || Boolean(change));
  // Or an index outside the array might go unnoticed.
  const checks = code === "cpp" && named.mistake === "small-array" ? "#define _GLIBCXX_ASSERTIONS\n" : "";
  return `${frame.comment} ${game.about.name[lang]}\n${checks}${frame.head}\n\n${body}\n\n${frame.tail(isDeep)}\n`;
}
