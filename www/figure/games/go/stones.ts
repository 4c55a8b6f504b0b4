// Stones as bodies: the bonds within a group, the ring round one that is captured, and stones that come and go.

import type { NodeInfo, Taken } from "../../engine/types.js";
import { beatsOf } from "../../scene/beats.js";
import { boardNode } from "../../scene/board/node.js";
import type { Frame } from "../../scene/board/plane.js";
import { at, between, round, type Spot } from "../../scene/geometry.js";
import { colorsOf } from "../../scene/glyphs.js";
import { group, path, type Shapes } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";

/** How much is seen of a stone that has been placed, until it meets its neighbours. */
const HOVERING = 0.6;
/** How much is left of a captured stone. Any more, and it seems to be there still. */
const SHADOW = 0.18;
const RIGHT_AND_DOWN: Spot[] = [
  [1, 0],
  [0, 1],
];

/** The stone that the move places. */
export const placedStone = ({ step, focus: { opening } }: State): number | undefined =>
  step && opening?.kind === "place" ? opening.node : undefined;

/** A stone that has just been placed has not met its neighbours yet. */
export const isHovering = (state: State): boolean => placedStone(state) !== undefined && state.focus.done === 1;

/** Each pair of these stones that lie so far apart and have one root. */
function pairsAmong(stones: NodeInfo[], offsets: Spot[]): [NodeInfo, NodeInfo][] {
  const rows = new Map<number, Map<number, NodeInfo>>();
  for (const stone of stones)
    rows.set(stone.point[0], (rows.get(stone.point[0]) ?? new Map()).set(stone.point[1], stone));
  const pairs: [NodeInfo, NodeInfo][] = [];
  for (const stone of stones) {
    for (const [dx, dy] of offsets) {
      const other = rows.get(stone.point[0] + dy)?.get(stone.point[1] + dx);
      if (other && other.root === stone.root) pairs.push([stone, other]);
    }
  }
  return pairs;
}

/** Path data for the middle of each square of four stones, which would otherwise look like an empty point. */
function middlesAmong({ placeOf }: Frame, stones: NodeInfo[]): string {
  const sides = pairsAmong(stones, RIGHT_AND_DOWN);
  const squares = pairsAmong(stones, [[1, 1]]).filter(
    ([corner]) => sides.filter(([first]) => first === corner).length === 2,
  );
  return squares
    .map((corners) => corners.map(({ node }) => placeOf(node)) as [Spot, Spot])
    .map(([from, to]) => `M${at(from)}H${round(to[0])}V${round(to[1])}H${round(from[0])}Z`)
    .join("");
}

/** Thick bars that make a group one body. Those of the new stone grow towards it. */
export function bonds(frame: Frame, stones: NodeInfo[]): Shapes {
  const { state, theme, time, radii, placeOf } = frame;
  const placed = placedStone(state);
  const pairs = pairsAmong(stones, RIGHT_AND_DOWN);
  const bar = ([a, b]: [NodeInfo, NodeInfo]): string => {
    const [from, to] = a.node === placed ? [b.node, a.node] : [a.node, b.node];
    const reach = to === placed ? time.value(`bond${from} ${to}`, 1, 0, beatsOf(state).effect) : 1;
    return `M${at(placeOf(from))} ${at(between(placeOf(from), placeOf(to), reach))}`;
  };
  return (["black", "white"] as const).map((color) => {
    const bars = pairs.flatMap((pair) => (pair[0].color === color ? bar(pair) : [])).join("");
    const own = stones.filter((stone) => stone.color === color);
    const { fill, stroke } = colorsOf(theme, { color });
    const width = round(0.9 * radii[1]);
    return [
      path(bars, { stroke, strokeWidth: width + 2, hasFlatEnds: true }),
      path(bars, { role: `bonds ${color}`, stroke: fill, strokeWidth: width, hasFlatEnds: true }),
      path(middlesAmong(frame, own), { fill }),
    ];
  });
}

/** One shape that swells round the whole of a group whose count is 0. */
export function ring({ state, theme, time, infos, radii, scale, placeOf }: Frame): Shapes {
  const { set } = state.highlight;
  const stones = infos.filter(({ root }) => root === set);
  if (!stones.length) return undefined;
  const sides = pairsAmong(stones, [[0, 0], ...RIGHT_AND_DOWN]);
  const joints = sides.map(([a, b]) => `M${at(placeOf(a.node))} ${at(placeOf(b.node))}`).join("");
  const swell = time.value(`ring${set}`, 1, 0, beatsOf(state).cause);
  const width = round(2 * radii[1] + swell * Math.max(12, scale * 0.3));
  return [
    path(joints, { role: "doomed rim", stroke: theme.accent, strokeWidth: width + 5 }),
    path(joints, { role: "doomed", stroke: theme.glow, strokeWidth: width }),
  ];
}

/** The new stone drops in and hovers over the stalks that reach its point, and then lands. */
export function arriving(frame: Frame, stone: NodeInfo): Shapes {
  const { state, time, radii } = frame;
  const { cause } = beatsOf(state);
  const [x, y] = frame.placeOf(stone.node);
  const opacity = time.value(`landed${stone.node}`, isHovering(state) ? HOVERING : 1, 0, cause);
  const height = time.value(`drop${stone.node}`, 0, 1, cause);
  return group(boardNode(frame, stone, [x, y - 1.5 * height * radii[1]]), {
    opacity: opacity < 1 ? opacity : undefined,
  });
}

/** A captured group rises and fades. Its shadow stays where it stood until the move is over. */
export function leaving(frame: Frame, { root }: Taken, stones: NodeInfo[], draw: (stone: NodeInfo) => Shapes): Shapes {
  const { state, time, radii } = frame;
  const isGone = stones.some((stone) => stone.root === undefined);
  const lifted = time.value(`lifted${root}`, Number(isGone), 0, beatsOf(state).cause);
  const body = [bonds(frame, stones), stones.map(draw)];
  return [
    lifted > 0 && group(body, { role: "shadow", opacity: SHADOW * lifted }),
    lifted < 1 && group(body, { origin: [0, -2 * lifted * radii[1]], opacity: lifted ? 1 - lifted : undefined }),
  ];
}
