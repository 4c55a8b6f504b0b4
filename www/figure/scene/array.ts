import type { NodeInfo, Step } from "../engine/types.js";
import { classes } from "../support/classes.js";
import { clamp, sequence } from "../support/numbers.js";
import { hasSwung } from "./arrows.js";
import { type Spot, textWidth } from "./geometry.js";
import {
  BOLD,
  colorsOf,
  markStyle,
  type NodeStatus,
  plainType,
  radiiFor,
  roleOf,
  smallType,
  statusOf,
  strongType,
} from "./glyphs.js";
import { movesPointer } from "./highlight.js";
import { shortened, shortLabel, withLabelsWithin } from "./labels.js";
import { type Scene, type Stage, stillScene } from "./scene.js";
import { box, group, type Shape, type Shapes, type Style, type TextStyle, text } from "./shapes.js";
import type { ArrayRow, ArrayText, State } from "./state.js";
import type { Theme } from "./theme.js";
import { usedNodes } from "./unused.js";

const HEADINGS = 58;
const INDEX_Y = 9;
const PARENT_Y = 30;
/** Where the rows under the parents start. */
const ROWS_TOP = 45;

/** The node whose cell of the parent array a step writes. */
const writtenBy = (step: Step | undefined): number | undefined =>
  step?.kind === "rewrite" || step?.kind === "link" || step?.kind === "relabel" || step?.kind === "assign"
    ? step.node
    : step?.kind === "slip" && movesPointer(step)
      ? step.a
      : undefined;

function keptRows({ run, words, facts, presentation, lang, steps, highlight, terms }: State): ArrayRow[] {
  const atRoots = (field: "rank" | "size" | "carried") => (info: NodeInfo) =>
    info.root === info.node ? info[field] : undefined;
  const { carries } = presentation.words[lang];
  const moved = steps.map(writtenBy);
  const { link } = run.strategy;
  const nameOf = (array: "rank" | "size"): string => (terms.book ? terms.names[array] : words[array]);
  // Quick-find keeps no sizes, and negative roots hold them already.
  const hasSizes = link !== "quick-find" && !terms.hasNegativeRoots;
  const ranked = steps.map((step) => step.kind === "rank" && step.node);
  const grown = steps.map((step) => step.kind === "link" && step.to);
  const counted = highlight.carried?.map(({ node }) => node) ?? [];
  const rows: ArrayRow[] = [];
  if (link === "rank") rows.push({ name: nameOf("rank"), valueOf: atRoots("rank"), written: ranked });
  else if (hasSizes) rows.push({ name: nameOf("size"), valueOf: atRoots("size"), written: grown });
  if (facts.hasOffsets) rows.push({ name: words.rows.offset, valueOf: ({ offset }) => offset, written: moved });
  if (carries) rows.push({ name: carries, valueOf: atRoots("carried"), written: counted });
  return rows;
}

const isUnused = ({ presentation, lang }: State, { root }: NodeInfo): boolean =>
  root === undefined && Boolean(presentation.words[lang].absent);

/** The arrays that Rootward keeps for a game, as the book writes them. */
export const KEPT_ARRAYS: ArrayText = {
  name: ({ terms, words }) => (terms.names.parent === "parent" && !terms.book ? words.rows.parent : terms.names.parent),
  cell(state, info) {
    if (isUnused(state, info)) return "·";
    return state.terms.hasNegativeRoots && info.root === info.node ? `−${info.size}` : shortLabel(state, info.parent);
  },
  rows: keptRows,
};

const heightOf = ({ isBoxed }: ArrayRow): number => (isBoxed ? 24 : 16);

/** The middle of the row with this index, or for one past the last the picture's end. */
const middleOf = (rows: ArrayRow[], index: number): number =>
  rows.slice(0, index).reduce((y, row) => y + heightOf(row), ROWS_TOP + (rows[index] ? heightOf(rows[index]) / 2 : 0));

export function arrayHeight(state: State): number {
  const rows = state.presentation.array.rows(state);
  return middleOf(rows, rows.length);
}

/** The cells after the last node that is used are left out. */
export const cellCount = (state: State): number => (usedNodes(state)?.at(-1) ?? state.facts.nodes - 1) + 1;

/** The stretch of the array that is in view. */
export interface ArrayWindow {
  first: number;
  count: number;
  cellWidth: number;
}

/** Names are as long as leaves this many cells in view. */
const LEAST_CELLS = 5;

const labelled = (state: State, width: number): State =>
  withLabelsWithin(state, (width - HEADINGS) / Math.min(state.facts.nodes, LEAST_CELLS) - 20);

/** A window that starts at `first` if it can, and moves only to bring `wanted` into view. */
export function arrayWindow(state: State, width: number, first: number, wanted?: number): ArrayWindow {
  const nodes = cellCount(state);
  const room = width - HEADINGS;
  const sample = [...sequence(0, Math.min(nodes, 40) - 1), ...sequence(Math.max(0, nodes - 3), nodes - 1)];
  const least = Math.max(
    state.presentation.array.rows(state).some(({ isBoxed }) => isBoxed) ? 46 : 32,
    2 * radiiFor(labelled(state, width), sample, 14)[0] + 6,
    state.terms.hasNegativeRoots ? textWidth(`−${nodes}`, 13) + 8 : 0,
  );
  const count = clamp(Math.floor(room / least), 1, Math.max(nodes, 1));
  const start = wanted !== undefined && (wanted < first || wanted >= first + count) ? wanted - (count >> 1) : first;
  return {
    first: clamp(start, 0, Math.max(0, Math.min(state.focus.created, nodes) - count)),
    count,
    cellWidth: Math.min(room / count, 2 * least + 60),
  };
}

