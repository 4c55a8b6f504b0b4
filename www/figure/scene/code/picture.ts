// The listing as shapes, for exports. In the page it is text, in `panels/code/code-panel.ts`.

import { clamp } from "../../support/numbers.js";
import { round, type Size } from "../geometry.js";
import { shortened } from "../labels.js";
import type { Stage } from "../scene.js";
import { box, path, type Shapes, text } from "../shapes.js";
import { MONO } from "../theme.js";
import type { Line } from "./line.js";
import { listing } from "./listing.js";
import { tokensOf } from "./syntax.js";
import { writtenValue } from "./variables.js";

const LEAST_SIZE = 11;
const FONT_SIZE = 13;
const PADDING = 10;
const INDENT = 2;
/** In units of the font size. */
const CHARACTER_WIDTH = 0.605;
const LINE_HEIGHT = 1.45;
/** In characters: the widest listing, the narrowest rest of a line beside its indent, and the most of one line. */
const MOST_COLUMNS = 72;
const LEAST_COLUMNS = 24;
const LONGEST_LINE = 160;

/** Where a window of so many rows starts: at the running line's function, if the line is then in view. */
function firstRow(lines: (Line | undefined)[], rows: number): number {
  const running = lines.findLastIndex((line) => line?.isRunning);
  const focus = running < 0 ? lines.findIndex((line) => line?.isChanged) : running;
  if (focus < rows - 1) return 0;
  return Math.min(Math.max(lines.lastIndexOf(undefined, focus) + 1, focus + 2 - rows), lines.length - rows);
}

/** A line that is too long goes on under itself, further in. */
function wrapped(line: Line, columns: number): Line[] {
  if (INDENT * line.depth + line.source.length <= columns) return [line];
  const depth = clamp((columns - LEAST_COLUMNS) / INDENT, 0, line.depth);
  const most = Math.floor(columns - INDENT * (depth + 2));
  const parts = shortened(line.source, LONGEST_LINE).match(new RegExp(`.{1,${most}}(?: |$)|.{${most}}`, "gu")) ?? [];
  return parts.map((part, index) => ({
    ...line,
    source: part.trim(),
    depth: index ? depth + 2 : depth,
    number: index ? undefined : line.number,
  }));
}

/** The type shrinks a little to fit, and then long lines wrap. A long listing scrolls. The size is the same at every step. */
export function listingPicture({ state, size: room, theme }: Stage): { shapes: Shapes; size: Size } {
  const functions = listing(state);
  const lastNumber = functions.at(-1)?.at(-1)?.number;
  const gutter = lastNumber ? `${lastNumber}`.length + 1 : 0;
  const lengths = functions.flat().map(({ depth, source }) => INDENT * depth + source.length);
  const longest = Math.min(gutter + Math.max(LEAST_COLUMNS, ...lengths), MOST_COLUMNS);
  const ems = (room[0] - 2 * PADDING) / CHARACTER_WIDTH;
  const size = clamp(Math.floor((10 * ems) / longest) / 10, LEAST_SIZE, FONT_SIZE);
  const columns = Math.min(longest, Math.floor(ems / size));
  const lines = functions
    .flatMap((each) => [undefined, ...each.flatMap((line) => wrapped(line, columns - gutter))])
    .slice(1);
  const pitch = LINE_HEIGHT * size;
  const rows = Math.min(lines.length, Math.floor((room[1] - 2 * PADDING) / pitch) - 1);
  const first = firstRow(lines, rows);
  const bottom = PADDING + rows * pitch;
  const width = Math.ceil(columns * CHARACTER_WIDTH * size) + 2 * PADDING;
  const height = Math.ceil(bottom + pitch + PADDING);

  const type = { fill: theme.ink, size, font: MONO, anchor: "start" } as const;
  const draw = ({ source, depth, number, isRunning, isCalling, isChanged }: Line, top: number): Shapes => {
    const left = PADDING + (gutter + INDENT * depth) * CHARACTER_WIDTH * size;
    const middle = top + pitch / 2;
    // Colours would not read on the glow.
    const spans = isRunning
      ? undefined
      : tokensOf(source, state.code).map(({ text, color }) => ({ text, fill: theme[color] }));
    return [
      isRunning && box([width / 2, middle], [width / 2 - 1, pitch / 2], { fill: theme.glow }, 0),
      isChanged &&
        path(`M${left} ${top + pitch - 1}h${source.length * CHARACTER_WIDTH * size}`, {
          stroke: theme.one,
          strokeWidth: 2,
        }),
      number !== undefined && text([PADDING, middle], number, { ...type, fill: isRunning ? theme.ink : theme.muted }),
      text([left, middle], source, { ...type, weight: isCalling ? 700 : undefined, spans }),
    ];
  };
  const values = state.presentation.code
    .variables(state)
    .map(([name, value]) => `${name} = ${writtenValue(state, value)}`);
  return {
    size: [width, height],
    shapes: [
      box([width / 2, height / 2], [width / 2 - 1, height / 2 - 1], { stroke: theme.border }, 8),
      lines.slice(first, first + rows).map((line, row) => line && draw(line, PADDING + row * pitch)),
      path(`M1 ${round(bottom + 3)}H${width - 1}`, { stroke: theme.border }),
      values.length > 0 &&
        text([PADDING, bottom + (pitch + PADDING) / 2], shortened(values.join(", "), columns), {
          ...type,
          fill: theme.muted,
        }),
    ],
  };
}
