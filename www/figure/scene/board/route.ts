// The way across the board that joins a move's two nodes already, and the loop that the move makes of it.

import { beatsOf } from "../beats.js";
import { distance, partOf, polyline, type Spot } from "../geometry.js";
import { group, path, type Shapes, type Style } from "../shapes.js";
import type { Frame } from "./plane.js";

/** Spots closer than a pixel are dropped, as a route may have a million. */
export function thinned(spots: Iterable<Spot>): Spot[] {
  const kept: Spot[] = [];
  for (const spot of spots) if (!kept.length || distance(kept.at(-1) as Spot, spot) >= 1) kept.push(spot);
  return kept;
}

/** A line that draws itself through these spots, once in a move. Each style is one layer of it. */
export function trace({ state, time }: Frame, spots: Spot[], styles: Style[]): Shapes {
  const progress = time.value(`trace${state.move}`, 1, 0, beatsOf(state).trace);
  const line = progress ? polyline(partOf(spots, progress)) : "";
  return group(
    styles.map((style) => path(line, style)),
    { role: "route" },
  );
}

/** The route is traced from the node that found the shared root. With a `fill`, it gives way to that when the move closes it. */
export function loopGlyph(frame: Frame, styles: Style[], fill?: string): Shapes {
  const { state, time, placeOf } = frame;
  const { route, highlight, move } = state;
  if (!route) return time.fading("loop", undefined);
  const spots = thinned(Array.from(route, placeOf)).reverse();
  const closed = time.value(`loop${move}`, Number(Boolean(highlight.closesLoop)), 0, beatsOf(state).effect);
  const closing = polyline([spots[0] as Spot, spots.at(-1) as Spot]);
  const loop = fill
    ? path(`${polyline(spots)}Z`, { fill, fillOpacity: 0.8, stroke: fill, strokeWidth: styles[0]?.strokeWidth })
    : styles.map((style) => path(closing, style));
  const data = highlight.closesLoop ? { edges: route.length } : undefined;
  return time.fading("loop", [
    (closed > 0 || data) && group(loop, { opacity: closed, data }),
    group(trace(frame, spots, styles), { opacity: fill && closed ? 1 - closed : undefined }),
  ]);
}

/** The path that already joins the move's two nodes, as a band under the edges. */
export const bandOf = ({ theme }: Frame, strokeWidth: number): Style => ({
  stroke: theme.accent,
  strokeOpacity: 0.4,
  strokeWidth,
});
