import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { type Attributes, attributesFrom, OBSERVED_ATTRIBUTES } from "../attributes.js";
import { RootwardError } from "../engine/errors.js";
import { load, readFile } from "../engine/load.js";
import { toSvg } from "../export/animated-svg.js";
import { type Frame, type Kind, renderFrames } from "../export/frames.js";
import { toGif } from "../export/gif.js";
import { type TagAttributes, toHtml } from "../export/html.js";
import { examples } from "../games/index.js";
import type { cli } from "../locales/en/cli.js";
import { toSvgString } from "../paint/svg-string.js";
import type { Drawing } from "../scene/shapes.js";
import { FONT } from "../scene/theme.js";
import type { Language } from "../support/language.js";
import { BAD_INPUT, BAD_USAGE, readInput } from "./input.js";
import { complain, reasonFor, replaceFile } from "./output.js";

const TYPES = [".svg", ".png", ".gif", ".html"];
/** resvg uses the first family that is installed, and for a character that it lacks, any font at all. */
const CHINESE_FONTS = "PingFang SC, Microsoft YaHei, Noto Sans CJK SC";

export interface RenderFlags {
  output?: string;
  width?: number;
  animate?: boolean;
  strip?: boolean;
  plain?: boolean;
}

type Resvg = typeof import("@resvg/resvg-js").Resvg;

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

/** With no font installed, resvg draws no text and does not say so. */
function drawsText(resvg: Resvg): boolean {
  const sample = `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="16" font-family="${FONT}">8</text></svg>`;
  return new resvg(sample).render().pixels.some(Boolean);
}

async function contentOf(
  type: string,
  frames: Frame[],
  resvg: Resvg | undefined,
  scale: number,
  lang: Language,
): Promise<string | Uint8Array> {
  if (!resvg) return toSvg(frames);
  const fontOf = ({ font }: Drawing): string => (lang === "zh" ? `${CHINESE_FONTS}, ${font}` : font);
  const rendered = (drawing: Drawing, value = 1) =>
    new resvg(toSvgString({ ...drawing, font: fontOf(drawing) }), { fitTo: { mode: "zoom", value } }).render();
  return type === ".png"
    ? rendered((frames[0] as Frame).drawing, scale).asPng()
    : toGif(frames, (drawing) => new Uint8Array(rendered(drawing).pixels));
}

export async function render(path: string | undefined, flags: RenderFlags, words: typeof cli): Promise<number> {
  const refuse = (reason: string, code = BAD_USAGE): number => {
    complain(`rootward: ${reason}${code === BAD_USAGE ? ` ${words.seeHelp}` : ""}`);
    return code;
  };
  const [problem, tag, { lang }] = [problemWith(flags, words), attributesIn(flags), words];
  if (problem) return refuse(problem);
  let attributes: Attributes;
  try {
    attributes = attributesFrom(tag);
  } catch (error) {
    return refuse(new RootwardError((error as RootwardError).details, lang).message);
  }
  const { output = "", width, animate, strip, plain: isPlain } = flags;
  const type = extname(output).toLowerCase();
  const needsPixels = type === ".png" || type === ".gif";
  const resvg = needsPixels ? (await import("@resvg/resvg-js").catch(() => undefined))?.Resvg : undefined;
  if (needsPixels && !resvg) return refuse(words.render.noRasterizer, BAD_INPUT);
  if (resvg && !drawsText(resvg)) return refuse(words.render.noFont, BAD_INPUT);

  const example =
    path === undefined && tag.input === undefined && attributes.example ? examples[attributes.example] : undefined;
  const kind: Kind = strip ? "strip" : type === ".gif" || (animate && type === ".svg") ? "animation" : "still";
  const make = async (text: string): Promise<string | Uint8Array> => {
    // A page's figure starts at the beginning, and so does the picture that stands in for it.
    const start = type === ".html" && !attributes.mistake ? { move: attributes.move ?? attributes.from ?? 0 } : {};
    const request = {
      text,
      attributes: { ...attributes, format: attributes.format ?? example?.format, ...start },
      base: example,
      lang,
      kind,
      width,
      isPlain,
    };
    const frames = await renderFrames(request, load);
    if (type !== ".html") return contentOf(type, frames, resvg, width ? 1 : 2, lang);
    const own = {
      ...tag,
      input: example ? undefined : text,
      autoplay: animate ? "" : tag.autoplay,
      style: width && `max-width: ${width}px`,
    };
    return toHtml(readFileSync(join(__dirname, "rootward.js"), "utf8"), own, (frames[0] as Frame).drawing, lang);
  };
  const inline = path === undefined ? (tag.input?.toString() ?? example?.input) : undefined;
  const content = await readInput(
    inline === undefined ? path : new TextEncoder().encode(inline),
    words,
    async (bytes) => make((await readFile(bytes)).text),
  );
  if (content === undefined) return BAD_INPUT;
  try {
    replaceFile(output, content);
  } catch (error) {
    return refuse(words.unwritable(reasonFor(error, words)), BAD_INPUT);
  }
  return 0;
}
