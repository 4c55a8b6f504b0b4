import type { NodeInfo } from "../../engine/types.js";
import { arrow, arrowGlyph, ghostStyle, hasSwung, isAtRest, pointerArrow, pointerStyle } from "../arrows.js";
import { beatsOf } from "../beats.js";
import { clearBend, type Footprint, pill } from "../clearance.js";
import { distance, type Radii, type Spot } from "../geometry.js";
import { group, type Shapes } from "../shapes.js";
import type { State } from "../state.js";
import type { Frame, Plane } from "./plane.js";

/** On a board with more nodes than this, a pointer has no way round them all. */
const MOST_AVOIDED = 64;
/** Multiples of its usual bend that a pointer in use may take instead. */
const DETOURS = [1, -1, 1.5, -1.5, 2.1, -2.1, 0.6, -0.6, 2.8, -2.8];

function usualBend({ scale, size: [width, height] }: Frame, plane: Plane, start: Spot, end: Spot): number {
  // Off the lattice, nodes lie mostly round the outside, so pointers bow inward.
  const isOutward = (end[0] - start[0]) * (height / 2 - start[1]) < (end[1] - start[1]) * (width / 2 - start[0]);
  const bend = Math.min(scale * 0.1 + distance(start, end) * 0.08, scale * 0.45);
  return isOutward && !plane.isLattice ? -bend : bend;
}

function isWanted({ pointers, finding, looked }: State, { node }: NodeInfo): boolean {
  return pointers === "all" || (pointers === "path" && (finding.has(node) || Boolean(looked?.onPath.has(node))));
}

/** In a moment, the find's pointers make way for the path that is then traced. */
function opacityOf({ state, time }: Frame): number {
  const makesWay = state.moment?.kind === "find" && state.route && state.pointers !== "all" && !state.looked;
  return makesWay ? time.value(`pointers${state.move}`, 0, 1, beatsOf(state).effect) : 1;
}

export interface Pointers {
  behind: Shapes[];
  inFront: Shapes[];
  litHeads: Footprint[];
}

/**
 * The parent pointers of the find at hand, or all of them. Those at rest are faint, and pass behind the nodes.
 * Those in use keep clear of the nodes and the `labels`.
 */
export function pointers(frame: Frame, plane: Plane, labels: () => Footprint[]): Pointers {
  const { state, theme, time, infos, radii, toScreen, placeOf, size } = frame;
  const drawn: Pointers = { behind: [], inFront: [], litHeads: [] };
  // Between nodes that touch there is no room, so the pointer starts and ends inside them.
  const rim: Radii = plane.nodesTouch ? [radii[0] * 0.66, radii[1] * 0.66] : radii;
  let obstacles: Footprint[] | undefined;
  const bendOf = ({ node, parent }: NodeInfo, isResting: boolean): number => {
    const start = placeOf(node);
    const end = placeOf(parent);
    const usual = usualBend(frame, plane, start, end);
    if (isResting || node === parent || plane.nodesTouch || infos.length > MOST_AVOIDED) return usual;
    obstacles ??= [...infos.map((info) => pill(placeOf(info.node), radii)), ...labels()];
    const bends = DETOURS.map((times) => times * usual);
    return clearBend(start, end, bends, obstacles, size);
  };
  const opacity = opacityOf(frame);
  for (const info of opacity ? infos.filter((each) => isWanted(state, each)) : []) {
    const isResting = isAtRest(state, info);
    const beat = hasSwung(state, info) ? beatsOf(state).effect : undefined;
    const tip = toScreen(
      time.spot(`tip${info.node}`, plane.spotOf(info.parent), plane.spotOf(info.settledParent), beat),
    );
    const start = placeOf(info.node);
    const old = placeOf(info.settledParent);
    const bend = time.value(`bend${info.node}`, bendOf(info, isResting) / frame.scale) * frame.scale;
    const shape = plane.nodesTouch ? arrow(start, tip, bend, rim, 3) : pointerArrow(state, info, start, tip, bend, rim);
    const ghost = beat && !state.moment && arrow(start, old, usualBend(frame, plane, start, old), rim, 3);
    const faint = isResting && { width: 1.25, opacity: plane.nodesTouch ? 1 : 0.55 };
    (isResting && !plane.nodesTouch ? drawn.behind : drawn.inFront).push(
      ghost && arrowGlyph(ghost, ghostStyle(theme)),
      arrowGlyph(shape, { ...pointerStyle(frame, info, [0, 0.7 * radii[1]]), ...faint }, info),
    );
    if (shape && info.node === state.highlight.pointer) drawn.litHeads.push(shape.point);
  }
  return opacity < 1 ? { ...drawn, inFront: [group(drawn.inFront, { opacity })] } : drawn;
}
