// `rootward convert`: a post with live figures becomes one with pictures.

import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { explain, isOfFigure, RootwardError } from "../../engine/errors.js";
import { checkOption } from "../../engine/options.js";
import type { Frame } from "../../export/frames.js";
import { imageTag } from "../../export/html.js";
import type { cli } from "../../locales/en/cli.js";
import { firstLanguage, type Language } from "../../support/language.js";
import { BAD_INPUT, BAD_USAGE, readInput } from "../input.js";
import { CannotRun, complain, reasonFor, replaceFile } from "../output.js";
import { makeEncoder, type PictureType } from "../pictures.js";
import { draw } from "./draw.js";
import type { Post, WrittenFigure } from "./figure.js";
import { readHtml } from "./html.js";
import { markdownImage, readMarkdown } from "./markdown.js";

export interface ConvertFlags {
  output?: string;
  pictures?: string;
}

/** Pixels to a unit, for the screens of phones. */
const SCALE = 2;

interface Drawn {
  figure: WrittenFigure;
  frames: Frame[];
  lang: Language;
}

/** A Chinese post has English names in it, and an English one may quote a Chinese title. */
function languageOf({ lang, prose }: Post, otherwise: Language): Language {
  const [chinese = 0, english = 0] = [/\p{sc=Han}/gu, /[a-z]{2,}/gi].map((unit) => prose.match(unit)?.length);
  return lang ? firstLanguage(lang) : chinese > english ? "zh" : english ? "en" : otherwise;
}

/** For an image's source. Brackets would end one in Markdown. */
const addressOf = (name: string): string =>
  encodeURIComponent(name).replace(/[()]/g, (bracket) => (bracket === "(" ? "%28" : "%29"));

function placeIn(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${lines.length}:${[...(lines.at(-1) ?? "")].length + 1}`;
}

function describe(error: unknown, words: typeof cli): string {
  if (error instanceof CannotRun) return error.message;
  if (!(error instanceof RootwardError)) throw error;
  const message = explain(error.details, words.lang);
  return isOfFigure(error) ? message : words.convert.inInput(error.line, error.column, message);
}

/** Undefined if any figure is bad. Each of those is reported. */
async function drawAll(post: Post, text: string, path: string, words: typeof cli): Promise<Drawn[] | undefined> {
  const [drawn, usual] = [[] as Drawn[], languageOf(post, words.lang)];
  for (const figure of post.figures) {
    const lang = figure.lang ? firstLanguage(figure.lang) : usual;
    const say = (message: string): void => complain(`${path}:${placeIn(text, figure.start)}: ${message}`);
    try {
      const { frames, warnings } = await draw(figure, lang, path, words);
      for (const warning of warnings) say(`${words.warning}: ${warning}`);
      drawn.push({ figure, lang, frames });
    } catch (error) {
      say(describe(error, words));
    }
  }
  return drawn.length === post.figures.length ? drawn : undefined;
}

/** The text keeps its byte order mark, so that it can be written back as it was. */
function textOf(bytes: Uint8Array, words: typeof cli): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new CannotRun(words.convert.notUtf8);
  }
}

async function convertPage(path: string, output: string, pictures: string, words: typeof cli): Promise<number> {
  const bytes = await readInput(path, words, (read) => read);
  if (!bytes) return BAD_INPUT;
  const whole = textOf(bytes, words);
  const text = whole.replace(/^\ufeff/, "");
  const [isHtml, stem] = [/\.x?html?$/i.test(path), parse(output).name];
  if (!isHtml && existsSync(output) && realpathSync(output) === realpathSync(path))
    throw new CannotRun(words.convert.sameFile);
  const isOurs = (source: string): boolean => source.replace(/\d+\.(svg|png|gif)$/, "") === addressOf(`${stem}-`);
  const post = isHtml ? readHtml(text, isOurs) : readMarkdown(text);
  if (!post.figures.length) complain(`${path}: ${words.warning}: ${words.convert.noFigures}`);
  const encode = await makeEncoder(pictures === "png", words);
  const drawn = await drawAll(post, text, path, words);
  if (!drawn) return BAD_INPUT;

  // The pictures are encoded side by side, on as many cores as there are.
  const encoding: Promise<{ name: string; content: string | Uint8Array }>[] = [];
  let [converted, copied] = [whole.slice(0, whole.length - text.length), 0];
  for (const [index, { figure, frames, lang }] of drawn.entries()) {
    if (!figure.slot) continue;
    const type: PictureType = pictures === "svg" ? "svg" : frames.length > 1 ? "gif" : "png";
    const [name, { drawing }] = [`${stem}-${index + 1}.${type}`, frames.at(-1) as Frame];
    encoding.push(encode(type, frames, lang, SCALE).then((content) => ({ name, content })));
    const { start, end, markup } = figure.slot;
    const image =
      markup === "html" ? imageTag(drawing, addressOf(name)) : markdownImage(drawing.title, addressOf(name));
    [converted, copied] = [converted + text.slice(copied, start) + image, end];
  }
  const files = await Promise.all(encoding);
  try {
    mkdirSync(dirname(output), { recursive: true });
    for (const { name, content } of files) replaceFile(join(dirname(output), name), content);
    replaceFile(output, converted + text.slice(copied));
  } catch (error) {
    throw new CannotRun(words.unwritable(reasonFor(error, words)));
  }
  return 0;
}

export async function convert(path: string | undefined, flags: ConvertFlags, words: typeof cli): Promise<number> {
  const { output = "", pictures = "svg" } = flags;
  const bad = checkOption("--pictures", pictures, ["svg", "png"]);
  if (bad || path === undefined) {
    complain(`rootward: ${bad ? explain(bad, words.lang) : words.convert.usage} ${words.seeHelp}`);
    return BAD_USAGE;
  }
  return convertPage(path, output, pictures, words).catch((error) => {
    if (!(error instanceof CannotRun)) throw error;
    complain(`rootward: ${error.message}`);
    return BAD_INPUT;
  });
}
