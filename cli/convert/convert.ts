// `rootward convert`: a post with live figures becomes one with pictures.

import { mkdirSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { explain, isOfFigure, RootwardError } from "../../www/figure/engine/errors.js";
import { checkOption } from "../../www/figure/engine/options.js";
import type { Frame } from "../../www/figure/export/frames.js";
import { imageTag } from "../../www/figure/export/html.js";
import { readLink } from "../../www/figure/player/link-address.js";
import { findBadPlace } from "../../www/figure/player/places.js";
import { firstLanguage, type Language } from "../../www/figure/support/language.js";
import { BAD_INPUT, readInput, refuseUsage } from "../input.js";
import type { cli } from "../locales/en.js";
import { CannotRun, complain, protectInputs, reasonFor, replaceFile } from "../output.js";
import { makeEncoder, type PictureType } from "../pictures.js";
import { draw } from "./draw.js";
import type { Post, WrittenFigure } from "./figure.js";
import { readHtml } from "./html.js";
import { Lines } from "./lines.js";
import { markdownImage, paddingFor, readMarkdown } from "./markdown.js";
import { mayReplace, stamped } from "./stamp.js";

export interface ConvertFlags {
  output?: string;
  pictures?: string;
  /** The address of the folder that the pictures will be uploaded to. */
  base?: string;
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
const addressOf = (name: string, base: string): string =>
  (base + encodeURIComponent(name)).replace(/[()]/g, (bracket) => (bracket === "(" ? "%28" : "%29"));

/** With a slash at its end. It is undefined unless it is a folder on the web, since a name goes after it. */
function folderAt(base: string): string | undefined {
  const address = URL.canParse(base) ? new URL(base) : undefined;
  if (!address || !/^https?:$/.test(address.protocol) || /[?#]/.test(address.href)) return undefined;
  return address.href.replace(/\/?$/, "/");
}

function describe(error: unknown, words: typeof cli): string {
  if (error instanceof CannotRun) return error.message;
  if (!(error instanceof RootwardError)) throw error;
  const message = explain(error.details, words.lang);
  return isOfFigure(error) ? message : words.convert.inInput(error.line, error.column, message);
}

/** Undefined if any figure is bad. Each of those is reported. */
async function drawAll(post: Post, lines: Lines, path: string, words: typeof cli): Promise<Drawn[] | undefined> {
  const drawn = [] as Drawn[];
  const usual = languageOf(post, words.lang);
  for (const figure of post.figures) {
    const lang = figure.lang ? firstLanguage(figure.lang) : usual;
    const say = (message: string): void => complain(`${path}:${lines.placeOf(figure.start)}: ${message}`);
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

/** Warns of each link that is meant to drive a figure, and could not. */
async function checkLinks({ links, ids, figures }: Post, lines: Lines, path: string, words: typeof cli): Promise<void> {
  for (const { start, hash } of links) {
    const link = readLink(hash);
    if (!link || ids.includes(link.fragment)) continue;
    const warn = (reason: string): void =>
      complain(`${path}:${lines.placeOf(start)}: ${words.warning}: ${words.convert.badLink(link.fragment, reason)}`);
    const figure = figures.find(({ attributes }) => attributes.id === link.id);
    if (figure) {
      const attributes = { ...figure.attributes, at: link.at, mark: link.marks };
      await draw({ ...figure, attributes }, words.lang, path, words, true).catch((error) =>
        warn(describe(error, words)),
      );
      // Footnotes have addresses such as `#fn:1`.
    } else if (!link.id.startsWith("fn") && !findBadPlace(link.at || undefined)) {
      warn(words.convert.noSuchFigure(link.id));
    }
  }
}

/** The first of `post-1.svg`, `post-1-2.svg` and so on that is free to take. */
function nameFor(stem: string, type: PictureType, isFree: (name: string) => boolean): string {
  let name = `${stem}.${type}`;
  for (let attempt = 2; !isFree(name); attempt++) name = `${stem}-${attempt}.${type}`;
  return name;
}

/** The text keeps its byte order mark, so that it can be written back as it was. */
function textOf(bytes: Uint8Array, words: typeof cli): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new CannotRun(words.convert.notUtf8);
  }
}

async function convertPage(path: string, flags: Required<ConvertFlags>, words: typeof cli): Promise<number> {
  const { output, pictures, base } = flags;
  const bytes = await readInput(path, words, (read) => read);
  if (!bytes) return BAD_INPUT;
  const whole = textOf(bytes, words);
  const text = whole.replace(/^\ufeff/, "");
  const isHtml = /\.x?html?$/i.test(path);
  const stem = parse(output).name;
  // A web page keeps its tags, and so may be converted in place.
  if (!isHtml) protectInputs(output, [path], words);
  const folder = dirname(output);
  const lines = new Lines(text);
  const prefix = addressOf(stem, base);
  const isOurs = (source: string): boolean => {
    const [ending, type] = /^(?:-\d+){1,2}\.(svg|png|gif)$/.exec(source.slice(prefix.length)) ?? [];
    if (!source.startsWith(prefix) || !ending) return false;
    return mayReplace(join(folder, stem + ending), type as PictureType);
  };
  const post = isHtml ? readHtml(text, isOurs) : readMarkdown(text);
  if (!post.figures.length) complain(`${path}: ${words.warning}: ${words.convert.noFigures}`);
  const encode = await makeEncoder(pictures === "png", words);
  const drawn = await drawAll(post, lines, path, words);
  if (!drawn) return BAD_INPUT;
  await checkLinks(post, lines, path, words);

  // The pictures are encoded side by side, on as many cores as there are.
  const encoding: Promise<{ name: string; content: string | Uint8Array }>[] = [];
  let converted = whole.slice(0, whole.length - text.length);
  let copied = 0;
  for (const [index, { figure, frames, lang }] of drawn.entries()) {
    if (!figure.slot) continue;
    const type: PictureType = pictures === "svg" ? "svg" : frames.length > 1 ? "gif" : "png";
    const { drawing } = frames.at(-1) as Frame;
    // A Markdown post that shows a picture of an earlier run has made it its own.
    const isFree = (name: string): boolean => mayReplace(join(folder, name), type) && (isHtml || !text.includes(name));
    const name = nameFor(`${stem}-${index + 1}`, type, isFree);
    encoding.push(encode(type, frames, lang, SCALE).then((content) => ({ name, content: stamped(type, content) })));
    const { start, end, markup } = figure.slot;
    const [before, after] = markup === "html" ? ["", ""] : paddingFor(lines, figure.slot);
    const address = addressOf(name, base);
    const image = markup === "html" ? imageTag(drawing, address) : markdownImage(drawing.title, address);
    converted += text.slice(copied, start) + before + image + after;
    copied = end;
  }
  const files = await Promise.all(encoding);
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, content } of files) replaceFile(join(folder, name), content);
    replaceFile(output, converted + text.slice(copied));
  } catch (error) {
    throw new CannotRun(words.unwritable(reasonFor(error, words)));
  }
  return 0;
}

export async function convert(path: string | undefined, flags: ConvertFlags, words: typeof cli): Promise<number> {
  const { output = "", pictures = "svg" } = flags;
  const base = flags.base && folderAt(flags.base);
  const bad =
    checkOption("--pictures", pictures, ["svg", "png"]) ??
    checkOption("--base", base ? undefined : flags.base, ["https://example.com/pictures/"]);
  if (bad) return refuseUsage(explain(bad, words.lang), words);
  if (path === undefined) return refuseUsage(words.convert.usage, words);
  return convertPage(path, { output, pictures, base: base ?? "" }, words);
}
