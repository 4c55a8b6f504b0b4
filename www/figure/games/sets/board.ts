import type { MoveInfo } from "../../engine/types.js";
import { graphPlane } from "../../scene/board/graph.js";
import type { Plane } from "../../scene/board/plane.js";
import type { Size } from "../../scene/geometry.js";
import type { State } from "../../scene/state.js";

/** A graph with an edge for each union that linked, and for the one under way. */
export function setsPlane(state: State, _isEditable: boolean, size: Size): Plane {
  const { opening } = state.focus;
  const isUnion = opening?.kind === "ask" && opening.operation === "union";
  return graphPlane(state, size, {
    shapes: ({ verdict }) => verdict === "linked",
    shows: ({ status }) => status === "taken" || (status === "weighed" && isUnion),
    grows: true,
  });
}

/** A graph with all its edges. A query is no edge. */
export function edgesPlane(state: State, _isEditable: boolean, size: Size): Plane {
  const isEdge = ({ verdict }: MoveInfo): boolean => verdict !== "reply";
  return graphPlane(state, size, { shapes: isEdge, shows: isEdge });
}
