import { nothing } from "lit-html";
import type { Area } from "../../../build/wasm/rootward.js";
import type { MoveInfo, NodeInfo } from "../../engine/inspector.js";
import { at, between, clamp, classes, distance, path, sequence, tag } from "../glyphs.js";
import type { Spot } from "../motion.js";
import { Board } from "./board.js";
import { type Bounds, boundsOf } from "./camera.js";
import { graphLayout, ringLayout } from "./graph-layout.js";

const LARGEST_RING = 32;
const LARGEST_GRAPH = 120;
const MOST_EDGES = 400;

/** Sets, with their unions as edges, and Kruskal's graph. Too many nodes for a drawing lie in rows. */
export class GraphBoard extends Board {
  protected readonly nodeShare = 0.17;
  protected override readonly isLattice = false;
  #layout: { of: unknown; spots: Spot[] | undefined } | undefined;
  #edges: MoveInfo[] = [];

  get #spots(): Spot[] | undefined {
    const { facts, run, inspector } = this.scene;
    if (this.#layout?.of !== facts) {
      const isDrawn = run.game === "sets" ? facts.nodes <= LARGEST_RING : facts.nodes <= LARGEST_GRAPH;
      const pairs = (): [number, number][] => inspector.moves(1, 20 * MOST_EDGES).map(({ a, b }) => [a, b]);
      const lay = (): Spot[] => (run.game === "sets" ? ringLayout(facts.nodes) : graphLayout(facts.nodes, pairs()));
      this.#layout = { of: facts, spots: isDrawn && facts.nodes ? lay() : undefined };
    }
    return this.#layout?.spots;
  }

  protected get bounds(): Bounds {
    const [, , rows, columns] = this.scene.facts.extent;
    return this.#spots ? boundsOf(this.#spots, 0.6) : [0.4, 0.4, columns + 0.6, rows + 0.6];
  }

  protected override get isDrawing(): boolean {
    return this.scene.run.game === "kruskal" && Boolean(this.#spots);
  }

  protected override spotOf(node: number): Spot {
    return this.#spots?.[node] ?? super.spotOf(node);
  }

  protected override nodesIn(area: Area): NodeInfo[] | undefined {
    return this.#spots ? this.scene.inspector.describe(sequence(0, this.#spots.length - 1)) : super.nodesIn(area);
  }

  protected override arrange(): void {
    super.arrange();
    const { inspector, move, run } = this.scene;
    // Of a large input, only the latest edges are drawn, and across rows only the current one.
    const isWhole = this.#spots && run.length <= MOST_EDGES;
    this.#edges = isWhole
      ? inspector.moves(1, run.length)
      : inspector.moves(move - (this.#spots ? MOST_EDGES : 0), move);
  }

  /** An edge's shape and middle. Edges that share their ends bow apart, and a self-loop is a small circle. */
  #shape({ a, b }: MoveInfo, earlierTwins: number, share = 1): [string, Spot] {
    const [from, to] = [this.toScreen(this.spotOf(a)), this.toScreen(this.spotOf(b))];
    if (a === b) {
      const radius = this.radii[1] * (0.9 + 0.4 * earlierTwins) + 2;
      // Upward in the upper half and downward in the lower, away from the other edges.
      const way = from[1] < this.height / 2 ? -1 : 1;
      return [`M${at(from)}a${radius} ${radius} 0 1 0 ${way / 10} 0`, [from[0], from[1] + 2 * way * radius]];
    }
    const bow =
      ((earlierTwins % 2 ? 1 : -1) *
        (a < b ? 1 : -1) *
        Math.ceil(earlierTwins / 2) *
        Math.min(48, this.view.scale * 0.7)) /
      distance(from, to);
    const middle = between(from, to);
    const control: Spot = [middle[0] + (to[1] - from[1]) * bow, middle[1] - (to[0] - from[0]) * bow];
    const partial = between(from, control, share);
    return [
      `M${at(from)}Q${at(partial)} ${at(between(partial, between(control, to, share), share))}`,
      between(middle, control),
    ];
  }

  protected under(): unknown {
    const { move, isMoveDone, run, inspector, step } = this.scene;
    const isKruskal = run.game === "kruskal";
    const width = clamp(this.view.scale / 14, 2, 6);
    const twins = new Map<string, number>();
    const weights: unknown[] = [];
    const lines = this.#edges.map((edge) => {
      const isDecided = edge.move < move || (edge.move === move && (isMoveDone || step?.kind === "link"));
      const state = isDecided
        ? edge.verdict === "linked"
          ? "taken"
          : "skipped"
        : edge.move === move
          ? "weighed"
          : "waiting";
      // Of sets, only unions that linked are edges.
      if (!isKruskal && !(state === "taken" || (edge.move === move && edge.value === 0 && !isDecided))) return nothing;
      const ends = `${Math.min(edge.a, edge.b)} ${Math.max(edge.a, edge.b)}`;
      const earlier = twins.get(ends) ?? 0;
      twins.set(ends, earlier + 1);
      const share = edge.move === move && !isKruskal ? this.motion.value(`edge${move}`, 1, 0) : 1;
      const [shape, middle] = this.#shape(edge, earlier, share);
      if (isKruskal && (edge.move === move || (this.view.scale >= 36 && this.#edges.length <= 200))) {
        weights.push(tag(middle, inspector.engine.amount(edge.move - 1) ?? "", edge.move === move ? "lit" : state));
      }
      const isClosing = edge.move === move && state === "skipped";
      return [
        isClosing ? path(shape, "loop", width * 3) : nothing,
        path(
          shape,
          classes("wire", state, isClosing && "closing"),
          state === "taken" || edge.move === move ? width : 1.5,
        ),
      ];
    });
    return this.canvas ? nothing : [this.loop(width * 3), lines, weights];
  }

  protected override over(): unknown {
    return this.canvas ? this.loop(1.5, "loop thin") : nothing;
  }
}
