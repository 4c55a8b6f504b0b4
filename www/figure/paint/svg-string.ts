import { encode } from "fast-png";
import type { Drawing, Raster } from "../scene/shapes.js";
import { toBase64 } from "../support/base64.js";
import { remembered } from "../support/remembered.js";
import { frameOf, ROOT_ATTRIBUTES, type SvgNode, svgConverter } from "./svg-nodes.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Users' text may hold markup, and characters that XML forbids. */
const escaped = (text: string): string =>
  text
    .replace(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => ENTITIES[character] as string);

/** An animation looks at each node's text again at every level above it. */
export const written: (node: SvgNode) => string = remembered(write);

function write({ tag, attributes, content = [] }: SvgNode): string {
  const pairs = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : ` ${name}="${escaped(`${value}`)}"`,
  );
  const inside = typeof content === "string" ? escaped(content) : content.map(written).join("");
  return inside ? `<${tag}${pairs.join("")}>${inside}</${tag}>` : `<${tag}${pairs.join("")}/>`;
}

function raster({ corner, size, image: { width, pixels }, background }: Raster): SvgNode {
  const png = encode({ width, height: pixels.length / width, data: new Uint8Array(pixels.buffer) });
  const frame = frameOf(corner, size);
  const image = {
    ...frame,
    href: `data:image/png;base64,${toBase64(png)}`,
    preserveAspectRatio: "none",
    "image-rendering": "optimizeSpeed",
  };
  const content = [
    { tag: "rect", attributes: { ...frame, fill: background ?? "none" } },
    { tag: "image", attributes: image },
  ];
  return { tag: "g", attributes: {}, content };
}

/** The frames of an animation share many groups, which one converter turns into the same nodes. */
const convert = svgConverter({ isInteractive: false, raster });

export const nodesOf = ({ shapes }: Drawing): SvgNode[] => shapes.map(convert);

/** A self-contained document. Everything is an attribute, since slide programs read no style sheets. */
export function toSvgString(drawing: Drawing, nodes = nodesOf(drawing)): string {
  const [width, height] = drawing.size;
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": drawing.font,
  };
  const content = [{ tag: "title", attributes: {}, content: drawing.title }, ...nodes];
  return written({ tag: "svg", attributes: { ...root, ...ROOT_ATTRIBUTES }, content });
}
