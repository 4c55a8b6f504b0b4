// What scenes are made of. A shape carries its own colours, so that every painter draws it alike.

import type { Pixels } from "../engine/inspector.js";
import type { Radii, Size, Spot } from "./geometry.js";

export interface Style {
  /** What the shape stands for, as words that the live picture uses for class names. It has no effect on looks. */
  role?: string;
  fill?: string;
  fillOpacity?: number;
  stroke?: string;
  strokeWidth?: number;
  strokeOpacity?: number;
  dash?: [on: number, off: number];
  /** Lines have round ends unless this is set. */
  hasFlatEnds?: boolean;
  opacity?: number;
}

export interface TextStyle {
  role?: string;
  fill: string;
  size: number;
  weight?: number;
  /** In place of the drawing's. */
  font?: string;
  /** Text is centred on its spot unless this is set. */
  anchor?: "start" | "end";
  isStruck?: boolean;
  isItalic?: boolean;
  /** The same text in pieces, each with its own colour. Only for text that is anchored at its start. */
  spans?: { text: string; fill: string }[];
}

export interface GroupOptions {
  role?: string;
  /** Where the children's origin lies. */
  origin?: Spot;
  /** How many times larger they are drawn. Not for a group that is also clipped. */
  scale?: number;
  /** The size that they are cut off at. */
  clip?: Size;
  opacity?: number;
  /** Numbers that say what was clicked, such as a node's index. */
  data?: Record<string, number>;
}

export type Shape =
  | ({ kind: "box"; centre: Spot; radii: Radii; corner: number } & Style)
  | ({ kind: "path"; path: string } & Style)
  | ({ kind: "text"; spot: Spot; text: string } & TextStyle)
  | ({ kind: "group"; children: Shape[] } & GroupOptions)
  | Fade
  | Raster;

/** A rectangle that goes from clear to a solid colour. */
export interface Fade {
  kind: "fade";
  corner: Spot;
  size: Size;
  toward: "right" | "bottom";
  color: string;
}

/** How far along a fade its colour becomes solid. */
export const FADE_END = 0.9;

/** RGBA pixels, stretched without smoothing. */
export interface Raster {
  kind: "raster";
  corner: Spot;
  size: Size;
  image: Pixels;
  background: string | undefined;
}

/** Nested lists with gaps, which are easy to build. */
export type Shapes = Shape | false | undefined | Shapes[];

/** A whole picture that stands alone. */
export interface Drawing {
  size: Size;
  title: string;
  font: string;
  shapes: Shape[];
}

export function flatten(shapes: Shapes, into: Shape[] = []): Shape[] {
  if (Array.isArray(shapes)) for (const part of shapes) flatten(part, into);
  else if (shapes) into.push(shapes);
  return into;
}

/** By default the corners are as round as they can be, which makes a circle or a pill. */
export function box(centre: Spot, radii: Radii, style: Style, corner = radii[1]): Shape {
  return { kind: "box", centre, radii, corner, ...style };
}

/** `data` is SVG path data. */
export function path(data: string, style: Style): Shape | undefined {
  return data ? { kind: "path", path: data, ...style } : undefined;
}

export function text(spot: Spot, content: string | number, style: TextStyle): Shape {
  return { kind: "text", spot, text: `${content}`, ...style };
}

export function group(children: Shapes, options: GroupOptions = {}): Shape {
  return { kind: "group", children: flatten(children), ...options };
}