function outline(theme: Theme, { gone, lone, root, lit, looked, picked, marked }: NodeStatus): Style {
  const isRinged = root && !lone;
  return {
    stroke: isRinged ? theme.ink : theme.border,
    ...(gone && { dash: [2, 3] }),
    ...(lit && { stroke: theme.accent, strokeWidth: 2 }),
    ...(marked && { ...markStyle(theme), role: "body" }),
    ...(looked && { stroke: theme.ink, strokeWidth: 2, dash: [4, 3] }),
    ...(picked && !(root && (lit || looked)) && { stroke: theme.ink, strokeWidth: 4 }),
  };
}

/** A value, and before it the old one struck through, if there is room for that. */
function changed(theme: Theme, [x, y]: Spot, width: number, old: string, label: string, type: TextStyle): Shapes {
  const oldWidth = textWidth(old, 12);
  const newWidth = textWidth(label, 13);
  const showsOld = old !== "" && old !== label && oldWidth + newWidth + 10 < width;
  return [
    showsOld && text([x - newWidth / 2 - 2, y], old, { fill: theme.ink, size: 12, isStruck: true }),
    text([x + (showsOld ? oldWidth / 2 + 2 : 0), y], label, type),
  ];
}

function rowCell(theme: Theme, row: ArrayRow, info: NodeInfo, spot: Spot, width: number): Shapes {
  const value = row.valueOf(info);
  if (value === undefined) return undefined;
  const isWritten = row.written.includes(info.node);
  const style = isWritten ? strongType(theme) : smallType(theme);
  if (!row.isBoxed) return text(spot, value, { ...style, role: `value ${style.role}` });
  const isStale = row.isAtRoots && info.parent !== info.node && !isWritten;
  const type = { ...plainType(theme), role: "value", fill: isStale ? theme.muted : theme.ink };
  const plate = isWritten
    ? { fill: theme.glow, stroke: theme.accent, strokeWidth: 2 }
    : { fill: theme.panel, stroke: theme.border };
  const label = shortened(`${value}`, Math.floor(width / 8.5));
  return [
    box(spot, [width / 2 - 1.5, 10.5], { ...plate, dash: isStale ? [2, 3] : undefined }, 6),
    changed(theme, spot, width, (isWritten && row.before) || "", label, type),
  ];
}

function cell({ state, theme }: Stage, info: NodeInfo, rows: ArrayRow[], x: number, width: number): Shape {
  const status = statusOf(state, info);
  const step = state.steps.find((each) => writtenBy(each) === info.node);
  const isSwung = state.moment !== undefined && hasSwung(state, info);
  const isWritten = step !== undefined || isSwung;
  const label = state.presentation.array.cell(state, info);
  const asRoot = state.terms.hasNegativeRoots || step?.kind === "slip" ? undefined : info.node;
  const before = isSwung ? info.settledParent : step && "from" in step ? step.from : asRoot;
  const held = step === state.step && !isSwung ? state.presentation.array.before?.(state) : undefined;
  const old = !isWritten || before === undefined ? "" : held ? shortened(held) : shortLabel(state, before);
  const colors = status.gone ? { fill: theme.panel, label: theme.muted } : colorsOf(theme, info);
  const { fill, label: ink } = isWritten ? { fill: theme.glow, label: theme.ink } : colors;
  const type = {
    ...plainType(theme),
    fill: ink,
    weight: status.root ? undefined : BOLD,
    isStruck: status.gone && !isUnused(state, info),
  };
  return group(
    [
      text([x, INDEX_Y], shortLabel(state, info.node), smallType(theme)),
      box([x, PARENT_Y], [width / 2 - 1.5, 12.5], { role: "body", fill, ...outline(theme, status) }, 6),
      changed(theme, [x, PARENT_Y], width, old, label, type),
      rows.map((row, index) => rowCell(theme, row, info, [x, middleOf(rows, index)], width)),
    ],
    { role: classes("cell", roleOf(status), isWritten && "written"), data: { node: info.node, parent: info.parent } },
  );
}

export function arrayScene(given: Stage, { first, count, cellWidth }: ArrayWindow): Scene {
  const stage = { ...given, state: withLabelsWithin(given.state, cellWidth - 14) };
  const { forest, words, presentation } = stage.state;
  const rows = presentation.array.rows(stage.state);
  const heading = (y: number, name: string): Shape =>
    text([6, y], name, { ...smallType(stage.theme), anchor: "start" });
  const infos = forest.describe(sequence(first, first + count - 1));
  return stillScene([
    heading(INDEX_Y, words.rows.node),
    heading(PARENT_Y, presentation.array.name(stage.state)),
    rows.map(({ name }, index) => heading(middleOf(rows, index), name)),
    infos.map((info, index) => cell(stage, info, rows, HEADINGS + (index + 0.5) * cellWidth, cellWidth)),
  ]);
}
