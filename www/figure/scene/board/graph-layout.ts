import type { MoveInfo } from "../../engine/types.js";
import { clamp, sequence } from "../../support/numbers.js";
import { cache } from "../../support/remembered.js";
import type { Radii, Size, Spot } from "../geometry.js";
import { radiiFor } from "../glyphs.js";
import type { State } from "../state.js";
import { boundsOf } from "./camera.js";
import type { Plane } from "./plane.js";
import { hopsBetween, stressLayout } from "./stress.js";
import { type Pair, untangle } from "./untangle.js";

const LARGEST_GRAPH = 120;
const MOST_MOVES_READ = 8000;
/** A graph up to this size is fitted to its picture, and needs no camera. */
const MOST_FITTED_NODES = 32;
const MOST_FITTED_EDGES = 60;
/**
 * It is laid out once, for a phone, and stretched for anything larger. Stretching takes no clearance away,
 * and the graph looks the same on every screen.
 */
const SMALL_BOX: Size = [250, 200];
const SMALL_RADIUS = 11;
const LARGEST_RADIUS = 20;
const MOST_DISTORTION = 1.7;
/** Pixels to a board unit, when a fitted graph is seen whole. */
const UNIT = 100;

export interface GraphLayout extends Pick<Plane, "bounds" | "radiusAt"> {
  /** In board units. */
  spots: Spot[];
  isFitted: boolean;
}

interface Sketch {
  spots: Spot[];
  edges: Pair[];
  parts: number[];
  hasLoops: boolean;
  /** By the size of their box. */
  untangled: Map<string, Spot[]>;
}

/** Laying a graph out is slow, and it stays the same until a move is added. */
const sketches = cache<Sketch>();

/** The pointers of a forest that the input starts from, as edges that come before the first move. */
export function givenEdges({ inspector }: State): MoveInfo[] {
  return [...inspector.givenParents()].flatMap((b, a) =>
    a === b ? [] : { move: 0, a, b, value: 0, verdict: "linked" as const },
  );
}

function sketchOf(state: State, isEdge: (move: MoveInfo) => boolean): Sketch {
  const { facts, inspector } = state;
  const pairs = [...givenEdges(state), ...inspector.moves(1, MOST_MOVES_READ)]
    .filter(isEdge)
    .map(({ a, b }): Pair => [Math.min(a, b), Math.max(a, b)]);
  const edges = [...new Map(pairs.filter(([a, b]) => a !== b).map((pair) => [`${pair}`, pair])).values()];
  const reached = hopsBetween(facts.nodes, edges);
  const parts = reached.map((hops) => Math.min(...hops.keys()));
  const hasLoops = pairs.some(([a, b]) => a === b);
  return { spots: stressLayout(reached), edges, parts, hasLoops, untangled: new Map() };
}

/** Turns a drawing so that it lies across a box, and stretches it to fill that. */
function laidAcross(spots: Spot[], [width, height]: Size): Spot[] {
  const turns = sequence(0, 11).map((twelfth) => {
    const cos = Math.cos((twelfth * Math.PI) / 12);
    const sin = Math.sin((twelfth * Math.PI) / 12);
    const turned = spots.map(([x, y]): Spot => [x * cos - y * sin, x * sin + y * cos]);
    const [left, top, right, bottom] = boundsOf(turned, 0.01);
    const [scaleX, scaleY] = [width / (right - left), height / (bottom - top)];
    const middle: Spot = [(left + right) / 2, (top + bottom) / 2];
    return { turned, middle, scaleX, scaleY, scale: Math.min(scaleX, scaleY) };
  });
  const { turned, middle, scaleX, scaleY, scale } = turns.reduce((best, turn) =>
    turn.scale > 1.02 * best.scale ? turn : best,
  );
  const most = MOST_DISTORTION * scale;
  return turned.map(([x, y]) => [
    width / 2 + (x - middle[0]) * Math.min(scaleX, most),
    height / 2 + (y - middle[1]) * Math.min(scaleY, most),
  ]);
}

function fitted(state: State, sketch: Sketch, [width, height]: Size, hasLabels: boolean): GraphLayout {
  const radiiAt = (radius: number): Radii => radiiFor(state, sequence(0, state.facts.nodes - 1), radius);
  const roomAt = (radius: number): Size => {
    const [x, y] = radiiAt(radius);
    const margin = sketch.hasLoops ? 1.1 * radius + 14 : 9;
    return [Math.max(40, width - 2 * (x + margin)), Math.max(40, height - 2 * (y + margin))];
  };
  const least = roomAt(SMALL_RADIUS);
  const box = SMALL_BOX.map((length, axis) => Math.min(length, 20 * Math.floor((least[axis] as number) / 20))) as Size;
  const tangle = { ...sketch, radii: radiiAt(SMALL_RADIUS), edgeLength: hasLabels ? 56 : 30 };
  const spots = sketch.untangled.get(`${box}`) ?? untangle(laidAcross(sketch.spots, box), box, tangle);
  sketch.untangled.set(`${box}`, spots);
  const growth = Math.min(least[0] / box[0], least[1] / box[1]) * (spots.length > 10 ? 0.85 : 1.1);
  const radius = clamp(SMALL_RADIUS * growth, SMALL_RADIUS, LARGEST_RADIUS);
  const room = roomAt(radius);
  const [stretchX, stretchY] = [room[0] / box[0], room[1] / box[1]];
  const most = MOST_DISTORTION * Math.min(stretchX, stretchY);
  // The camera keeps three pixels free on each side.
  const [halfWidth, halfHeight] = [(width - 6) / 2 / UNIT, (height - 6) / 2 / UNIT];
  return {
    spots: spots.map(([x, y]) => [
      ((x - box[0] / 2) * Math.min(stretchX, most)) / UNIT,
      ((y - box[1] / 2) * Math.min(stretchY, most)) / UNIT,
    ]),
    bounds: [-halfWidth, -halfHeight, halfWidth, halfHeight],
    radiusAt: (scale) => Math.min((scale * radius) / UNIT, LARGEST_RADIUS),
    isFitted: true,
  };
}

/** Where the vertices of a run's graph lie, unless there are too many to lay out. */
export function graphLayout(
  state: State,
  size: Size,
  isEdge: (move: MoveInfo) => boolean,
  hasLabels: boolean,
): GraphLayout | undefined {
  const { nodes } = state.facts;
  if (!nodes || nodes > LARGEST_GRAPH) return undefined;
  const sketch = sketches(state.facts, () => sketchOf(state, isEdge));
  if (nodes <= MOST_FITTED_NODES && sketch.edges.length <= MOST_FITTED_EDGES)
    return fitted(state, sketch, size, hasLabels);
  return {
    spots: sketch.spots,
    bounds: boundsOf(sketch.spots, 0.6),
    radiusAt: (scale) => Math.min(scale * 0.17, LARGEST_RADIUS),
    isFitted: false,
  };
}
