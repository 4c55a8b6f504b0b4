import type { MoveInfo } from "../../engine/types.js";
import { clamp, sequence } from "../../support/numbers.js";
import { cache } from "../../support/remembered.js";
import { pill } from "../clearance.js";
import { round, type Size, type Spot } from "../geometry.js";
import { tagRadii } from "../glyphs.js";
import { path, type Shapes, type Style } from "../shapes.js";
import type { State } from "../state.js";
import { type GraphLayout, givenEdges, graphLayout } from "./graph-layout.js";
import { type Frame, latticeSpot, type Plane } from "./plane.js";
import { bandOf, loopGlyph } from "./route.js";
import { type Canvas, type Course, coursesOf, labelShares, type Wire, wireOf } from "./wires.js";

const MOST_EDGES = 400;
const MOST_STEERED = 80;

export interface Edge extends MoveInfo {
  status: "waiting" | "weighed" | "taken" | "skipped";
}

/** What a game makes of its graph. */
export interface Graph {
  /** Whether a move is one of the edges that the graph is laid out by. All are, by default. */
  shapes?(move: MoveInfo): boolean;
  shows?(edge: Edge): boolean;
  /** The current edge grows out of its first node, where otherwise it is there from the start. */
  grows?: boolean;
  label?: {
    text(state: State, edge: Edge): string;
    draw(frame: Frame, edge: Edge, spot: Spot, edges: number): Shapes;
  };
}

/** Of a large input, only the latest edges are drawn, and across rows only the current one. */
function edgesOf(state: State, isLaidOut: boolean): Edge[] {
  const { inspector, move, run, isMoveDone, step } = state;
  const isWhole = isLaidOut && run.length <= MOST_EDGES;
  const moves = isWhole ? inspector.moves(1, run.length) : inspector.moves(move - (isLaidOut ? MOST_EDGES : 0), move);
  const decided = isMoveDone || step?.kind === "link" ? move : move - 1;
  return [...(isLaidOut ? givenEdges(state) : []), ...moves].map((edge) => {
    if (edge.move > decided) return { ...edge, status: edge.move === state.litMove ? "weighed" : "waiting" };
    return { ...edge, status: edge.verdict === "linked" ? "taken" : "skipped" };
  });
}

interface Routing {
  courses: Course[];
  shares?: number[];
}

/** Each run's last routing, which most steps leave as it is. */
const routings = cache<Routing>();

/** Edges are steered as they lie when the whole graph is in view, so that zooming moves no label. */
function routingOf({ state, size, radii }: Frame, { label }: Graph, layout: GraphLayout, edges: Edge[]): Routing {
  const scale = (size[0] - 6) / (layout.bounds[2] - layout.bounds[0]);
  const spots = layout.spots.map(([x, y]): Spot => [size[0] / 2 + x * scale, size[1] / 2 + y * scale]);
  const canvas: Canvas = {
    placeOf: (node) => spots[node] as Spot,
    radii,
    size,
    vertices: spots.map((spot) => pill(spot, radii)),
  };
  const courses = coursesOf(canvas, edges);
  if (!label) return { courses };
  const wires = edges.map((edge, index) => wireOf(canvas, edge, courses[index] as Course));
  const labels = edges.map((edge) => tagRadii(label.text(state, edge)));
  return { courses, shares: labelShares(canvas, wires, labels) };
}

function lines(frame: Frame, graph: Graph, edges: Edge[], wires: Wire[]): Shapes {
  const { state, theme, time } = frame;
  const thickness = clamp(frame.radii[1] / 3.2, 2, 6);
  const width = round(thickness);
  const styles: Record<Edge["status"], Style> = {
    waiting: { stroke: theme.edge, strokeWidth: 1.25 },
    weighed: { stroke: theme.accent, strokeWidth: width, dash: [1, round(2 * thickness)] },
    taken: { stroke: theme.player1, strokeWidth: width },
    skipped: { stroke: theme.edge, strokeWidth: 1.5, dash: [2, 5] },
  };
  const drawn = edges.map((edge, index) => {
    const isCurrent = edge.move > 0 && edge.move === state.litMove;
    const line = wires[index]?.lineTo(isCurrent && graph.grows ? time.value(`edge${edge.move}`, 1, 0) : 1) ?? "";
    const closesLoop = isCurrent && edge.status === "skipped";
    const style: Style = closesLoop ? { stroke: theme.accent, strokeWidth: width, dash: [8, 10] } : styles[edge.status];
    return path(line, { role: `wire ${edge.status}`, ...style });
  });
  return [loopGlyph(frame, [bandOf(frame, round(thickness * 3))], theme.glow), drawn];
}

/** A board whose moves are edges between any two nodes. With too many nodes to lay out, they lie in rows. */
export function graphPlane(state: State, size: Size, graph: Graph): Plane {
  const { shapes = () => true, shows = () => true, label } = graph;
  const layout = graphLayout(state, size, shapes, Boolean(label));
  const [, , rows, columns] = state.facts.extent;
  const edges = edgesOf(state, Boolean(layout)).filter(shows);
  const wiresIn = (frame: Frame): { wires: Wire[]; shares?: number[] } => {
    const isSteered = layout?.isFitted && edges.length <= MOST_STEERED;
    const { courses, shares }: Routing = isSteered
      ? routings(
          state.facts,
          () => routingOf(frame, graph, layout, edges),
          `${frame.size} ${edges.map(({ move }) => move)}`,
        )
      : { courses: coursesOf({ placeOf: frame.placeOf, radii: frame.radii }, edges) };
    return { wires: edges.map((edge, index) => wireOf(frame, edge, courses[index] as Course)), shares };
  };
  const labels = (frame: Frame): Shapes => {
    const { wires, shares } = wiresIn(frame);
    const drawn = edges.map((edge, index) =>
      label?.draw(frame, edge, (wires[index] as Wire).spotAt(shares?.[index] ?? 0.5), edges.length),
    );
    // The current edge's goes on top.
    return [
      drawn.filter((_, index) => edges[index]?.move !== state.move),
      drawn[edges.findIndex(({ move }) => move === state.move)],
    ];
  };
  return {
    bounds: layout?.bounds ?? [0.4, 0.4, columns + 0.6, rows + 0.6],
    spotOf: (node) => layout?.spots[node] ?? latticeSpot(state, node),
    radiusAt: layout?.radiusAt ?? ((scale) => Math.min(scale * 0.17, 20)),
    isLattice: false,
    isCloseUp: Boolean(layout),
    nodes: layout && sequence(0, layout.spots.length - 1),
    under: (frame) => !frame.isRaster && lines(frame, graph, edges, wiresIn(frame).wires),
    over: (frame) =>
      frame.isRaster ? loopGlyph(frame, [{ stroke: frame.theme.ink, strokeWidth: 1.5 }]) : label && labels(frame),
  };
}
