// Pictures and words on one background, cropped to what they show.

import { type Bounds, overlap } from "./board/camera.js";
import { extentOf } from "./extent.js";
import type { LegendItem } from "./game.js";
import type { Size, Spot } from "./geometry.js";
import { box, type Drawing, flatten, group, path, type Shapes, text } from "./shapes.js";
import type { Theme } from "./theme.js";
import { widthInText, wrap } from "./wrap.js";

export const GAP = 20;
const MARGIN = 14;
const PADDING = 5;
const HEADING_HEIGHT = 24;
const LEGEND_LINE = 18;
const FONT_SIZE = 16;
const LINE = 23;
const LEAST_TEXT_WIDTH = 440;
const MOST_LINES = 12;

/** One picture, as it was laid out in its room. */
export interface Pane {
  shapes: Shapes;
  room: Size;
  title?: string;
  legend?: LegendItem[];
}

/** All that is shown at one moment. The pages of an animation have the same panes. */
export interface Page {
  /** For those who cannot see it. */
  title: string;
  headline?: string;
  rows: Pane[][];
  paragraphs: string[];
}

export interface Paper {
  theme: Theme;
  font: string;
  /** The most that it may take. */
  width: number;
  /** It takes all of that width, and is cropped only from above and below. */
  fillsWidth?: boolean;
}

function linesOf(paragraph: string, width: number): string[] {
  const lines = wrap(paragraph, width, FONT_SIZE);
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

/** What does not fit beside the title goes on further lines. */
function heading({ title = "", legend = [], room }: Pane, theme: Theme): { shapes: Shapes; size: Size } {
  const write = (x: number, words: string, fill: string, weight?: number): Shapes =>
    words !== "" && text([x, 10], words, { fill, size: 13, weight, anchor: "start" });
  let x = title ? widthInText(title, 13.5) + 12 : 0;
  let [width, y] = [x, 0];
  const lines = legend.flatMap(({ key, label, value }) =>
    wrap(value === undefined ? label : `${label} ${value}`, room[0], 13).map((words) => ({ key, words })),
  );
  const items = lines.map(({ key, words }) => {
    const indent = key ? 20 : 0;
    if (x && x + indent + widthInText(words, 13) > room[0]) [x, y] = [0, y + LEGEND_LINE];
    const start = x + indent;
    const stroke = `M${x + 1} 10h13`;
    const sign = key && [
      key === "pointer" && write(x, "→", theme.pointer),
      key !== "pointer" &&
        path(stroke, { stroke: key === "player-1" ? theme.player1 : theme.player2, strokeWidth: 5, hasFlatEnds: true }),
      key === "player-2" && path(stroke, { stroke: theme.panel, strokeWidth: 1.5, hasFlatEnds: true }),
    ];
    x = start + widthInText(words, 13) + 10;
    width = Math.max(width, x);
    return group([sign, write(start, words, theme.muted)], { origin: y ? [0, y] : undefined });
  });
  return { shapes: [write(0, title, theme.ink, 600), items], size: [width, width && HEADING_HEIGHT + y] };
}

/** What one pane needs on any of the pages. */
function cropOf(versions: Pane[], theme: Theme): { extent: Bounds; size: Size; top: number } {
  const [width, height] = versions[0]?.room ?? [0, 0];
  const shapes = versions.map((pane) => pane.shapes);
  const extent = overlap(extentOf(shapes, PADDING), [0, 0, width, height]);
  const headings = versions.map((pane) => heading(pane, theme).size);
  const headingWidth = Math.max(...headings.map(([x]) => x));
  const above = Math.max(...headings.map(([, y]) => y));
  return {
    extent,
    top: above,
    size: [Math.max(extent[2] - extent[0], Math.min(headingWidth, width)), above + extent[3] - extent[1]],
  };
}

/** One drawing for each page, all of one size, with each pane in one place. */
export function sheets(pages: Page[], { theme, font, width: most, fillsWidth }: Paper): Drawing[] {
  const versionsAt = (row: number, column: number): Pane[] => pages.map(({ rows }) => rows[row]?.[column] as Pane);
  const crops = (pages[0]?.rows ?? []).map((row, index) =>
    row.map((_, column) => cropOf(versionsAt(index, column), theme)),
  );
  const widthOf = (row: (typeof crops)[number]): number => row.reduce((sum, { size }) => sum + size[0] + GAP, -GAP);
  const hasWords = pages.some(({ paragraphs, headline }) => paragraphs.length || headline);
  const needed = Math.max(...crops.map(widthOf), hasWords ? LEAST_TEXT_WIDTH : 0);
  const width = Math.ceil(fillsWidth ? most : Math.min(most, needed + 2 * MARGIN));
  const texts = pages.map(({ paragraphs }) =>
    paragraphs.flatMap((paragraph) => linesOf(paragraph, width - 2 * MARGIN)),
  );

  let y = MARGIN + (pages.some(({ headline }) => headline) ? LINE + 6 : 0);
  const corners = crops.map((row) => {
    const spare = Math.max(0, width - 2 * MARGIN - widthOf(row)) / (row.length + 1);
    let x = MARGIN + spare;
    const starts = row.map(({ size }): Spot => {
      const start = x;
      x += size[0] + GAP + spare;
      return [Math.round(start), Math.round(y)];
    });
    y += Math.max(0, ...row.map(({ size }) => size[1])) + 8;
    return starts;
  });
  const height = Math.ceil(
    y - 8 + Math.max(0, ...texts.map((lines) => lines.length && lines.length * LINE + 8)) + MARGIN,
  );

  const place = (pane: Pane, index: number): Shapes => {
    const { extent, size, top } = crops.flat()[index] as ReturnType<typeof cropOf>;
    const [x, y] = corners.flat()[index] as Spot;
    const clip: Size = [Math.ceil(extent[2] - extent[0]), Math.ceil(extent[3] - extent[1])];
    return [
      top > 0 && group(heading(pane, theme).shapes, { origin: [x, y], clip: [Math.ceil(size[0]) + GAP / 2, top] }),
      group(group(pane.shapes, { origin: [-extent[0], -extent[1]] }), {
        origin: [x + Math.round((size[0] - clip[0]) / 2), y + top],
        clip,
      }),
    ];
  };
  const line = (words: string, top: number, weight?: number): Shapes =>
    text([MARGIN, top + LINE / 2], words, { fill: theme.ink, size: FONT_SIZE, weight, anchor: "start" });
  return pages.map(({ title, headline, rows }, index) => ({
    size: [width, height],
    title,
    font,
    shapes: flatten([
      box([width / 2, height / 2], [width / 2, height / 2], { fill: theme.panel }, 0),
      headline !== undefined && line(linesOf(headline, width - 2 * MARGIN)[0] ?? "", MARGIN - 2, 700),
      rows.flat().map(place),
      texts[index]?.map((words, number) => line(words, y + number * LINE)),
    ]),
  }));
}

/** The room for each of so many pictures in a row. */
export const shareOf = (width: number, count: number): number =>
  Math.floor((width - 2 * MARGIN - (count - 1) * GAP) / count);
