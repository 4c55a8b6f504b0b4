import { at, classes, path, radiiFor, sequence, tag, text } from "../glyphs.js";
import type { Spot } from "../motion.js";
import { operandsOf } from "../scene.js";
import { setsInView } from "./members.js";
import { RelationBoard } from "./relation.js";

const RECENT_CLAIMS = 40;

/** Prefix points in order on a line, evenly spaced however far apart they are, with the claims as arcs. */
export class ParityBoard extends RelationBoard {
  protected place(): void {
    const { scene, width, height } = this;
    const { inspector, move, words, facts } = scene;
    const claims = inspector.moves(move - RECENT_CLAIMS, move);
    const recent = claims.toReversed().flatMap(({ a, b }) => [a, b]);
    const roots = inspector.describe(operandsOf(scene)).map(({ root }) => root);
    const wanted = [
      ...new Set([...operandsOf(scene), ...roots, ...recent, ...sequence(0, Math.min(facts.nodes, 30) - 1)]),
    ];
    const points = wanted
      .slice(0, Math.floor((width - 40) / 44))
      .map((node) => ({ node, place: Number(inspector.label(node)) }));
    points.sort((a, b) => a.place - b.place);
    const nodes = points.map(({ node }) => node);
    this.radii = radiiFor(scene, nodes, 12);
    const margin = this.radii[0] + 12;
    const pitch = Math.min(110, (width - 2 * margin) / Math.max(nodes.length - 1, 1));
    // Long numbers take turns on several rows under the line.
    const tiers = Math.min(3, Math.ceil((2 * this.radii[0] + 10) / pitch));
    const line = Math.min(height * 0.55, height - 34 * tiers - 52);
    const xOf = (node: number): number => width / 2 + (nodes.indexOf(node) - (nodes.length - 1) / 2) * pitch;
    const sets = setsInView(scene, 60, false, nodes);
    const parityOf = (node: number): number => Number(sets.some(({ byValue }) => byValue.get(1)?.includes(node)));
    const footer = line + 34 * tiers + 22;
    this.backdrop.push(
      path(`M10 ${line}H${width - 10}`, "axis"),
      text([width / 2, footer + 20], words.toRoot, "small"),
    );
    for (const [index, node] of nodes.entries()) {
      const spot: Spot = [xOf(node), line + 26 + 34 * (index % tiers)];
      this.spots.set(node, spot);
      this.backdrop.push(
        path(`M${at([spot[0], line - 4])}V${footer - 8}`, "axis"),
        text([spot[0], footer], parityOf(node), "value"),
      );
    }
    const labels = [];
    for (const claim of claims.filter(({ a, b }) => nodes.includes(a) && nodes.includes(b))) {
      const [from, to, isCurrent] = [xOf(claim.a), xOf(claim.b), claim.move === move];
      const rise = 14 + ((line - 34) * (to - from)) / (pitch * Math.max(nodes.length - 1, 2));
      const isFalse = isCurrent && scene.step?.kind === "contradiction";
      const shape = `M${at([from, line])}A${at([(to - from) / 2, rise])} 0 0 1 ${at([to, line])}`;
      this.backdrop.push(path(shape, classes("arc", claim.value > 0 && "odd", isCurrent && "lit", isFalse && "false")));
      labels.push(
        tag(
          [(from + to) / 2, line - rise],
          `${words.parities[claim.value]}${isFalse ? " ✕" : ""}`,
          isCurrent ? "lit" : "",
        ),
      );
    }
    this.backdrop.push(labels);
  }
}
