// Telling apart what a user pastes: a program's source, its input, and the problem that it is for.

import { type Code, measure, RootwardError } from "rootward";
import { type Order, withPlainLineBreaks } from "../../../tracers/recording.js";
import { CATALOG } from "../../figure/catalog.js";
import { FORMATS } from "../../figure/engine/options.js";
import type { Format, ProgramLanguage } from "../../figure/engine/types.js";
import { LANGUAGES } from "../../figure/support/language.js";

/** Source code shows in its first lines, so only they are read. */
const SAMPLED = 20_000;
/** A longer text is not searched for a program beside an input. */
const LONGEST_MIXED = 200_000;
const SIGNS: [Code, RegExp][] = [
  [
    "python",
    /^[ \t]*(def \w+\(.*|for \S.* in .*|class \w+(\(.*\))?):\s*(#.*)?$|^[^#/\n]*[(=]\s*(input\(\)|sys\.stdin)/m,
  ],
  ["java", /\bSystem\.out\b|^[ \t]*public (final )?\w+/m],
  ["cpp", /^[ \t]*#\s*include\b|^[ \t]*(public|private):|\bvector<|\b(int|signed) main\(/m],
];
const FENCED = /^[ \t]*(```+|~~~+)[^\n`]*\n([\s\S]*?)(?:^[ \t]*\1[ \t]*$|(?![\s\S]))/gm;
const COMMENTS_AND_STRINGS = /\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'''[\s\S]*?'''/g;
const HEADING =
  /^\W*((sample |example )?(input|output)s?|examples?|constraints|(样例)?输[入出](样例|格式)?|样例|示例)[ #\d]*\W*([:：]|$)/i;
/** A row of a judge's input, or the arguments of a LeetCode example. */
const DATA = /^(-?\d[\w .;\t-]*|\w+ = [^=]*, \w+ = .*)$/;
/** What may stand in a program before its first telling line. */
const PREAMBLE =
  /^\s*($|#|\/\/|@|(import|from|using|class|struct|namespace|template)\b|[\w.]+(, ?\w+)* ?[=(])|[;{}]\s*$/;

export const PROBLEMS = FORMATS.filter((format) => !["recording", "sgf", "diagram"].includes(format));

export interface Pasted {
  source?: string;
  input?: string;
  problem?: Format;
}

export const isProgramError = (error: unknown): boolean =>
  error instanceof RootwardError && error.details.code === "foreign" && error.details.kind === "program";

const signIn = (text: string): Code | undefined => SIGNS.find(([, sign]) => sign.test(text.slice(0, SAMPLED)))?.[0];

/** Java is the one other language that is known by sight. */
export const languageOf = (source: string): Code =>
  signIn(source) ?? (/[{;]\s*$/m.test(source.slice(0, SAMPLED)) ? "cpp" : "python");

export const tracedLanguageOf = (source: string): ProgramLanguage =>
  languageOf(source) === "python" ? "python" : "cpp";

/** Pages and chats give code with odd spaces, in a fence, or indented as a whole. */
export function tidied(pasted: string): string {
  const spaced = withPlainLineBreaks(pasted)
    .replace(/[\u00a0\u2002-\u200a\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "");
  const isFenced = /^\s*(```|~~~)/.test(spaced);
  const text = (isFenced && [...spaced.matchAll(FENCED)][0]?.[2]) || spaced;
  const indents = text.match(/^[ \t]*(?=\S)/gm) ?? [];
  const shared = indents.reduce((least, indent) => (indent.length < least.length ? indent : least), indents[0] ?? "");
  return shared ? text.replace(new RegExp(`^${shared}`, "gm"), "") : text;
}

const isData = (line: string): boolean =>
  (HEADING.test(line) && !/^\s*(#(?!#)|\/\/)|^\s/.test(line)) || DATA.test(line);

export const looksLikeInput = (text: string): boolean => text.slice(0, SAMPLED).split("\n").some(isData);

/** The source in a text that may have a statement before it, or an example after it, and all that is not source. */
function split(text: string): [source: string, rest: string] {
  const blocks = [...text.matchAll(FENCED)];
  const fenced = blocks.find(([, , content = ""]) => signIn(content));
  if (fenced) return [fenced[2] ?? "", text.replace(fenced[0], "").replace(FENCED, "$2")];
  const lines = text.split("\n");
  // A comment may hold the problem's example.
  const bare = text.replace(COMMENTS_AND_STRINGS, (comment) => comment.replace(/[^\n]+/g, "#")).split("\n");
  const first = bare.findIndex(signIn);
  if (first < 0) return ["", text];
  const hasStatement = bare.slice(0, first).some(isData);
  const start = hasStatement
    ? bare.slice(0, first).findLastIndex((line) => isData(line) || !PREAMBLE.test(line)) + 1
    : 0;
  const last = bare.findLastIndex((line) => signIn(line) || /^\s*\}/.test(line));
  const after = bare.findIndex((line, index) => index > last && isData(line));
  const end = after < 0 ? lines.length : after;
  const rest = [...lines.slice(0, start), ...lines.slice(end)].join("\n");
  return [rest ? `${lines.slice(start, end).join("\n").replace(/^\n+/, "").trimEnd()}\n` : text, rest];
}

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** The problem whose number at a judge stands in a statement's title, or whose whole name is its first line. */
function problemNamedIn(text: string): Format | undefined {
  const lines = text.slice(0, SAMPLED).trim().split("\n", 3);
  const title = lines.join("\n");
  return PROBLEMS.find((format) =>
    LANGUAGES.some((lang) => {
      const name = CATALOG[format].about.name[lang];
      const [, judge = "", number] = /([A-Za-z一-鿿]+) ?(\d{3,})[)）]/.exec(name) ?? [];
      const hasNumber = number && new RegExp(`(?<![a-z])${judge}\\W{0,3}${number}(?!\\d)`, "i").test(title);
      return hasNumber || (number && plain(name.replace(/[(（].*/, "")) === plain(lines[0] ?? ""));
    }),
  );
}

/** What a text holds, as far as its look tells. */
export function partsOf(pasted: string): Pasted {
  const text = withPlainLineBreaks(pasted);
  const spaced = text.replaceAll("\u00a0", " ");
  const [source, rest] = text.length <= LONGEST_MIXED ? split(spaced) : signIn(spaced) ? [spaced, ""] : ["", text];
  const problem = problemNamedIn(rest);
  // The words round a program in a chat, or a problem's name alone, are no input.
  const isInput = source || problem ? looksLikeInput(rest) : rest.trim() !== "";
  return {
    source: source ? tidied(source) : undefined,
    input: isInput ? (source ? `${rest.trim()}\n` : text) : undefined,
    problem,
  };
}

/** The same, where a short program has no telling line, and only the engine's refusal shows what it is. */
export async function readPasted(text: string): Promise<Pasted> {
  const parts = partsOf(text);
  const isSource = !parts.source && (await measure(text.slice(0, SAMPLED), {}).then(() => false, isProgramError));
  return isSource ? { source: tidied(text) } : parts;
}

/** Each part that is pasted takes only its own place. A statement's example does not displace an input of the user's own. */
export function withPasted(order: Order, { source = order.source, input, problem }: Pasted): Order {
  const keepsInput = input === undefined || (problem && order.input.trim() && !problemNamedIn(order.input));
  return {
    language: tracedLanguageOf(source),
    source,
    input: keepsInput ? order.input : input,
    problem: problem ?? order.problem,
  };
}
