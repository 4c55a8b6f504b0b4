import { round, type Size } from "../scene/geometry.js";
import { flatten, type Raster, type Shapes } from "../scene/shapes.js";
import { putPixels } from "./canvas.js";
import { ROOT_ATTRIBUTES, type SvgNode, svgConverter } from "./svg-nodes.js";

const create = (tag: string): SVGElement => document.createElementNS("http://www.w3.org/2000/svg", tag);

const convert = svgConverter({ isInteractive: true, raster: () => ({ tag: "g", attributes: {} }) });

/** Changes only what differs, so the element under the pointer stays in the page. */
function patch(element: Element, node: SvgNode, old: SvgNode | undefined): void {
  if (node === old) return;
  const attributes = node.attributes;
  const before = old?.attributes ?? {};
  for (const name in before) {
    if (before[name] !== undefined && attributes[name] === undefined) element.removeAttribute(name);
  }
  for (const name in attributes) {
    if (attributes[name] !== undefined && attributes[name] !== before[name])
      element.setAttribute(name, `${attributes[name]}`);
  }
  const { content = [] } = node;
  if (typeof content !== "string") patchChildren(element, content, Array.isArray(old?.content) ? old.content : []);
  else if (content !== old?.content) element.textContent = content;
}

function patchChildren(parent: Element, nodes: SvgNode[], old: SvgNode[]): void {
  let next = parent.firstElementChild;
  for (const [index, node] of nodes.entries()) {
    const existing = next;
    next = existing?.nextElementSibling ?? null;
    if (existing && old[index]?.tag === node.tag) {
      patch(existing, node, old[index]);
      continue;
    }
    const element = create(node.tag);
    patch(element, node, undefined);
    if (existing) existing.replaceWith(element);
    else parent.append(element);
  }
  for (let extra = old.length - nodes.length; extra > 0; extra--) parent.lastElementChild?.remove();
}

/** Keeps an SVG in the page in step with shapes. A raster goes on a canvas under it. */
export class LivePainter {
  readonly #svg = create("svg");
  readonly #canvas = document.createElement("canvas");
  #painted: SvgNode | undefined;
  #image: Raster["image"] | undefined;

  constructor(parent: Element) {
    parent.append(this.#svg);
  }

  /** With a `title` the picture is a stop for the keyboard, and screen readers read the title out. */
  paint(shapes: Shapes, [width, height]: Size, zoom: number, title: string | undefined): void {
    const all = flatten(shapes);
    this.#showRaster(
      all.find((shape) => shape.kind === "raster"),
      zoom,
    );
    const access = title ? { role: "application", tabindex: 0, "aria-label": title } : { role: "none" };
    const content = [{ tag: "g", attributes: { "aria-hidden": "true" }, content: all.map(convert) }];
    const frame = { width: round(width * zoom), height: round(height * zoom), viewBox: `0 0 ${width} ${height}` };
    const node = { tag: "svg", attributes: { ...frame, ...access, ...ROOT_ATTRIBUTES }, content };
    patch(this.#svg, node, this.#painted);
    this.#painted = node;
  }

  #showRaster(raster: Raster | undefined, zoom: number): void {
    const canvas = this.#canvas;
    if (!raster) {
      canvas.remove();
      return;
    }
    const { corner, size, image, background = "none" } = raster;
    const [left, top, width, height] = [...corner, ...size].map((length) => length * zoom);
    if (image !== this.#image) putPixels(canvas, image);
    this.#image = image;
    canvas.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;background:${background}`;
    if (!canvas.parentNode) this.#svg.before(canvas);
  }
}
