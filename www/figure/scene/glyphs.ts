// Nodes, labels and tags, drawn the same in every picture.

import type { NodeInfo } from "../engine/types.js";
import { classes } from "../support/classes.js";
import { clamp } from "../support/numbers.js";
import { type Radii, round, type Spot, textWidth } from "./geometry.js";
import { shortLabel } from "./labels.js";
import type { Stage } from "./scene.js";
import { box, group, type Shape, type Style, type TextStyle, text } from "./shapes.js";
import type { State } from "./state.js";
import { type Theme, tintOf } from "./theme.js";

export const SEMIBOLD = 600;
export const BOLD = 700;
/** What is kept free round a node, for the ring that an author may give it. */
export const RING_ROOM = 7;

export const plainType = (theme: Theme): TextStyle => ({ fill: theme.ink, size: 13 });
export const smallType = (theme: Theme): TextStyle => ({ role: "small", fill: theme.muted, size: 11 });
export const hintType = (theme: Theme): TextStyle => ({ role: "hint", fill: theme.muted, size: 12 });
/** What is said on a picture. Chinese has no italics. */
export const calloutType = ({ lang }: State, fill: string): TextStyle => ({
  role: "callout",
  fill,
  size: 14,
  isItalic: lang === "en",
});
export const strongType = (theme: Theme): TextStyle => ({
  role: "small strong",
  fill: theme.accent,
  size: 11,
  weight: BOLD,
});

const fontFor = (radius: number): number => clamp(radius * 0.9, 11, 24);

/** Radii that hold every one of these nodes' labels. A long label stretches a node into a pill. */
export function radiiFor(state: State, nodes: number[], radius: number): Radii {
  const widest = Math.max(0, ...nodes.map((node) => textWidth(shortLabel(state, node), fontFor(radius))));
  // Labels are bold, in a type that may be the page's. The smallest nodes get no slack for that, since they must fit.
  const slack = radius > 12 ? Math.max(3, widest / 14) : 3;
  return [Math.max(radius, widest / 2 + slack), radius];
}

export interface TagStyle {
  role: string;
  plate?: Style;
  /** Round by default. */
  corner?: number;
  type?: Partial<TextStyle>;
}

export const foldTag: TagStyle = { role: "fold", plate: { dash: [2, 3] } };
export const litTag = (theme: Theme): TagStyle => ({ role: "lit", plate: { fill: theme.glow, stroke: theme.accent } });

export const tagRadii = (content: string): Radii => [Math.max(8, textWidth(content, 11) / 2 + 3), 8];

/** A short text on a plate of its own, legible over lines. */
export function tag(theme: Theme, spot: Spot, content: string, style?: TagStyle): Shape {
  return group(
    [
      box(spot, tagRadii(content), { fill: theme.panel, stroke: theme.edge, ...style?.plate }, style?.corner),
      text(spot, content, { fill: theme.ink, size: 11, weight: SEMIBOLD, ...style?.type }),
    ],
    { role: classes("tag", style?.role) },
  );
}

/** What a node is at this step. */
export interface NodeStatus {
  gone: boolean;
  lone: boolean;
  root: boolean;
  lit: boolean;
  passed: boolean;
  looked: boolean;
  picked: boolean;
  wrong: boolean;
  marked: boolean;
}

export function statusOf(state: State, { node, parent, root, tint, color }: NodeInfo): NodeStatus {
  const gone = root === undefined;
  return {
    gone,
    lone: !gone && !color && tint === undefined,
    root: !gone && parent === node,
    lit: state.highlight.nodes.includes(node) || (!gone && root === state.highlight.set),
    passed: state.trail.has(node),
    looked: Boolean(state.looked?.onPath.has(node)),
    picked: state.picks.has(node),
    wrong: state.wrong.nodes.includes(node),
    marked: state.marked.includes(node),
  };
}

export const roleOf = (status: NodeStatus): string =>
  (Object.keys(status) as (keyof NodeStatus)[]).filter((name) => status[name]).join(" ");

