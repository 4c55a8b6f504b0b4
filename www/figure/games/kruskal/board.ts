import { type Edge, graphPlane } from "../../scene/board/graph.js";
import type { Frame, Plane } from "../../scene/board/plane.js";
import type { Size, Spot } from "../../scene/geometry.js";
import { litTag, tag } from "../../scene/glyphs.js";
import type { Shapes } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";

const weightOf = ({ inspector }: State, { move }: Edge): string => inspector.amount(move);

/** A weight has square corners and no outline, so that it is not taken for a vertex. */
function weight({ state, theme, scale }: Frame, edge: Edge, spot: Spot, edges: number): Shapes {
  const { move, status } = edge;
  if (move === state.litMove)
    return tag(theme, spot, weightOf(state, edge), { ...litTag(theme), role: "weight lit", corner: 2 });
  if (scale < 36 || edges > 200) return undefined;
  const type =
    status === "taken" ? { fill: theme.ink } : { fill: theme.muted, weight: undefined, isStruck: status === "skipped" };
  return tag(theme, spot, weightOf(state, edge), {
    role: `weight ${status}`,
    corner: 2,
    plate: { stroke: undefined },
    type,
  });
}

export const kruskalPlane = (state: State, _isEditable: boolean, size: Size): Plane =>
  graphPlane(state, size, { label: { text: weightOf, draw: weight } });
