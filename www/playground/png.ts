import { fromBase64 } from "../base64.js";

const SCALE = 2;

type Pen = OffscreenCanvasRenderingContext2D;
type Style = Record<string, string | undefined>;

const numberOf = (element: Element, name: string): number => Number.parseFloat(element.getAttribute(name) ?? "0");
const frameOf = (element: Element) =>
  ["x", "y", "width", "height"].map((name) => numberOf(element, name)) as [number, number, number, number];

/** The only gradient is Go's fade: one colour, from clear to solid, rightward or downward. */
function fillOf(pen: Pen, element: Element, fill: string): string | CanvasGradient {
  const gradient = element.ownerDocument.getElementById(/#(\w+)/.exec(fill)?.[1] ?? "");
  if (!gradient) return fill;
  const [x, y, width, height] = frameOf(element);
  const ramp = pen.createLinearGradient(
    x,
    y,
    x + width * numberOf(gradient, "x2"),
    y + height * numberOf(gradient, "y2"),
  );
  const solid = gradient.lastElementChild as Element;
  const color = solid.getAttribute("stop-color") ?? "";
  ramp.addColorStop(0, color.replace(")", ", 0)"));
  ramp.addColorStop(numberOf(solid, "offset"), color);
  return ramp;
}

function paintShape(pen: Pen, element: Element, shape: Path2D, style: Style): void {
  const opacity = pen.globalAlpha;
  if (style.fill && style.fill !== "none") {
    Object.assign(pen, {
      fillStyle: fillOf(pen, element, style.fill),
      globalAlpha: opacity * Number(style["fill-opacity"] ?? 1),
    });
    pen.fill(shape);
  }
  if (style.stroke && style.stroke !== "none") {
    pen.setLineDash(style["stroke-dasharray"]?.match(/[\d.]+/g)?.map(Number) ?? []);
    Object.assign(pen, {
      strokeStyle: style.stroke,
      lineWidth: Number.parseFloat(style["stroke-width"] ?? "1"),
      lineCap: style["stroke-linecap"],
      lineJoin: style["stroke-linejoin"],
      globalAlpha: opacity * Number(style["stroke-opacity"] ?? 1),
    });
    pen.stroke(shape);
  }
}

function paintText(pen: Pen, element: Element, style: Style): void {
  const [[x, y], content] = [frameOf(element), element.textContent ?? ""];
  Object.assign(pen, {
    font: `${style["font-weight"] ?? 400} ${Number.parseFloat(style["font-size"] ?? "13")}px ${style["font-family"]}`,
    fillStyle: style.fill,
    textAlign: style["text-anchor"] === "middle" ? "center" : (style["text-anchor"] ?? "start"),
    textBaseline: style["dominant-baseline"] === "central" ? "middle" : "alphabetic",
  });
  pen.fillText(content, x, y);
  if (!element.getAttribute("text-decoration")?.includes("line-through")) return;
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = pen.measureText(content);
  pen.fillRect(x - left, y - 0.5, left + right, 1);
}

async function paint(pen: Pen, element: Element, inherited: Style): Promise<void> {
  const style = {
    ...inherited,
    ...Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
  };
  const [frame, shape] = [frameOf(element), new Path2D(element.getAttribute("d") ?? "")];
  const [x = 0, y = 0] =
    element
      .getAttribute("transform")
      ?.match(/-?[\d.]+/g)
      ?.map(Number) ?? [];
  pen.save();
  pen.translate(x, y);
  pen.globalAlpha *= Number(element.getAttribute("opacity") ?? 1);
  if (element.matches("rect, svg")) shape.roundRect(...frame, numberOf(element, "rx"));
  if (element.matches("rect, path")) paintShape(pen, element, shape, style);
  if (element.matches("text")) paintText(pen, element, style);
  if (element.matches("svg")) {
    pen.clip(shape);
    pen.translate(frame[0], frame[1]);
  }
  if (element.matches("image")) {
    const bytes = fromBase64(style.href?.split(",")[1] ?? "");
    pen.imageSmoothingEnabled = false;
    pen.drawImage(await createImageBitmap(new Blob([bytes])), ...frame);
  }
  for (const child of element.children) await paint(pen, child, style);
  pen.restore();
}

/**
 * Paints what `toSVG` writes, which is only boxes, paths, text and a raster.
 * The browser would do it through a `data:` image, but a strict content policy blocks those.
 */
export async function toPng(svg: string): Promise<Blob> {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const canvas = new OffscreenCanvas(numberOf(root, "width") * SCALE, numberOf(root, "height") * SCALE);
  const pen = canvas.getContext("2d") as Pen;
  pen.scale(SCALE, SCALE);
  await paint(pen, root, {});
  return canvas.convertToBlob();
}
