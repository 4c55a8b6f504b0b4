import { sequence } from "../../support/numbers.js";
import { distance, type Spot } from "../geometry.js";

const ROUNDS = 120;
/** Far nodes are wanted a little nearer than their hops say, so that a path curls and does not leave the picture empty. */
const CURL = 0.8;

/** Nodes round a circle, a unit apart, clockwise from the top. */
function ringLayout(nodes: number): Spot[] {
  const radius = Math.max(0.8, nodes / (2 * Math.PI));
  return sequence(0, nodes - 1).map((node) => [
    radius * Math.sin((2 * Math.PI * node) / nodes),
    -radius * Math.cos((2 * Math.PI * node) / nodes),
  ]);
}

/** From each node, the number of edges on a shortest path to each that it reaches. */
export function hopsBetween(nodes: number, edges: [number, number][]): Map<number, number>[] {
  const all = sequence(0, nodes - 1);
  const neighbours = all.map((): number[] => []);
  for (const [a, b] of edges) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  return all.map((start) => {
    const hops = new Map([[start, 0]]);
    for (const [node, count] of hops)
      for (const next of neighbours[node] ?? []) if (!hops.has(next)) hops.set(next, count + 1);
    return hops;
  });
}

/** Separate parts stand a little further apart than any two connected nodes. */
function idealDistances(reached: Map<number, number>[]): number[][] {
  const apart = 0.7 + Math.max(1, ...reached.map((hops) => Math.max(...hops.values())));
  return reached.map((hops) => reached.map((_, node) => (hops.get(node) ?? apart) ** CURL));
}

/**
 * Stress majorization: each node moves to where its distances best match those in the graph.
 * It has no randomness, so a graph always looks the same. The best of a few starts is kept.
 */
export function stressLayout(reached: Map<number, number>[]): Spot[] {
  const nodes = reached.length;
  const ideal = idealDistances(reached);
  const ring = ringLayout(nodes);
  const attempts = sequence(1, nodes > 30 ? 1 : 6).map((stride) => {
    const spots = ring.map(
      ([x, y], node): Spot => [
        x + Math.sin(node * stride * 2.4) * (stride - 0.9),
        y + Math.cos(node * stride * 1.7) * (stride - 0.9),
      ],
    );
    let stress = 0;
    for (let round = 0; round < ROUNDS; round++) {
      stress = 0;
      spots.forEach((spot, node) => {
        let x = 0;
        let y = 0;
        let weights = 0;
        spots.forEach((other, index) => {
          const wanted = ideal[node]?.[index];
          const actual = distance(spot, other) || 1e-9;
          if (!wanted) return;
          const weight = wanted ** -2;
          x += weight * (other[0] + (wanted * (spot[0] - other[0])) / actual);
          y += weight * (other[1] + (wanted * (spot[1] - other[1])) / actual);
          weights += weight;
          stress += weight * (actual - wanted) ** 2;
        });
        if (weights) spots[node] = [x / weights, y / weights];
      });
    }
    return { spots, stress: Math.round(stress * 1000) };
  });
  const { spots } = attempts.reduce((best, attempt) => (attempt.stress < best.stress ? attempt : best));
  // A dense graph crowds together, so the unit is the gap between the closest two nodes, within reason.
  const closest = Math.min(
    1,
    ...spots.map((spot, node) => Math.min(...spots.slice(0, node).map((other) => distance(spot, other)))),
  );
  return spots.map(([x, y]) => [x / Math.max(closest, 0.35), y / Math.max(closest, 0.35)]);
}