type NodeColors = Record<"fill" | "stroke" | "label", string>;

/** Black and white pieces keep their colour in either theme. Other nodes take their set's tint. */
export function colorsOf(theme: Theme, { color, tint }: Partial<NodeInfo>): NodeColors {
  if (color === "black") return { fill: "#22252e", stroke: theme.blackRim, label: "#ffffff" };
  if (color === "white") return { fill: "#ffffff", stroke: "#3a3e4a", label: "#1d2130" };
  if (tint === undefined) return { fill: theme.panel, stroke: theme.edge, label: theme.muted };
  return { fill: tintOf(theme, tint), stroke: theme.edge, label: theme.ink };
}

/** An author's mark is the boldest ring that a node can have, so it does not rely on its colour. */
export const markStyle = (theme: Theme): Style => ({ role: "mark", stroke: theme.good, strokeWidth: 3.5 });

export interface NodeLook {
  isLabelled?: boolean;
  /** Whether a root has its heavier outline. */
  showsRoot?: boolean;
  /** Whether it is lit, if not as in the forest. */
  isLit?: boolean;
  /** The glyphs that were drawn last. One that has not changed is given again, and a painter then skips it. */
  drawn?: Map<number, { key: string; glyph: Shape }>;
}

/** A node has one outline, which is heavier on a root. It is filled when it is lit, unless it is a stone, whose colour matters. */
function bodyOf(theme: Theme, info: NodeInfo, status: NodeStatus, isRoot: boolean): { style: Style; label: string } {
  const { fill, stroke, label } = colorsOf(theme, info);
  const strong = status.picked ? theme.ink : status.lit ? theme.accent : undefined;
  const style: Style = { role: "body", fill, stroke };
  if (strong)
    Object.assign(style, info.color ? { stroke: strong, strokeWidth: 4.5 } : { fill: strong, stroke: strong });
  if (isRoot && !(strong && info.color))
    Object.assign(style, { stroke: info.color ? theme.pointer : theme.ink, strokeWidth: info.color ? 4 : 2.6 });
  if (status.looked && !strong)
    Object.assign(style, { stroke: theme.ink, strokeWidth: 2.6, dash: isRoot ? undefined : [5, 5] });
  if (status.wrong) Object.assign(style, { stroke: theme.one, strokeWidth: 4.5, dash: [0.1, 7] });
  return { style, label: !strong || info.color ? label : status.picked ? theme.panel : theme.onAccent };
}

export function nodeGlyph(
  { state, theme }: Stage,
  info: NodeInfo,
  spot: Spot,
  [x, y]: Radii,
  { isLabelled = true, showsRoot = true, isLit, drawn }: NodeLook = {},
): Shape {
  const status = statusOf(state, info);
  status.lit = isLit ?? status.lit;
  const { style, label } = bodyOf(theme, info, status, showsRoot && info.parent === info.node && info.size > 1);
  const name = isLabelled ? shortLabel(state, info.node) : "";
  const role = `node ${roleOf(status)}`;
  const key = drawn && `${spot} ${x} ${y} ${role} ${style.fill} ${style.stroke} ${style.strokeWidth} ${label} ${name}`;
  const known = drawn?.get(info.node);
  if (known && known.key === key) return known.glyph;
  // A stone cannot stretch round a long number, so the number shrinks.
  const size = round(clamp((2 * x - 6) / textWidth(name, 1), 11, fontFor(y)));
  const reach = Math.min(3, y / 3) + 2.5;
  const glyph = group(
    [
      status.marked && box([0, 0], [x + reach, y + reach], markStyle(theme)),
      box([0, 0], [x, y], style),
      isLabelled && text([0, 0], name, { fill: label, size, weight: SEMIBOLD }),
    ],
    { role, origin: spot, data: status.gone ? undefined : { node: info.node } },
  );
  if (key) drawn?.set(info.node, { key, glyph });
  return glyph;
}
