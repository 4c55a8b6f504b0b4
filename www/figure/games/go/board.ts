import type { NodeInfo, Taken } from "../../engine/types.js";
import { type Bounds, boundsOf, fitting, LEGIBLE_SCALE } from "../../scene/board/camera.js";
import { boardNode } from "../../scene/board/node.js";
import { type Frame, type Offer, type Plane, spotOfPoint } from "../../scene/board/plane.js";
import { labelsIn } from "../../scene/clearance.js";
import { at, round, type Size, type Spot } from "../../scene/geometry.js";
import { colorsOf, tag } from "../../scene/glyphs.js";
import { box, group, path, type Shapes } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";
import { sequence } from "../../support/numbers.js";
import { remembered } from "../../support/remembered.js";
import { goban } from "./goban.js";
import { badges, CLEAR_SCALE, captureCallout, stalkGlyphs, stalkHint, stalksIn } from "./stalks.js";
import { arriving, bonds, leaving, placedStone, ring } from "./stones.js";

/** Stones this near a wall bring it into view. */
const NEAR_WALL = 12;
/** A board with more points than this is large. */
const MOST_POINTS = 100;
/** No more stones than this are ever drawn one by one. */
const MOST_TAKEN = 1500;

function boardBounds({ facts: { extent, isWalled, openSides }, display }: State, isEditable: boolean): Bounds {
  const [top, left, bottom, right] = extent;
  const [above = 0, before = 0, below = 0, after = 0] = openSides.map((isOpen) => 0.6 + (isOpen ? 0.4 : 0));
  if (isWalled) return [1 - before, 1 - above, right + after, bottom + below];
  const start = (first: number): number => (first <= NEAR_WALL ? 0.4 : first - 2.5);
  const end = (last: number): number => Math.max(last + 1.7, isEditable && !display.isForNewcomer ? 7.7 : 4.7);
  return [start(left), start(top), end(right), end(bottom)];
}

/** The board goes on to the right, so it fills a wide panel from the left and leaves no gap at its wall. */
function widened([left, top, right, bottom]: Bounds, [width, height]: Size): Bounds {
  return [left, top, Math.max(right, left + (0.97 * (bottom - top) * width) / height), bottom];
}

/** Each point that the group which is looked at counts more than once. */
function countedTwice({ state: { looked, inspector }, theme, toScreen }: Frame): Shapes {
  if (looked?.info.root === undefined) return undefined;
  const style = { role: "liberty", plate: { stroke: theme.ink, fill: theme.ink }, type: { fill: theme.panel } };
  const shown = inspector.goLiberties(looked.info.root).filter(({ times }) => times > 1);
  return shown.slice(0, 500).map(({ point, times }) => tag(theme, toScreen(spotOfPoint(point)), `×${times}`, style));
}

function offerAt({ state, infos, area: [top, left, bottom, right] }: Frame, [x, y]: Spot): Offer | undefined {
  const [column, row] = [Math.round(x), Math.round(y)];
  const isTaken = infos.some(({ point }) => point[0] === row && point[1] === column);
  if (isTaken || row < top || row > bottom || column < left || column > right) return undefined;
  const color = state.inspector.goToMove();
  return {
    words: `${row} ${column}`,
    preview({ theme, radii, toScreen }) {
      const { fill, stroke } = colorsOf(theme, { color });
      return group(box(toScreen([column, row]), radii, { fill, stroke }), { role: `pending ${color}`, opacity: 0.5 });
    },
  };
}

/** The stones that the move places and takes, which come and go while the rest hold still. */
function looseStones(frame: Frame, taken: Taken[], described: NodeInfo[][]): Shapes {
  const placed = placedStone(frame.state);
  const draw = (stone: NodeInfo): Shapes => (stone.node === placed ? arriving(frame, stone) : boardNode(frame, stone));
  const staying = frame.infos.find(({ node }) => node === placed && !taken.some(({ stones }) => stones.includes(node)));
  return [taken.map((each, index) => leaving(frame, each, described[index] ?? [], draw)), staying && draw(staying)];
}

