import type { Point } from "../../engine/types.js";
import { beatsOf } from "../../scene/beats.js";
import { type Frame, latticeSpot, type Offer, type Plane, spotOfPoint } from "../../scene/board/plane.js";
import { thinned, trace } from "../../scene/board/route.js";
import { at, between, partOf, polyline, round, type Spot } from "../../scene/geometry.js";
import { colorsOf } from "../../scene/glyphs.js";
import { box, group, path, type Shapes, type Style } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";
import { clamp, sequence } from "../../support/numbers.js";

/** At a smaller scale there are too many squares to draw one by one. */
const LEAST_SQUARE = 11;
/** How far the virtual nodes lie outside the first and last row. */
const VIRTUAL_GAP = 1.1;

const hasVirtualNodes = ({ run }: State): boolean => run.format === "percolation";

/** The top, then the bottom. */
const virtualNodes = (state: State): number[] =>
  hasVirtualNodes(state) ? [state.facts.nodes - 2, state.facts.nodes - 1] : [];

function spotOf(state: State, node: number): Spot {
  const [, , rows, columns] = state.facts.extent;
  if (node < rows * columns) return latticeSpot(state, node);
  return [(columns + 1) / 2, node === rows * columns ? 1 - VIRTUAL_GAP : rows + VIRTUAL_GAP];
}

function square({ toScreen, scale }: Frame, point: Point, style: Style): Shapes {
  return box(toScreen(spotOfPoint(point)), [scale / 2 - 1, scale / 2 - 1], style, Math.min(6, scale / 8));
}

/** The closed cells or the water, as one slab with lines on it. */
function slab({ state, theme, area: [top, left, bottom, right], toScreen }: Frame): Shapes {
  const from = toScreen([left - 0.5, top - 0.5]);
  const to = toScreen([right + 0.5, bottom + 0.5]);
  const lines = [
    ...sequence(left, right - 1).map((column) => `M${at([toScreen([column + 0.5, 0])[0], from[1]])}V${round(to[1])}`),
    ...sequence(top, bottom - 1).map((row) => `M${at([from[0], toScreen([0, row + 0.5])[1]])}H${round(to[0])}`),
  ];
  return [
    box(
      between(from, to),
      [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2],
      { role: "slab", fill: hasVirtualNodes(state) ? theme.edge : theme.two, fillOpacity: 0.4 },
      6,
    ),
    path(lines.join(""), { stroke: theme.panel, strokeOpacity: 0.5 }),
  ];
}

/** A bar along the top or the bottom row, for the virtual node that every open cell of that row joins. */
function bars({ state, theme, scale, toScreen }: Frame): Shapes {
  const columns = state.facts.extent[3];
  return state.inspector.describe(virtualNodes(state)).map((info) => {
    const style = { role: "virtual", ...colorsOf(theme, info), strokeOpacity: 0.6 };
    return box(toScreen(spotOf(state, info.node)), [(columns * scale) / 2 - 1, Math.max(2, scale * 0.42)], style, 6);
  });
}

/** The way is traced once the virtual nodes share a root. When the grid percolates, water runs down it. */
function wayThrough(frame: Frame): Shapes {
  const { state, theme, time, scale, isRaster, toScreen } = frame;
  const { route, step, move } = state;
  if (!route) return time.fading("way", undefined);
  const cells = Array.from(route, (cell) => latticeSpot(state, cell));
  const [bottomX, bottomY] = cells[0] as Spot;
  const [topX] = cells.at(-1) as Spot;
  const spots = thinned(
    [[bottomX, bottomY + VIRTUAL_GAP] as Spot, ...cells, [topX, 1 - VIRTUAL_GAP] as Spot].map(toScreen),
  );
  const width = isRaster ? 3 : clamp(scale / 4, 3, 14);
  const casing = isRaster ? { stroke: theme.glow, strokeWidth: 5 } : { stroke: theme.accent, strokeWidth: width + 3 };
  const core = isRaster ? { stroke: theme.ink, strokeWidth: 2 } : { stroke: theme.glow, strokeWidth: width };
  const percolates = step?.kind === "percolates";
  const flow = time.value(`water${move}`, Number(percolates), 0, beatsOf(state).effect);
  const water =
    flow > 0 && path(polyline(partOf([...spots].reverse(), flow)), { stroke: theme.two, strokeWidth: width });
  return time.fading("way", [
    trace(frame, spots, [casing, core]),
    percolates ? group(water, { role: "way", data: { cells: route.length } }) : water,
  ]);
}

function under(frame: Frame): Shapes {
  const { state, theme, infos, area } = frame;
  if (frame.isRaster) return bars(frame);
  const virtual = virtualNodes(state);
  return [
    slab(frame),
    state.inspector.cellsLand(area).map((point) => square(frame, point, { role: "land", fill: theme.wood })),
    infos.map(
      (info) =>
        !virtual.includes(info.node) &&
        square(frame, info.point, {
          fill: info.tint === undefined && !virtual.length ? theme.wood : colorsOf(theme, info).fill,
        }),
    ),
    bars(frame),
    wayThrough(frame),
  ];
}

function offerAt({ state, infos }: Frame, [x, y]: Spot): Offer | undefined {
  const { facts, inspector, run, move } = state;
  const [row, column] = [Math.round(y), Math.round(x)];
  const isOpen = infos.some(({ point }) => point[0] === row && point[1] === column);
  const isOnBoard = row >= 1 && column >= 1 && row <= facts.extent[2] && column <= facts.extent[3];
  if (!isOnBoard || isOpen || (facts.isOver && move === run.length)) return undefined;
  if (inspector.cellsLand([row, column, row, column]).length) return undefined;
  return {
    words: `${row} ${column}`,
    preview: (frame) => square(frame, [row, column], { role: "pending", fill: frame.theme.panel, opacity: 0.6 }),
  };
}

export function cellsPlane(state: State): Plane {
  const [, , rows, columns] = state.facts.extent;
  const margin = hasVirtualNodes(state) ? VIRTUAL_GAP + 0.6 : 0.6;
  return {
    bounds: [0.4, 1 - margin, columns + 0.6, rows + margin],
    spotOf: (node) => spotOf(state, node),
    radiusAt: (scale) => Math.min(scale * 0.3, 20),
    isLattice: true,
    outliers: virtualNodes(state),
    raster: { below: LEAST_SQUARE, background: "border", showsPieces: true },
    under,
    over: (frame) => frame.isRaster && wayThrough(frame),
    offerAt,
  };
}
