import type { NodeInfo } from "../engine/types.js";
import { classes } from "../support/classes.js";
import { clamp } from "../support/numbers.js";
import { dot, type Footprint } from "./clearance.js";
import { at, between, controlOf, distance, type Radii, round, type Spot } from "./geometry.js";
import { RING_ROOM } from "./glyphs.js";
import type { Stage } from "./scene.js";
import { group, path, type Shape, type Style } from "./shapes.js";
import { type State, warningColor } from "./state.js";
import type { Theme } from "./theme.js";

export interface Arrow {
  line: string;
  head: string;
  middle: Spot;
  /** The room that its head takes. */
  point: Footprint;
}

/**
 * A curve from one node's rim to another's. `bend` is how far its middle strays to the right of its way.
 * It stops `clearance` short of the rim, if that leaves room for a head of about `headSize`.
 */
export function arrow(
  from: Spot,
  to: Spot,
  bend: number,
  [x, y]: Radii,
  clearance = 0,
  headSize = clamp(y / 2, 5.5, 11),
): Arrow | undefined {
  const control = controlOf(from, to, bend);
  const rim = (centre: Spot, extra: number): Spot => {
    const [dx, dy] = [control[0] - centre[0], control[1] - centre[1]];
    return between(centre, control, 1 / Math.hypot(dx / (x + extra), dy / (y + extra)));
  };
  const room = distance(from, to) - 2 * y;
  if (!(room > 3)) return undefined;
  const size = Math.min(headSize, Math.max(room - 3, 5));
  const short = clamp(room - size - 2, 0, clearance);
  const start = rim(from, 0);
  const tip = rim(to, short);
  const neck = rim(to, short + size);
  const [wingX, wingY] = [(tip[1] - neck[1]) * 0.48, (neck[0] - tip[0]) * 0.48];
  return {
    line: `M${at(start)}Q${at(bend ? control : between(start, neck))} ${at(neck)}`,
    head: `M${at(tip)}L${at([neck[0] + wingX, neck[1] + wingY])} ${at([neck[0] - wingX, neck[1] - wingY])}Z`,
    middle: between(between(start, neck), control),
    point: dot(between(tip, neck), size / 2),
  };
}

export interface ArrowStyle extends Pick<Style, "role" | "dash" | "opacity"> {
  color: string;
  width?: number;
  isHeadless?: boolean;
}

/** Where a pointer was before this find. */
export const ghostStyle = (theme: Theme): ArrowStyle => ({
  role: "ghost",
  color: theme.edge,
  dash: [0.5, 5],
  isHeadless: true,
});

/** Whether a find on screen has moved a node's pointer. Those that a lift makes on the side are not its subject. */
export const hasSwung = ({ moment }: State, { parent, settledParent }: NodeInfo): boolean =>
  parent !== settledParent && moment?.kind !== "lift";

function useOf(state: State, info: NodeInfo) {
  const lit = info.node === state.highlight.pointer;
  return {
    lit,
    passed: !lit && (state.trail.has(info.node) || hasSwung(state, info)),
    looked: Boolean(state.looked?.onPath.has(info.node)),
  };
}

/** Whether neither the step nor the user has anything to do with a node's pointer. */
export const isAtRest = (state: State, info: NodeInfo): boolean => !Object.values(useOf(state, info)).includes(true);

/** A node's parent pointer, which stops short of the ring round its parent. */
export function pointerArrow(
  state: State,
  info: NodeInfo,
  from: Spot,
  to: Spot,
  bend: number,
  radii: Radii,
): Arrow | undefined {
  const isLit = info.node === state.highlight.pointer;
  const clearance = state.marked.includes(info.parent) ? RING_ROOM + 1 : info.parent === info.root ? 3 : 2;
  return arrow(from, to, bend, radii, clearance, isLit ? clamp(radii[1] * 0.65, 8, 16) : undefined);
}

/** A pointer that a climb has not `reached` yet keeps its usual colour. */
export function pointerStyle({ state, theme }: Stage, info: NodeInfo, [, radius]: Radii, reached = true): ArrowStyle {
  const { lit, passed, looked } = useOf(state, info);
  if (state.wrong.pointers.includes(info.node))
    return { role: "pointer wrong", color: warningColor(state, theme), width: 3 };
  // Where one pointer is the subject, the others that the move has used step back.
  const isSubject = lit || (passed && reached && state.highlight.pointer === undefined);
  return {
    role: classes("pointer", lit && "lit", passed && "passed", looked && "looked"),
    color: isSubject ? theme.accent : looked ? theme.ink : theme.pointer,
    width: round(clamp(radius / 12, 1.3, 2) * (lit ? 2.2 : isSubject || looked ? 1.7 : 1)),
  };
}

/** With `info`, the arrow is that node's parent pointer. */
export function arrowGlyph(shape: Arrow | undefined, style: ArrowStyle, info?: NodeInfo): Shape | undefined {
  if (!shape) return undefined;
  const { role, color, width = 1.5, dash, opacity, isHeadless } = style;
  return group(
    [
      path(shape.line, { role: "line", stroke: color, strokeWidth: width, dash }),
      !isHeadless && path(shape.head, { role: "head", fill: color }),
    ],
    { role: classes("arrow", role), opacity, data: info && { from: info.node, to: info.parent } },
  );
}