/** A veil over all but the stones that a capture is about, so that even one stands out on a full board. */
function spotlight({ state, theme, time, scale, size: [width, height], placeOf }: Frame, stones: Set<number>): Shapes {
  const [left, top, right, bottom] = boundsOf([...stones].map(placeOf), 1.6 * scale);
  const hole = `M${at([left, top])}V${round(bottom)}H${round(right)}V${round(top)}Z`;
  const opacity = time.value(`veil${state.move}`, 0.55, 0);
  return path(`M0 0H${width}V${height}H0Z${hole}`, { role: "veil", fill: theme.panel, opacity });
}

/** Where each stone lies, which never changes. */
const spotsOf = remembered((_: object) => new Map<number, Spot>());

export function goPlane(state: State, isEditable: boolean, size: Size): Plane {
  const { facts, inspector, display } = state;
  const spots = spotsOf(facts);
  const bounds = boardBounds(state, isEditable);
  const isLarge = (bounds[2] - bounds[0]) * (bounds[3] - bounds[1]) > MOST_POINTS;
  const taken = state.step ? inspector.goTaken(MOST_TAKEN) : [];
  const described = taken.map(({ stones }) => inspector.describe(stones));
  const captured = new Set(described.flat().map(({ node }) => node));
  const loose = new Set([...captured, placedStone(state) ?? []].flat());
  // Under Predict, going close would tell that something is about to fall.
  const isCapture = captured.size > 0 && (!display.isQuiz || state.focus.done > 1);
  // These stay the same for as long as the camera does.
  const stillOf = remembered((frame: Frame) => ({ wood: group(goban(frame)), stalks: stalksIn(frame, isLarge) }));
  const isStaying = ({ node }: NodeInfo): boolean => !captured.has(node);
  const under = (frame: Frame): Shapes => [
    stillOf(frame).wood,
    group(frame.time.fading("ring", ring(frame))),
    group(bonds(frame, frame.infos.filter(isStaying))),
    group(looseStones(frame, taken, described)),
  ];
  const over = (frame: Frame): Shapes => {
    const { stalks } = stillOf(frame);
    // A program's counts are on its own forest.
    if (state.placed) return group(stalkGlyphs(frame, stalks, captured));
    const counts = badges(frame, stalks);
    const hint = frame.time.fading("hint", state.hasHints && stalkHint(frame, stalks, labelsIn(counts, 8)));
    const veil = frame.time.fading("veil", isLarge && isCapture && spotlight(frame, loose));
    return [
      group(veil),
      group(stalkGlyphs(frame, stalks, captured)),
      counts,
      countedTwice(frame),
      hint,
      frame.time.fading("callout", captureCallout(frame, stalks, [...captured], labelsIn(counts, 6))),
    ];
  };
  return {
    bounds: facts.isWalled || isLarge ? bounds : widened(bounds, size),
    spotOf(node) {
      const spot = spots.get(node) ?? spotOfPoint((inspector.describe([node])[0] as NodeInfo).point);
      spots.set(node, spot);
      return spot;
    },
    // Where there is room, stones stand apart so that their stalks and bonds show.
    radiusAt: (scale) => Math.min(0.41 * scale, 4.5 + 0.24 * scale, 28),
    // A diagram has been cropped by its author, so it is shown whole for as long as it can be read.
    clearFrom: facts.format === "diagram" ? undefined : CLEAR_SCALE,
    nodesTouch: true,
    isLattice: true,
    isEndless: !facts.isWalled,
    played: () => (state.focus.created <= MOST_TAKEN ? sequence(0, state.focus.created - 1) : []),
    // The sentence names stones by their numbers, which a small board has no room for.
    isCloseUp: isCapture || (facts.nodes <= MOST_TAKEN && fitting(bounds, size).scale < LEGIBLE_SCALE + 2),
    closeScale: CLEAR_SCALE + 2,
    subject: [
      ...(isCapture ? loose : state.operands),
      ...state.highlight.nodes,
      ...(state.highlight.carried ?? []).map(({ node }) => node),
    ],
    loose,
    raster: { background: "wood", showsPieces: true },
    under: (frame) => !frame.isRaster && under(frame),
    over: (frame) => !frame.isRaster && frame.scale >= LEGIBLE_SCALE / 2 && over(frame),
    offerAt,
  };
}
