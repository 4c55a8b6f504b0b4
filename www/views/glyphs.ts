import { nothing, svg } from "lit-html";
import type { NodeInfo } from "../engine/inspector.js";
import type { Motion, Spot } from "./motion.js";
import type { Scene } from "./scene.js";

const TINTS = 8;

/** Half a node's width and height. Long labels stretch it into a pill. */
export type Radii = [x: number, y: number];

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));
export const round = (value: number): number => Math.round(value * 10) / 10;
export const at = ([x, y]: Spot): string => `${round(x)} ${round(y)}`;
export const between = (a: Spot, b: Spot, share = 0.5): Spot => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];
export const distance = (a: Spot, b: Spot): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const sequence = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** An estimate, which spares a layout. Chinese characters are square. */
export function textWidth(text: string, fontSize: number): number {
  return [...text].reduce((width, character) => width + (character > "\u2e7f" ? 1 : 0.65), 0) * fontSize;
}

export function shortLabel({ inspector }: Scene, node: number): string {
  const characters = [...inspector.label(node)];
  return characters.length > 10 ? `${characters.slice(0, 9).join("")}…` : characters.join("");
}

const fontFor = (radius: number): number => clamp(radius * 0.9, 10.5, 18);

/** Radii that hold every one of these nodes' labels. */
export function radiiFor(scene: Scene, nodes: number[], radius: number): Radii {
  const widest = Math.max(0, ...nodes.map((node) => textWidth(shortLabel(scene, node), fontFor(radius))));
  return [Math.max(radius, widest / 2 + 3), radius];
}

export function text([x, y]: Spot, content: string | number, className = ""): unknown {
  return svg`<text class=${className} x=${round(x)} y=${round(y)}>${content}</text>`;
}

export function box([x, y]: Spot, [width, height]: Radii, className: string, corner = height): unknown {
  return svg`<rect class=${className} x=${round(x - width)} y=${round(y - height)} width=${round(2 * width)} height=${round(2 * height)} rx=${round(corner)}></rect>`;
}

export function path(shape: string, className: string, width?: number): unknown {
  return shape
    ? svg`<path class=${className} d=${shape} stroke-width=${width ? round(width) : nothing}></path>`
    : nothing;
}

/** A short text on a plate of its own, legible over lines. */
export function tag(spot: Spot, content: string, className = ""): unknown {
  return svg`<g class="tag ${className}">${box(spot, [Math.max(8, textWidth(content, 11) / 2 + 4), 8], "")}${text(spot, content)}</g>`;
}

/** The classes that colour a node, the same in every panel. */
export function nodeClasses(scene: Scene, { node, parent, root, tint, color }: NodeInfo): string {
  return classes(
    root < 0 ? "gone" : (color ?? (tint < 0 ? "lone" : `tint-${tint % TINTS}`)),
    parent === node && root >= 0 && "root",
    (scene.lit.includes(node) || root === scene.doomed) && "lit",
    scene.trail.has(node) && "passed",
    scene.looked?.onPath.has(node) && "looked",
    scene.picks.has(node) && "picked",
  );
}

export function nodeGlyph(scene: Scene, info: NodeInfo, spot: Spot, [x, y]: Radii, labelled = true): unknown {
  const className = nodeClasses(scene, info);
  const ring = (gap: number, name: string): unknown => box([0, 0], [x + gap, y + gap], name);
  const gap = Math.min(3, y / 3);
  return svg`<g class="node ${className}" data-node=${info.node} transform="translate(${at(spot)})" font-size=${round(fontFor(y))}>${
    /lit|looked|picked/.test(className) ? ring(gap + 4, "halo") : nothing
  }${info.parent === info.node && info.size > 1 ? ring(gap, "ring") : nothing}${ring(0, "body")}${
    labelled ? text([0, 0], shortLabel(scene, info.node)) : nothing
  }</g>`;
}

export interface Arrow {
  line: string;
  head: string;
  middle: Spot;
}

/** A curve from one node's rim to another's. `bend` is how far its middle strays to the right of its way. */
export function arrow(from: Spot, to: Spot, bend: number, [x, y]: Radii, clearance = 0): Arrow | undefined {
  const [length, middle] = [distance(from, to), between(from, to)];
  const control: Spot = [
    middle[0] - (2 * bend * (to[1] - from[1])) / length,
    middle[1] + (2 * bend * (to[0] - from[0])) / length,
  ];
  const rim = (centre: Spot, extra: number): Spot => {
    const [dx, dy] = [control[0] - centre[0], control[1] - centre[1]];
    return between(centre, control, 1 / Math.hypot(dx / (x + extra), dy / (y + extra)));
  };
  if (!(length > 2 * y + clearance)) return undefined;
  const size = clamp(y / 2, 4.5, 8);
  const [start, tip, neck] = [rim(from, 0), rim(to, clearance), rim(to, clearance + size)];
  const [wingX, wingY] = [(tip[1] - neck[1]) * 0.48, (neck[0] - tip[0]) * 0.48];
  return {
    line: `M${at(start)}Q${at(bend ? control : between(start, neck))} ${at(neck)}`,
    head: `M${at(tip)}L${at([neck[0] + wingX, neck[1] + wingY])} ${at([neck[0] - wingX, neck[1] - wingY])}Z`,
    middle: between(between(start, neck), control),
  };
}

export function arrowGlyph(shape: Arrow | undefined, className: string, info?: NodeInfo): unknown {
  if (!shape) return nothing;
  return svg`<g class="arrow ${className}" data-from=${info?.node ?? nothing} data-to=${info?.parent ?? nothing}><path class="line" d=${shape.line}></path><path class="head" d=${shape.head}></path></g>`;
}

export function pointerClasses(scene: Scene, { node, parent, settledParent }: NodeInfo): string {
  return classes(
    "pointer",
    node === scene.pointer ? "lit" : (scene.trail.has(node) || parent !== settledParent) && "passed",
    scene.looked?.onPath.has(node) && "looked",
  );
}

/** Where the finds stand. The first rides on a node's left shoulder and the second on its right, so both show at one root. */
export function markerGlyphs(
  scene: Scene,
  motion: Motion,
  spotOf: (node: number) => Spot | undefined,
  [x, y]: Radii,
  toScreen = (spot: Spot) => spot,
): unknown[] {
  const { markers, opening } = scene.focus;
  const isPair = !scene.presentation.hasManyFinds && !(opening?.kind === "ask" && opening.operation === "find");
  const isSettled = scene.isMoveDone && !scene.loop && /link|rank|take|ahead/.test(scene.step?.kind ?? "");
  return markers.map(({ start, at: node, order, active }) => {
    // While pointers are rewritten, the find is at the node whose pointer it is.
    const spot = spotOf(active && scene.step?.kind === "rewrite" ? scene.step.node : node);
    if (!spot || isSettled || !(isPair || active)) return nothing;
    const [left, top] = toScreen(motion.spot(`find${scene.move} ${order}`, spot, spotOf(start)));
    const side = isPair && order ? 1 : -1;
    return tag([left + side * (x + 6), top - y * 0.7], isPair ? "ab".charAt(order) : "x", "marker");
  });
}
