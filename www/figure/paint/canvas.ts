import type { Pixels } from "../engine/inspector.js";
import type { Spot } from "../scene/geometry.js";
import { type Drawing, FADE_END, type Fade, type Raster, type Shape, type Style } from "../scene/shapes.js";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export function putPixels(canvas: HTMLCanvasElement | OffscreenCanvas, { width, pixels }: Pixels): void {
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer as ArrayBuffer), width);
  Object.assign(canvas, { width, height: image.height });
  (canvas.getContext("2d") as Context).putImageData(image, 0, 0);
}

function paintOutline(context: Context, outline: Path2D, style: Style): void {
  const opacity = context.globalAlpha * (style.opacity ?? 1);
  if (style.fill) {
    Object.assign(context, { fillStyle: style.fill, globalAlpha: opacity * (style.fillOpacity ?? 1) });
    context.fill(outline);
  }
  if (style.stroke) {
    Object.assign(context, {
      strokeStyle: style.stroke,
      lineWidth: style.strokeWidth ?? 1,
      lineCap: style.hasFlatEnds ? "butt" : "round",
      lineJoin: "round",
      globalAlpha: opacity * (style.strokeOpacity ?? 1),
    });
    context.setLineDash(style.dash ?? []);
    context.stroke(outline);
  }
}

function paintText(context: Context, shape: Extract<Shape, { kind: "text" }>, font: string): void {
  const [x, y] = shape.spot;
  Object.assign(context, {
    font: `${shape.isItalic ? "italic " : ""}${shape.weight ?? 400} ${shape.size}px ${shape.font ?? font}`,
    textAlign: shape.anchor ?? "center",
    textBaseline: "middle",
  });
  let start = x;
  for (const span of shape.spans ?? [shape]) {
    context.fillStyle = span.fill;
    context.fillText(span.text, start, y);
    start += context.measureText(span.text).width;
  }
  if (!shape.isStruck) return;
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = context.measureText(shape.text);
  context.fillRect(x - left, y - 0.5, left + right, 1);
}

function paintFade(context: Context, { corner: [x, y], size: [width, height], toward, color }: Fade): void {
  const end: Spot = toward === "right" ? [x + width, y] : [x, y + height];
  const gradient = context.createLinearGradient(x, y, ...end);
  // A gradient from `transparent` would pass through grey. The context gives any opaque colour back as #rrggbb.
  context.fillStyle = color;
  gradient.addColorStop(0, context.fillStyle.startsWith("#") ? `${context.fillStyle}00` : "transparent");
  gradient.addColorStop(FADE_END, color);
  context.fillStyle = gradient;
  context.fillRect(x, y, width, height);
}

function paintRaster(context: Context, { corner, size, image, background = "transparent" }: Raster): void {
  const source = new OffscreenCanvas(1, 1);
  putPixels(source, image);
  Object.assign(context, { fillStyle: background, imageSmoothingEnabled: false });
  context.fillRect(...corner, ...size);
  context.drawImage(source, ...corner, ...size);
}

function paint(context: Context, shape: Shape, font: string): void {
  const outline = new Path2D(shape.kind === "path" ? shape.path : "");
  context.save();
  switch (shape.kind) {
    case "box": {
      const [x, y] = shape.centre;
      const [halfWidth, halfHeight] = shape.radii;
      outline.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, shape.corner);
      paintOutline(context, outline, shape);
      break;
    }
    case "path":
      paintOutline(context, outline, shape);
      break;
    case "text":
      paintText(context, shape, font);
      break;
    case "fade":
      paintFade(context, shape);
      break;
    case "raster":
      paintRaster(context, shape);
      break;
    case "group":
      if (shape.origin) context.translate(...shape.origin);
      if (shape.scale) context.scale(shape.scale, shape.scale);
      if (shape.clip) {
        outline.rect(0, 0, ...shape.clip);
        context.clip(outline);
      }
      context.globalAlpha *= shape.opacity ?? 1;
      for (const child of shape.children) paint(context, child, font);
  }
  context.restore();
}

/** The browser could draw the SVG through a `data:` image, but a strict content policy blocks those. */
export function toCanvas({ size: [width, height], shapes, font }: Drawing, scale: number): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const context = canvas.getContext("2d") as Context;
  context.scale(scale, scale);
  for (const shape of shapes) paint(context, shape, font);
  return canvas;
}
