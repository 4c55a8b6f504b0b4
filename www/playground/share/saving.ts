// Share's files. They are made by the same code as those of `rootward render`.

import { type Language, load } from "rootward";
import { attributesFrom } from "../../attributes.js";
import { toSvg } from "../../export/animated-svg.js";
import { type Frame, type Kind, renderFrames } from "../../export/frames.js";
import { toGif } from "../../export/gif.js";
import { toHtml } from "../../export/html.js";
import { toCanvas } from "../../paint/canvas.js";
import type { Drawing } from "../../scene/shapes.js";
import type { State } from "../state.js";
import { attributesOf } from "./snippets.js";

export interface Wishes {
  kind: Kind;
  /** A strip or an animation spans the whole input, and not only the move on screen. */
  isWhole: boolean;
  hasHighlights: boolean;
  hasCode: boolean;
  theme: string | undefined;
}

export type FileType = "svg" | "png" | "gif" | "html";

export function framesOf(state: State, { kind, isWhole, hasHighlights, hasCode, theme }: Wishes): Promise<Frame[]> {
  const place = kind !== "still" && isWhole ? { move: undefined } : { move: state.move ?? 0 };
  const attributes = attributesFrom({ ...attributesOf(state), ...place, theme });
  return renderFrames(
    { text: state.text, attributes, lang: state.lang as Language, kind, isPlain: !hasHighlights, hasCode },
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

function pixelsOf(drawing: Drawing): Uint8ClampedArray {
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
      return new Blob([(await toGif(frames, pixelsOf)) as BlobPart], { type: "image/gif" });
    case "html": {
      const page = toHtml(
        await script(),
        { input: state.text, ...attributesOf(state) },
        drawing,
        state.lang as Language,
      );
      return new Blob([page], { type: "text/html" });
    }
  }
}
