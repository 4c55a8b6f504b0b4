// Nodes, labels and tags, drawn the same in every picture.

import type { NodeInfo } from "../engine/types.js";
import { classes } from "../support/classes.js";
import { clamp } from "../support/numbers.js";
import { remembered } from "../support/remembered.js";
import { type Radii, round, type Spot, textWidth } from "./geometry.js";
import type { Stage } from "./scene.js";
import { box, group, type Shape, type Style, type TextStyle, text } from "./shapes.js";
import type { State } from "./state.js";
import { type Theme, tintOf } from "./theme.js";

const LONGEST_LABEL = 10;
export const SEMIBOLD = 600;
export const BOLD = 700;
/** How far a halo reaches past its node. */
export const HALO = 7;

export const plainType = (theme: Theme): TextStyle => ({ fill: theme.ink, size: 13 });
export const smallType = (theme: Theme): TextStyle => ({ role: "small", fill: theme.muted, size: 11 });
export const hintType = (theme: Theme): TextStyle => ({ role: "hint", fill: theme.muted, size: 12 });
export const strongType = (theme: Theme): TextStyle => ({
  role: "small strong",
  fill: theme.accent,
  size: 11,
  weight: BOLD,
});

/** A layout measures the same labels at many sizes, and each would be a call to the engine. */
const shortLabels = remembered((_: State) => new Map<number, string>());

export function shortLabel(state: State, node: number): string {
  const known = shortLabels(state);
  const label = known.get(node) ?? state.names.label(node, LONGEST_LABEL);
  known.set(node, label);
  return label;
}

export function shortened(text: string, most = LONGEST_LABEL): string {
  const characters = [...text.slice(0, 2 * most + 2)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

const fontFor = (radius: number): number => clamp(radius * 0.9, 11, 24);

/** Radii that hold every one of these nodes' labels. A long label stretches a node into a pill. */
export function radiiFor(state: State, nodes: number[], radius: number): Radii {
  const widest = Math.max(0, ...nodes.map((node) => textWidth(shortLabel(state, node), fontFor(radius))));
  return [Math.max(radius, widest / 2 + 3), radius];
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

const isWrong = ({ wrong }: State, node: number): boolean => wrong.nodes.includes(node);

const isLit = ({ highlight: { nodes, roots, set } }: State, node: number, root: number | undefined): boolean =>
  nodes.includes(node) || Boolean(roots?.includes(node)) || (root !== undefined && root === set);

export function statusOf(state: State, { node, parent, root, tint, color }: NodeInfo): NodeStatus {
  const gone = root === undefined;
  return {
    gone,
    lone: !gone && !color && tint === undefined,
    root: !gone && parent === node,
    lit: isLit(state, node, root),
    passed: state.trail.has(node),
    looked: Boolean(state.looked?.onPath.has(node)),
    picked: state.picks.has(node),
    wrong: isWrong(state, node),
    marked: state.marked.includes(node),
  };
}

export function hasHalo(state: State, node: number, root: number | undefined): boolean {
  const { looked, picks, marked } = state;
  const isChosen = Boolean(looked?.onPath.has(node)) || picks.has(node) || marked.includes(node);
  return isLit(state, node, root) || isWrong(state, node) || isChosen;
}

export const roleOf = (status: NodeStatus): string =>
  classes(...Object.entries(status).map(([name, holds]) => holds && name));

export interface NodeColors {
  fill: string;
  stroke: string;
  label: string;
}

/** Black and white pieces keep their colour in either theme. Other nodes take their set's tint. */
export function colorsOf(theme: Theme, { color, tint }: Partial<NodeInfo>): NodeColors {
  if (color === "black") return { fill: "#22252e", stroke: theme.blackRim, label: "#ffffff" };
  if (color === "white") return { fill: "#ffffff", stroke: "#3a3e4a", label: "#1d2130" };
  return { fill: tint === undefined ? theme.panel : tintOf(theme, tint), stroke: theme.edge, label: theme.ink };
}

/** An author's mark is the boldest ring that a node can have, so it does not rely on its colour. */
export const markStyle = (theme: Theme): Style => ({ role: "mark", stroke: theme.good, strokeWidth: 3.5 });

function haloStyle(theme: Theme, { lit, looked, picked, wrong }: NodeStatus): Style {
  return {
    role: "halo",
    ...(lit && { fill: theme.glow, stroke: theme.accent, strokeWidth: 1.25 }),
    ...(wrong && { fill: theme.one, fillOpacity: 0.25, stroke: theme.one, strokeWidth: 2, dash: [1, 4] }),
    ...(looked && { stroke: theme.two, strokeWidth: 2, dash: [4, 4] }),
    ...(picked && { fill: theme.pointer }),
  };
}

export interface NodeLook {
  isLabelled?: boolean;
  /** Whether a root has its ring. */
  ringsRoot?: boolean;
  /** How much of the step's glow shows, from 0 to 1. */
  glow?: number;
}

export function nodeGlyph(
  { state, theme }: Stage,
  info: NodeInfo,
  spot: Spot,
  [x, y]: Radii,
  { isLabelled = true, ringsRoot = true, glow = 1 }: NodeLook = {},
): Shape {
  const status = statusOf(state, info);
  const { fill, stroke, label } = colorsOf(theme, info);
  const ring = (gap: number, style: Style): Shape => box([0, 0], [x + gap, y + gap], style);
  const gap = Math.min(3, y / 3);
  const isRinged = ringsRoot && info.parent === info.node && info.size > 1;
  const name = isLabelled ? shortLabel(state, info.node) : "";
  // A stone cannot stretch round a long number, so the number shrinks.
  const size = round(clamp((2 * x - 6) / textWidth(name, 1), 11, fontFor(y)));
  const isChosen = status.looked || status.picked || status.wrong;
  const halo = {
    ...haloStyle(theme, { ...status, lit: status.lit && glow > 0 }),
    opacity: glow < 1 && !isChosen ? glow : undefined,
  };
  return group(
    [
      (isChosen || (status.lit && glow > 0)) && ring(gap + HALO - 3, halo),
      status.marked && ring(gap + 3, markStyle(theme)),
      isRinged && ring(gap, { role: "ring", fill: theme.panel, stroke: theme.pointer, strokeWidth: 2 }),
      ring(0, { role: "body", fill, stroke }),
      isLabelled && text([0, 0], name, { fill: label, size, weight: SEMIBOLD }),
    ],
    { role: `node ${roleOf(status)}`, origin: spot, data: status.gone ? undefined : { node: info.node } },
  );
}
