import { textWidth } from "../views/glyphs.js";
import { narration, plainText } from "../views/narration.js";
import type { Frame } from "./frame.js";

const SVG = "http://www.w3.org/2000/svg";
const MARGIN = 12;
const FONT_SIZE = 16;
/** Written out as attributes, since slide programs read no style sheets, let alone variables. */
const PRESENTATION =
  "fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin opacity stop-color font-size font-weight text-anchor dominant-baseline text-decoration display".split(
    " ",
  );

type Attributes = Record<string, string | number>;

function set(element: Element, attributes: Attributes): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

function add(parent: Element, name: string, attributes: Attributes): Element {
  return set(parent.appendChild(document.createElementNS(SVG, name)), attributes);
}

/** Users' text may hold characters that XML forbids. */
const asXml = (text: string): string => text.replace(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd");

function copyInto(parent: Element, source: Element, inherited?: CSSStyleDeclaration): void {
  const style = getComputedStyle(source);
  const copy = add(parent, source.tagName, {});
  for (const { name, value } of source.attributes)
    if (!/^(class|aria-|data-)/.test(name)) copy.setAttribute(name, value);
  for (const name of PRESENTATION) {
    const value = style.getPropertyValue(name);
    if (
      value !== inherited?.getPropertyValue(name) ||
      (name === "opacity" && value !== "1") ||
      (name === "stop-color" && source.tagName === "stop")
    )
      copy.setAttribute(name, value);
  }
  if (source.tagName === "text") copy.textContent = asXml(source.textContent ?? "");
  for (const child of source.children) copyInto(copy, child, style);
}

function wrap(text: string, width: number): string[] {
  const lines = [""];
  for (const [piece] of text.matchAll(/\s*(?:[^\s\u2e80-\uffff]{1,30}|\S)[，。：？]?/gu)) {
    if (textWidth(lines.at(-1) + piece, FONT_SIZE * (piece > "\u2e7f" ? 1 : 0.92)) > width)
      lines.push(piece.trimStart());
    else lines[lines.length - 1] += piece;
  }
  return lines;
}

/** The pictures as they are laid out on screen, with the caption and the sentence under them. */
export function exportSvg({ root, scene }: Frame): string {
  const svg = document.createElementNS(SVG, "svg");
  const frame = root.querySelector(".frame") as HTMLElement;
  const zoom = frame.getBoundingClientRect().width / frame.offsetWidth;
  const { color, fontFamily } = getComputedStyle(frame);
  const background = add(svg, "rect", {
    fill: getComputedStyle(root.querySelector(".card") ?? frame).backgroundColor,
  });
  const pictures = [
    ...root.querySelectorAll<HTMLElement>(":is(.stage, .array) .picture, .stage header:has(+ .pictures)"),
  ].map((picture) => {
    const { left, top } = picture.getBoundingClientRect();
    return { picture, left: left / zoom, top: top / zoom };
  });
  const [originX, originY] = [
    Math.min(...pictures.map(({ left }) => left)),
    Math.min(...pictures.map(({ top }) => top)),
  ];
  let [width, height] = [360, MARGIN];
  for (const { picture, left, top } of pictures) {
    const [x, y] = [Math.round(left - originX) + MARGIN, Math.round(top - originY) + MARGIN];
    const panel = add(svg, "svg", { x, y, width: picture.clientWidth, height: picture.clientHeight });
    if (picture.matches("header")) {
      const parts = [...picture.querySelectorAll(":scope > b, .forest .legend")].flatMap((part) => [
        ...part.childNodes,
      ]);
      const heading = parts.flatMap((part) => (part instanceof Comment ? [] : part.textContent || [])).join(" · ");
      add(panel, "text", { x: 14, y: 24, fill: color, "font-size": 13, "font-weight": 600 }).textContent = heading;
    }
    const canvas = picture.querySelector("canvas");
    if (canvas) {
      const place = {
        x: canvas.offsetLeft,
        y: canvas.offsetTop,
        width: canvas.offsetWidth,
        height: canvas.offsetHeight,
      };
      add(panel, "rect", { ...place, fill: getComputedStyle(canvas).backgroundColor });
      add(panel, "image", {
        ...place,
        href: canvas.toDataURL(),
        preserveAspectRatio: "none",
        "image-rendering": "optimizeSpeed",
      });
    }
    const drawing = picture.querySelector("g");
    if (drawing) copyInto(panel, drawing);
    [width, height] = [
      Math.max(width, x + picture.clientWidth + MARGIN),
      Math.max(height, y + picture.clientHeight + MARGIN),
    ];
  }
  const notes = [...root.querySelectorAll(".compared .note")].map(
    ({ textContent }, side) => `${"AB"[side]}: ${textContent}`,
  );
  const paragraphs = scene
    ? [scene.focus.caption ?? "", ...(notes.length ? notes : [plainText(scene, narration(scene))])].filter(Boolean)
    : [];
  for (const line of paragraphs.flatMap((paragraph) => wrap(paragraph, width - 4 * MARGIN).slice(0, 12))) {
    height += FONT_SIZE * 1.5;
    add(svg, "text", { x: 2 * MARGIN, y: height - 6, fill: color, "font-size": FONT_SIZE }).textContent = asXml(line);
  }
  height += MARGIN;
  set(background, { width, height });
  set(svg, { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": fontFamily });
  background.before(
    Object.assign(document.createElementNS(SVG, "title"), { textContent: asXml(paragraphs.at(-1) ?? "") }),
  );
  return new XMLSerializer().serializeToString(svg);
}
