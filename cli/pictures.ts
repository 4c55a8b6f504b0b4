// Frames as the bytes of a picture's file.

import { toSvg } from "../www/figure/export/animated-svg.js";
import type { Frame } from "../www/figure/export/frames.js";
import { toGif } from "../www/figure/export/gif.js";
import { toSvgString } from "../www/figure/paint/svg-string.js";
import type { Drawing } from "../www/figure/scene/shapes.js";
import { FONT } from "../www/figure/scene/theme.js";
import type { Language } from "../www/figure/support/language.js";
import type { cli } from "./locales/en.js";
import { CannotRun } from "./output.js";

/** resvg uses the first family that is installed, and for a character that it lacks, any font at all. */
const CHINESE_FONTS = "PingFang SC, Microsoft YaHei, Noto Sans CJK SC";

export type PictureType = "svg" | "png" | "gif";

/** `scale` is how many pixels go to one of the drawing's units. */
type Encoder = (type: PictureType, frames: Frame[], lang: Language, scale: number) => Promise<string | Uint8Array>;

/** With no font installed, resvg draws no text and does not say so. */
function drawsText(resvg: typeof import("@resvg/resvg-js").Resvg): boolean {
  const sample = `<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="16" font-family="${FONT}">8</text></svg>`;
  return new resvg(sample).render().pixels.some(Boolean);
}

/** Throws `CannotRun` if pixels are needed and cannot be made. */
export async function makeEncoder(needsPixels: boolean, words: typeof cli): Promise<Encoder> {
  if (!needsPixels) return async (_type, frames) => toSvg(frames);
  const resvg = await import("@resvg/resvg-js").catch(() => undefined);
  if (!resvg) throw new CannotRun(words.render.noRasterizer);
  if (!drawsText(resvg.Resvg)) throw new CannotRun(words.render.noFont);
  return async (type, frames, lang, scale) => {
    const fontOf = ({ font }: Drawing): string => (lang === "zh" ? `${CHINESE_FONTS}, ${font}` : font);
    const rendered = (drawing: Drawing, value = 1) =>
      resvg.renderAsync(toSvgString({ ...drawing, font: fontOf(drawing) }), { fitTo: { mode: "zoom", value } });
    return type === "png"
      ? (await rendered((frames[0] as Frame).drawing, scale)).asPng()
      : toGif(frames, async (drawing) => new Uint8Array((await rendered(drawing)).pixels), scale);
  };
}
