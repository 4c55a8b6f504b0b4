// Shapes as SVG elements, for the live painter and the string painter alike.

import { at, round, type Size, type Spot } from "../scene/geometry.js";
import { FADE_END, type Fade, type Raster, type Shape, type Style } from "../scene/shapes.js";

export interface SvgNode {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  content?: string | SvgNode[];
}

/** What one painter does that the other does not. */
export interface Dialect {
  /** Whether elements carry their roles and data. */
  isInteractive: boolean;
  raster(shape: Raster): SvgNode;
}

/** For the root element. The rest inherit them. */
export const ROOT_ATTRIBUTES = { "stroke-linecap": "round", "stroke-linejoin": "round" };

export const frameOf = ([x, y]: Spot, [width, height]: Size): SvgNode["attributes"] => ({ x, y, width, height });

function paintOf(style: Style): SvgNode["attributes"] {
  return {
    fill: style.fill ?? "none",
    "fill-opacity": style.fillOpacity,
    stroke: style.stroke,
    "stroke-width": style.strokeWidth,
    "stroke-opacity": style.strokeOpacity,
    "stroke-dasharray": style.dash?.join(" "),
    "stroke-linecap": style.hasFlatEnds ? "butt" : undefined,
    opacity: style.opacity,
  };
}

function fade({ corner, size, toward, color }: Fade): SvgNode {
  const stops = [
    { tag: "stop", attributes: { "stop-color": color, "stop-opacity": 0 } },
    { tag: "stop", attributes: { "stop-color": color, offset: FADE_END } },
  ];
  const direction = toward === "right" ? { x2: 1, y2: 0 } : { x2: 0, y2: 1 };
  const gradient = { tag: "linearGradient", attributes: { id: toward, ...direction }, content: stops };
  return {
    tag: "g",
    attributes: {},
    content: [gradient, { tag: "rect", attributes: { ...frameOf(corner, size), fill: `url(#${toward})` } }],
  };
}

function bareNode(shape: Shape, dialect: Dialect, childOf: (child: Shape) => SvgNode): SvgNode {
  switch (shape.kind) {
    case "box": {
      const [x, y] = shape.centre;
      const [halfWidth, halfHeight] = shape.radii;
      const frame = frameOf(
        [round(x - halfWidth), round(y - halfHeight)],
        [round(2 * halfWidth), round(2 * halfHeight)],
      );
      return { tag: "rect", attributes: { ...frame, rx: round(shape.corner), ...paintOf(shape) } };
    }
    case "path":
      return { tag: "path", attributes: { d: shape.path, ...paintOf(shape) } };
    case "text": {
      const attributes = {
        x: round(shape.spot[0]),
        y: round(shape.spot[1]),
        fill: shape.fill,
        "font-family": shape.font,
        "font-size": shape.size,
        "font-weight": shape.weight,
        "font-style": shape.isItalic ? "italic" : undefined,
        "text-anchor": shape.anchor ?? "middle",
        "dominant-baseline": "central",
        "text-decoration": shape.isStruck ? "line-through" : undefined,
      };
      const spans = shape.spans?.map(({ text, fill }) => ({ tag: "tspan", attributes: { fill }, content: text }));
      return { tag: "text", attributes, content: spans ?? shape.text };
    }
    case "group": {
      const { origin, scale, clip, opacity } = shape;
      const transform = [origin && `translate(${at(origin)})`, scale && `scale(${scale})`].filter(Boolean).join(" ");
      // An inner <svg> only clips. Without the role, a screen reader takes it for another picture.
      const place = clip ? { ...frameOf(origin ?? [0, 0], clip), role: "none" } : { transform: transform || undefined };
      return { tag: clip ? "svg" : "g", attributes: { ...place, opacity }, content: shape.children.map(childOf) };
    }
    case "fade":
      return fade(shape);
    case "raster":
      return dialect.raster(shape);
  }
}

/** A converter that gives the same node for the same shape, so that a painter can skip what has not changed. */
export function svgConverter(dialect: Dialect): (shape: Shape) => SvgNode {
  const groups = new WeakMap<Shape, SvgNode>();
  const convert = (shape: Shape): SvgNode => {
    const known = groups.get(shape);
    if (known) return known;
    const node = bareNode(shape, dialect, convert);
    if (dialect.isInteractive && "role" in shape) node.attributes.class = shape.role;
    if (shape.kind !== "group") return node;
    for (const [name, value] of Object.entries((dialect.isInteractive && shape.data) || {}))
      node.attributes[`data-${name}`] = value;
    groups.set(shape, node);
    return node;
  };
  return convert;
}
