import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { type Attributes, attributesFrom, inputNamedBy, OBSERVED_ATTRIBUTES } from "../www/figure/attributes.js";
import { broughtBy } from "../www/figure/element/opening.js";
import { explain, type RootwardError } from "../www/figure/engine/errors.js";
import { load, readFile } from "../www/figure/engine/load.js";
import { type Frame, type Kind, renderFrames } from "../www/figure/export/frames.js";
import { type TagAttributes, toHtml } from "../www/figure/export/html.js";
import { BAD_INPUT, readInput, refuseUsage, warn } from "./input.js";
import type { cli } from "./locales/en.js";
import { CannotRun, protectInputs, reasonFor, replaceFile } from "./output.js";
import { makeEncoder, type PictureType } from "./pictures.js";

const TYPES = [".svg", ".png", ".gif", ".html"];

export interface RenderFlags {
  output?: string;
  width?: number;
  animate?: boolean;
  strip?: boolean;
  plain?: boolean;
}

/** The tag's attributes among the flags. One that takes no value is empty. */
function attributesIn(flags: object): TagAttributes {
  const given = Object.entries(flags).filter(
    ([name, value]) => OBSERVED_ATTRIBUTES.includes(name) && value !== undefined,
  );
  return Object.fromEntries(given.map(([name, value]) => [name, value === true ? "" : `${value}`]));
}

function problemWith({ output = "", animate, strip }: RenderFlags, { render }: typeof cli): string | undefined {
  const type = extname(output).toLowerCase();
  if (!TYPES.includes(type)) return render.badType(TYPES.join(", "));
  if (animate && strip) return render.oneKind;
  return (animate && type === ".png") || (strip && type === ".html")
    ? render.badKind(animate ? "--animate" : "--strip", type)
    : undefined;
}

export async function render(path: string | undefined, flags: RenderFlags, words: typeof cli): Promise<number> {
  const problem = problemWith(flags, words);
  const tag = attributesIn(flags);
  const { lang } = words;
  if (problem) return refuseUsage(problem, words);
  let attributes: Attributes;
  try {
    attributes = attributesFrom(tag);
  } catch (error) {
    return refuseUsage(explain((error as RootwardError).details, lang), words);
  }
  const { output = "", width, animate, strip, plain: isPlain } = flags;
  const type = extname(output).toLowerCase();
  protectInputs(output, [path], words);
  const encode = await makeEncoder(type === ".png" || type === ".gif", words);

  // A file on the command line comes before all that the flags name, and there is no `--src`.
  const named = path === undefined ? await inputNamedBy({ input: tag.input?.toString() }, attributes) : undefined;
  const kind: Kind = strip ? "strip" : type === ".gif" || (animate && type === ".svg") ? "animation" : "still";
  const make = async (text: string): Promise<string | Uint8Array> => {
    // The picture that stands in for a page's figure is that of the figure as it opens.
    const start = attributes.mistake ? {} : { move: attributes.move ?? attributes.from ?? 0 };
    const brought = named && broughtBy({ getAttribute: (name) => tag[name]?.toString() ?? null }, attributes);
    const asOpened = {
      ...start,
      ...brought,
      pace: attributes.pace ?? brought?.pace,
      layout: attributes.layout ?? "inline",
    };
    const request = {
      text,
      attributes: { ...attributes, format: named?.format ?? attributes.format, ...(type === ".html" && asOpened) },
      base: named?.strategy,
      lang,
      kind,
      width,
      fillsWidth: width !== undefined,
      isPlain,
    };
    const frames = await renderFrames(request, load);
    if (type !== ".html") return encode(type.slice(1) as PictureType, frames, lang, width ? 1 : 2);
    const own = {
      ...tag,
      input: named?.strategy ? undefined : text,
      autoplay: animate ? "" : tag.autoplay,
      style: width && `max-width: ${width}px`,
    };
    return toHtml(readFileSync(join(__dirname, "rootward.js"), "utf8"), own, (frames[0] as Frame).drawing, lang);
  };
  const content = await readInput(named ? new TextEncoder().encode(named.text) : path, words, async (bytes) => {
    const { text, warnings } = await readFile(bytes, lang);
    warn(path, warnings, words);
    return make(text);
  });
  if (content === undefined) return BAD_INPUT;
  try {
    replaceFile(output, content);
  } catch (error) {
    throw new CannotRun(words.unwritable(reasonFor(error, words)));
  }
  return 0;
}
