// Making room in a small graph's drawing, so that no edge runs through a vertex and each has space for a label.

import { clamp, sequence } from "../../support/numbers.js";
import { around, distance, distanceToSegment, type Radii, type Size, type Spot } from "../geometry.js";

export type Pair = [a: number, b: number];

/** In all, shared among the vertices. */
const TRIALS = 6000;
const MOST_TRIALS_EACH = 400;
/** Turning by this much at each trial covers all directions evenly, with no need for randomness. */
const GOLDEN_ANGLE = 2.399963;
/** Wanted gaps in pixels: between any two vertices, between those of separate parts, and from a vertex to an edge. */
const VERTEX_GAP = 24;
const PART_GAP = 52;
const EDGE_GAP = 15;
const CLOSE_EDGE_COST = 9;
const CROSSING_COST = 170;
const STRAYING_COST = 0.004;
const GOOD_ENOUGH = 30;

export interface Tangle {
  edges: Pair[];
  /** For each vertex, a number that it shares with those that it is connected to. */
  parts: number[];
  radii: Radii;
  /** The wanted gap between the two ends of an edge. */
  edgeLength: number;
}

const side = (a: Spot, b: Spot, c: Spot): number => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

const cross = (a: Spot, b: Spot, c: Spot, d: Spot): boolean =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

const shortfall = (gap: number, wanted: number): number => (gap < wanted ? (wanted - gap) ** 2 : 0);

/** How badly one vertex and its edges lie among the rest. */
function costOf(
  vertex: number,
  spots: Spot[],
  neighbours: number[],
  { edges, parts, radii, edgeLength }: Tangle,
): number {
  const at = (index: number): Spot => spots[index] as Spot;
  // A long name makes a vertex a pill, which reaches this much further to each side.
  const own = at(vertex);
  const radius = radii[1];
  const stretch = radii[0] - radii[1];
  const nearness = (spot: Spot, from: Spot, to: Spot): number => {
    const reach = stretch && (stretch * Math.abs(to[1] - from[1])) / (distance(from, to) || 1);
    return CLOSE_EDGE_COST * shortfall(distanceToSegment(spot, from, to) - radius - reach, EDGE_GAP);
  };
  let cost = 0;
  for (let other = 0; other < spots.length; other++) {
    if (other === vertex) continue;
    const spot = at(other);
    const gap =
      Math.sqrt(Math.max(0, Math.abs(spot[0] - own[0]) - 2 * stretch) ** 2 + (spot[1] - own[1]) ** 2) - 2 * radius;
    cost += 4 * shortfall(gap, VERTEX_GAP);
    cost += shortfall(gap, neighbours.includes(other) ? edgeLength : parts[other] === parts[vertex] ? 0 : PART_GAP);
    for (const end of neighbours) if (end !== other) cost += nearness(spot, own, at(end));
  }
  for (const [a, b] of edges) {
    if (a === vertex || b === vertex) continue;
    cost += nearness(own, at(a), at(b));
    for (const end of neighbours)
      if (end !== a && end !== b && cross(own, at(end), at(a), at(b))) cost += CROSSING_COST;
  }
  return cost;
}

/** Moves each vertex by smaller and smaller jumps within a box, and keeps the jumps that help. */
export function untangle(start: Spot[], [width, height]: Size, tangle: Tangle): Spot[] {
  const spots = [...start];
  const neighbours = start.map((_, vertex) =>
    tangle.edges.flatMap(([a, b]) => (a === vertex ? b : b === vertex ? a : [])),
  );
  const trials = Math.min(Math.floor(TRIALS / start.length), MOST_TRIALS_EACH);
  for (const trial of sequence(0, trials - 1)) {
    const heat = (1 - trial / trials) ** 2;
    for (const [vertex, home] of start.entries()) {
      const costAt = (spot: Spot): number => {
        spots[vertex] = spot;
        return costOf(vertex, spots, neighbours[vertex] ?? [], tangle) + STRAYING_COST * distance(spot, home) ** 2;
      };
      const here = spots[vertex] as Spot;
      const cost = costAt(here);
      if (cost < GOOD_ENOUGH) continue;
      const reach = 2 + heat * width * ((trial % 5) / 5) ** 2;
      const [x, y] = around(here, GOLDEN_ANGLE * (trial + 7 * vertex), [reach, reach]);
      if (cost < costAt([clamp(x, 0, width), clamp(y, 0, height)])) spots[vertex] = here;
    }
  }
  return spots;
}
