// The way that each edge of a graph takes, and where its label lies along it.

import type { MoveInfo } from "../../engine/types.js";
import { sequence } from "../../support/numbers.js";
import { cheapest, clearBend, dot, type Footprint, gapBetween, intrusion, pill, plate } from "../clearance.js";
import { alongCurve, around, at, between, controlOf, distance, type Radii, type Size, type Spot } from "../geometry.js";
import { RING_ROOM } from "../glyphs.js";

/** An edge's curve in pixels. Both take how far along it to go, from 0 to 1. */
export interface Wire {
  spotAt(share: number): Spot;
  lineTo(share: number): string;
}

/** How an edge strays from a straight line: sideways by `bend` or, for a self-loop, out at `angle`. */
export interface Course {
  bend: number;
  angle: number;
  /** How many earlier edges have the same ends. */
  twins: number;
}

/** Where a graph is drawn. */
export interface Canvas {
  placeOf(node: number): Spot;
  radii: Radii;
  /** Both are given only for a graph that is small enough to steer its edges. */
  vertices?: Footprint[];
  size?: Size;
}

const TWIN_GAP = 24;
const DETOURS = [0, 10, -10, 18, -18, 28, -28, 40, -40];
const LABEL_SHARES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6, 7, -7].map((step) => 0.5 + step * 0.05);
const LABEL_ROUNDS = 6;

export function wireOf({ placeOf, radii }: Canvas, { a, b }: MoveInfo, { bend, angle, twins }: Course): Wire {
  const from = placeOf(a);
  const to = placeOf(b);
  if (a === b) {
    const radius = radii[1] * (0.9 + 0.6 * twins) + 4;
    const spotAt = (share: number): Spot =>
      around(around(from, angle, [radius, radius]), angle + (2 * share - 1) * Math.PI, [radius, radius]);
    const half = `A${radius} ${radius} 0 0 1 `;
    return { spotAt, lineTo: () => `M${at(from)}${half}${at(spotAt(0.5))}${half}${at(from)}` };
  }
  const spotAt = (share: number): Spot => alongCurve(from, to, bend, share);
  return {
    spotAt,
    lineTo: (share) => `M${at(from)}Q${at(between(from, controlOf(from, to, bend), share))} ${at(spotAt(share))}`,
  };
}

/** Edges that share their ends bow apart, others go round a vertex in their way, and a self-loop takes a free side. */
export function coursesOf(canvas: Canvas, edges: MoveInfo[]): Course[] {
  const { placeOf, vertices, size } = canvas;
  const counts = new Map<string, number>();
  return edges.map((edge) => {
    const { a, b } = edge;
    const ends = `${Math.min(a, b)} ${Math.max(a, b)}`;
    const twins = counts.get(ends) ?? 0;
    counts.set(ends, twins + 1);
    const bend = (twins % 2 ? 1 : -1) * (a < b ? 1 : -1) * Math.ceil(twins / 2) * TWIN_GAP;
    const usual = { bend, angle: -Math.PI / 2, twins };
    if (!vertices) return usual;
    if (a !== b) {
      const detours = DETOURS.filter((detour) => !twins || detour * bend >= 0).map((detour) => bend + detour);
      return { ...usual, bend: clearBend(placeOf(a), placeOf(b), detours, vertices, size) };
    }
    const others = edges.flatMap((other) =>
      other.a === other.b
        ? []
        : [0.2, 0.35, 0.65, 0.8].map((share) => dot(between(placeOf(other.a), placeOf(other.b), share))),
    );
    const obstacles = [...vertices.filter(({ centre }) => distance(centre, placeOf(a)) > 0), ...others];
    const loops = sequence(0, 11).map((twelfth) => ({ ...usual, angle: usual.angle + (twelfth * Math.PI) / 6 }));
    return cheapest(loops, (loop) => intrusion(dot(wireOf(canvas, edge, loop).spotAt(0.5), 12), obstacles, size, 14));
  });
}

/**
 * How far along each wire its label goes: off the vertices and the other labels, and if it can be, off the other wires.
 * Each in turn takes its best place given the rest, for a few rounds.
 */
export function labelShares({ vertices = [], size, radii }: Canvas, wires: Wire[], labels: Radii[]): number[] {
  const traces = wires.map((wire) => {
    const steps = Math.ceil(Math.max(distance(wire.spotAt(0), wire.spotAt(1)), 60) / 7);
    return sequence(1, steps - 1).map((step) => dot(wire.spotAt(step / steps)));
  });
  // An arrowhead lands just outside a vertex's ring.
  const landings = vertices.map(({ centre }) => pill(centre, [radii[0] + RING_ROOM + 9, radii[1] + RING_ROOM + 9]));
  const choices = wires.map((wire, index) =>
    LABEL_SHARES.map((share) => {
      const footprint = plate(wire.spotAt(share), labels[index] as Radii);
      const crossings = traces.filter(
        (trace, other) => other !== index && trace.some((point) => gapBetween(point, footprint) < 2),
      );
      const cost =
        30 * intrusion(footprint, vertices, size, 1) +
        intrusion(footprint, landings, undefined) +
        10 * crossings.length +
        8 * Math.abs(share - 0.5);
      return { share, footprint, cost };
    }),
  );
  const chosen = choices.map((own) => cheapest(own, ({ cost }) => cost));
  for (let round = 0; round < LABEL_ROUNDS; round++) {
    for (const [index, own] of choices.entries()) {
      const others = chosen.filter((_, other) => other !== index).map(({ footprint }) => footprint);
      // The weight grows, so that early on a label can push another out of a place that it needs more.
      chosen[index] = cheapest(
        own,
        ({ footprint, cost }) => cost + 2 ** (round + 1) * intrusion(footprint, others, undefined, 1),
      );
    }
  }
  return chosen.map(({ share }) => share);
}
