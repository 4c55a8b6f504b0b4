// Share's files. They are made by the same code as those of `rootward render`.

import { type Language, load } from "rootward";
import { attributesFrom } from "../../figure/attributes.js";
import { toSvg } from "../../figure/export/animated-svg.js";
import { type Frame, type Kind, renderFrames } from "../../figure/export/frames.js";
import { toGif } from "../../figure/export/gif.js";
import { toHtml } from "../../figure/export/html.js";
import { toCanvas } from "../../figure/paint/canvas.js";
import type { Bounds } from "../../figure/scene/board/camera.js";
import type { Drawing } from "../../figure/scene/shapes.js";
import type { State } from "../state.js";
import { attributesOf } from "./snippets.js";

export interface Wishes {
  kind: Kind;
  /** The first and the last move of a strip or an animation. */
  range: [first: number, last: number];
  hasHighlights: boolean;
  hasCode: boolean;
  /** The panels stand side by side, as for a slide, and are not stacked for a phone. */
  isWide: boolean;
  theme: string | undefined;
  /** The part of the board that the user has brought into view. */
  area: Bounds | undefined;
}

export type FileType = "svg" | "png" | "gif" | "html";

const WIDE = 860;
const CODE_WIDTH = 400;
const WIDE_STRIP = 1360;

export function framesOf(state: State, wishes: Wishes): Promise<Frame[]> {
  const { kind, range, hasHighlights, hasCode, isWide, theme, area } = wishes;
  const place = kind === "still" ? { move: state.move ?? 0 } : { from: range[0] - 1, to: range[1] };
  const attributes = attributesFrom({ ...attributesOf(state), ...place, theme });
  const width = !isWide ? undefined : kind === "strip" ? WIDE_STRIP : WIDE + (hasCode ? CODE_WIDTH : 0);
  const lang = state.lang as Language;
  return renderFrames(
    { text: state.text, attributes, lang, kind, width, area, isPlain: !hasHighlights, hasCode },
    load,
  );
}

/** The text of `rootward.js`. */
function script(): Promise<string> {
  return new Promise((resolve, reject) => {
    const onload = (): void => resolve(Reflect.get(globalThis, "ROOTWARD_SOURCE"));
    const onerror = (): void => reject(new Error("rootward-source.js"));
    document.head.append(
      Object.assign(document.createElement("script"), { src: "rootward-source.js", onload, onerror }),
    );
  });
}

async function pixelsOf(drawing: Drawing): Promise<Uint8ClampedArray> {
  const context = toCanvas(drawing, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  return context.getImageData(0, 0, ...drawing.size).data;
}

export async function fileOf(type: FileType, state: State, wishes: Wishes): Promise<Blob> {
  const frames = await framesOf(state, type === "html" ? { ...wishes, kind: "still" } : wishes);
  const { drawing } = frames[0] as Frame;
  switch (type) {
    case "svg":
      return new Blob([toSvg(frames)], { type: "image/svg+xml" });
    case "png":
      return toCanvas(drawing, 2).convertToBlob();
    case "gif":
      return new Blob([(await toGif(frames, pixelsOf, wishes.isWide ? 1 : 2)) as BlobPart], { type: "image/gif" });
    case "html": {
      const tag = { input: state.text, layout: "full", ...attributesOf(state) };
      return new Blob([toHtml(await script(), tag, drawing, state.lang as Language)], { type: "text/html" });
    }
  }
}
