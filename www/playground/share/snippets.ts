import { type TagAttributes, tagOf } from "../../figure/export/html.js";
import type { Drawing } from "../../figure/scene/shapes.js";
import type { State } from "../state.js";

/** `;` reads better than an entity, where it means the same: not in SGF or a table, and not after a title. */
function inlineText({ text, format }: State): string {
  const canJoin =
    format === "script" ? /^(\d|(nodes|union|find|same)\b)/i.test(text) : format !== "sgf" && /^\d+[ \r\n]/.test(text);
  return canJoin ? text.trimEnd().replace(/\r\n?|\n/g, "; ") : text;
}

/** All but the input. */
export function attributesOf(state: State): TagAttributes {
  const { format, link, tie, compress, compare, mistake, book, code, pace, pointers, lang, move, step } = state;
  return {
    format,
    case: state.case === 1 ? undefined : state.case,
    "up-to": state.upTo,
    link,
    tie,
    compress,
    compare,
    mistake,
    book,
    code,
    pace: pace === "step" ? undefined : pace,
    pointers,
    lang,
    ...(move || mistake ? { move, step } : {}),
    quiz: state.quiz ? "" : undefined,
  };
}

/** `at` is the position's name, if it has one. With `file`, the tag loads its input from there. */
export function tagFor(state: State, at: string | undefined, file?: string, standIn?: Drawing): string {
  const source = file ? { src: file } : { input: inlineText(state) };
  const place = at ? { move: undefined, step: undefined, at } : {};
  return `<script src="rootward.js"></script>\n${tagOf({ ...source, ...attributesOf(state), ...place }, standIn)}`;
}

export function iframeFor(link: string): string {
  return `<iframe src="${`${link}&embed`.replaceAll("&", "&amp;")}" title="Rootward" width="100%" height="620" loading="lazy"></iframe>`;
}
