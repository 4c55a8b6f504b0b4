import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { type Drawing, group } from "../scene/shapes.js";
import { yieldToBrowser } from "../support/browser.js";
import type { Frame } from "./frames.js";

/** A drawing's RGBA pixels, at its own size. */
export type Rasterizer = (drawing: Drawing) => Promise<Uint8Array | Uint8ClampedArray>;

/** Frames are drawn many at a time, one under another, since a rasterizer may have to load its fonts for each call. */
const MOST_PIXELS_DOWN = 8000;
const SAMPLED_FRAMES = 6;
const UNCHANGED = 255;

function stacked(drawings: Drawing[]): Drawing {
  const first = drawings[0] as Drawing;
  const [width, height] = first.size;
  const shapes = drawings.map((drawing, index) => group(drawing.shapes, { origin: [0, index * height] }));
  return { ...first, size: [width, height * drawings.length], shapes };
}

function enlarged(drawing: Drawing, scale: number): Drawing {
  const [width, height] = drawing.size;
  return { ...drawing, size: [width * scale, height * scale], shapes: [group(drawing.shapes, { scale })] };
}

/** It loops, and each frame holds only the pixels that have changed. `scale` is a whole number. */
export async function toGif(sequence: Frame[], rasterize: Rasterizer, scale: number): Promise<Uint8Array> {
  const drawings = sequence.map(({ drawing }) => enlarged(drawing, scale));
  const [width, height] = (drawings[0] as Drawing).size;
  const stride = Math.ceil(drawings.length / SAMPLED_FRAMES);
  const colors = quantize(
    await rasterize(stacked(drawings.filter((_, index) => (drawings.length - 1 - index) % stride === 0))),
    UNCHANGED,
  );
  const palette = [...colors, ...Array(256 - colors.length).fill([0, 0, 0])];
  const gif = GIFEncoder();
  const perBatch = Math.max(1, Math.floor(MOST_PIXELS_DOWN / height));
  let previous: Uint8Array | undefined;
  for (let first = 0; first < sequence.length; first += perBatch) {
    const batch = sequence.slice(first, first + perBatch);
    const indices = applyPalette(await rasterize(stacked(drawings.slice(first, first + perBatch))), colors);
    for (const [index, { milliseconds: delay }] of batch.entries()) {
      const frame = indices.subarray(index * width * height, (index + 1) * width * height);
      const changes = frame.slice();
      for (let pixel = 0; previous && pixel < frame.length; pixel++)
        if (frame[pixel] === previous[pixel]) changes[pixel] = UNCHANGED;
      gif.writeFrame(changes, width, height, {
        palette: previous ? undefined : palette,
        delay,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: 1,
      });
      previous = frame;
    }
    await yieldToBrowser();
  }
  gif.finish();
  return gif.bytes();
}
