// How a dot's row and column become its index: the full rows above it, and then its place in its own.

import type { NodeInfo, Point } from "../../engine/types.js";
import { type Spot, textWidth } from "../../scene/geometry.js";
import { BOLD, hintType, nodeGlyph, plainType, radiiFor } from "../../scene/glyphs.js";
import type { Stage } from "../../scene/scene.js";
import { box, group, type Shapes, type Style, text } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";
import { clamp, sequence } from "../../support/numbers.js";
import { words } from "./words.js";

/** A larger board shows only its first and last rows and columns, and those of the dot. */
const MOST_DRAWN = 5;
const TOP = 22;
const BOTTOM = 50;
const LARGEST_PITCH = 50;
const GAP = 12;

const sideOf = ({ facts }: State): number => facts.extent[2];

/** The marked dot, or the move's, or else one whose row and column differ. */
function pointOf(state: State): Point {
  const node = state.marked[0] ?? state.operands[0];
  const side = sideOf(state);
  return node === undefined ? [Math.min(2, side), Math.min(3, side)] : state.inspector.latticePoint(node);
}

/** The rows or the columns to draw, with a 0 for each gap. */
function linesAround(line: number, side: number): number[] {
  if (side <= MOST_DRAWN) return sequence(1, side);
  const kept = [...new Set([1, line, side])];
  return kept.flatMap((each, index) => (each - (kept[index - 1] ?? 0) > 1 ? [0, each] : [each]));
}

const formulaOf = ([row, column]: Point, side: number): string =>
  `(${row} − 1) × ${side} + ${column} = ${(row - 1) * side + column}`;

function shapes(stage: Stage): Shapes {
  const { state, theme, size } = stage;
  const side = sideOf(state);
  const own = pointOf(state);
  const said = words[state.lang].index;
  const [rows = [], columns = []] = own.map((line) => linesAround(line, side));
  const looked = state.looked && state.inspector.latticePoint(state.looked.node);
  const [row, column] = looked && rows.includes(looked[0]) && columns.includes(looked[1]) ? looked : own;

  const rowNameWidth = Math.max(...[said.row(side), said.column].map((name) => textWidth(name, 12))) + 6;
  const down = Math.min((size[1] - TOP - BOTTOM) / rows.length, LARGEST_PITCH);
  const gaps = columns.filter((each) => !each).length;
  const amountWidth = Math.max(...[`+ ${side}`, `${side * side}`].map((amount) => textWidth(amount, 13))) + 8;
  const spare = size[0] - rowNameWidth - amountWidth - gaps * GAP;
  const pitch = Math.min(down, spare / (columns.length - gaps));
  const radii = radiiFor(state, [state.facts.nodes - 1], clamp(pitch / 2 - 8, 9, side > MOST_DRAWN ? 12 : 15));
  const across = Math.min(spare / (columns.length - gaps), Math.max(down, 2 * radii[0] + 12));
  const widthUpTo = (slot: number): number =>
    columns.slice(0, slot).reduce((sum, each) => sum + (each ? across : GAP), 0);
  const [width, height] = [widthUpTo(columns.length), rows.length * down];
  const spotOf = (rowSlot: number, slot: number): Spot => [
    (widthUpTo(slot) + widthUpTo(slot + 1)) / 2,
    (rowSlot + 0.5) * down,
  ];
  const band = (first: number, last: number, lastColumn: number, style: Style): Shapes => {
    const half = widthUpTo(lastColumn + 1) / 2;
    return box([half, ((first + last + 1) * down) / 2], [half - 1, ((last - first + 1) * down) / 2 - 1.5], style, 10);
  };
  const amount = (slot: number, content: string, fill: string): Shapes =>
    text([width + 6, spotOf(slot, 0)[1]], content, { fill, size: 13, weight: BOLD, anchor: "start" });
  const dot = (dotRow: number, dotColumn: number, spot: Spot): Shapes => {
    if (!dotRow || !dotColumn) return dotRow + dotColumn > 0 && text(spot, dotRow ? "⋯" : "⋮", hintType(theme));
    const info = state.inspector.describe([(dotRow - 1) * side + dotColumn - 1])[0] as NodeInfo;
    const highlight = { nodes: dotRow === row && dotColumn === column ? [info.node] : [] };
    const alone = { ...stage, state: { ...state, highlight, looked: undefined } };
    return nodeGlyph(alone, { ...info, tint: undefined }, spot, radii, { showsRoot: false });
  };

  const slot = rows.indexOf(row);
  const picture = [
    slot > 0 && [
      band(0, slot - 1, columns.length - 1, { fill: theme.tint3 }),
      amount((slot - 1) / 2, `${(row - 1) * side}`, theme.two),
    ],
    band(slot, slot, columns.indexOf(column), { fill: theme.glow }),
    amount(slot, `+ ${column}`, theme.accent),
    text([-6, -TOP / 2], said.column, { ...hintType(theme), anchor: "end" }),
    columns.map((each, index) => each > 0 && text([spotOf(0, index)[0], -TOP / 2], each, hintType(theme))),
    rows.map((each, index) => [
      each > 0 && text([-6, spotOf(index, 0)[1]], said.row(each), { ...hintType(theme), anchor: "end" }),
      columns.map((other, columnSlot) => dot(each, other, spotOf(index, columnSlot))),
    ]),
    text([width / 2, height + 15], said.formula, { ...plainType(theme), fill: theme.muted }),
    text([width / 2, height + 36], formulaOf([row, column], side), { fill: theme.ink, size: 15, weight: BOLD }),
  ];
  return group(picture, {
    origin: [(size[0] - width + rowNameWidth - amountWidth) / 2, (size[1] - height + TOP - BOTTOM) / 2],
  });
}

function sentence(state: State): string {
  const point = pointOf(state);
  return words[state.lang].index.sentence(...point, formulaOf(point, sideOf(state)));
}

export const indexFigure = { shapes, sentence };
