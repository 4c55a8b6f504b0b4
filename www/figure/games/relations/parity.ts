import type { MoveInfo } from "../../engine/types.js";
import { diagram } from "../../scene/board/diagram.js";
import { at, type Spot } from "../../scene/geometry.js";
import { litTag, plainType, radiiFor, smallType, tag } from "../../scene/glyphs.js";
import { setsInView } from "../../scene/members.js";
import type { Scene, Stage } from "../../scene/scene.js";
import { path, type Shapes, text } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";
import { sequence } from "../../support/numbers.js";
import { words } from "./words.js";

const RECENT_CLAIMS = 40;

/** The points that matter most now, in their order along the sequence. */
function pointsToShow({ inspector, operands, facts }: State, claims: MoveInfo[], most: number): number[] {
  const recent = [...claims].reverse().flatMap(({ a, b }) => [a, b]);
  const roots = inspector.describe(operands).flatMap(({ root }) => root ?? []);
  const wanted = new Set([...operands, ...roots, ...recent, ...sequence(0, Math.min(facts.nodes, 30) - 1)]);
  return [...wanted].slice(0, most).sort((a, b) => Number(inspector.label(a)) - Number(inspector.label(b)));
}

function arcs(
  { state, theme }: Stage,
  claims: MoveInfo[],
  xOf: (node: number) => number,
  line: number,
  span: number,
): Shapes {
  const drawn = claims.map((claim) => {
    const from = xOf(claim.a);
    const to = xOf(claim.b);
    const isCurrent = claim.move === state.litMove;
    const rise = 14 + ((line - 34) * (to - from)) / span;
    const isFalse = isCurrent && state.step?.kind === "contradiction";
    const arc = path(`M${at([from, line])}A${at([(to - from) / 2, rise])} 0 0 1 ${at([to, line])}`, {
      stroke: isFalse ? theme.one : isCurrent ? theme.accent : theme.player1,
      strokeWidth: isCurrent ? 3 : 2,
      dash: claim.value ? [6, 6] : undefined,
    });
    const name = `${words[state.lang].parities[claim.value]}${isFalse ? " ✕" : ""}`;
    return { arc, label: tag(theme, [(from + to) / 2, line - rise], name, isCurrent ? litTag(theme) : undefined) };
  });
  return [drawn.map(({ arc }) => arc), drawn.map(({ label }) => label)];
}

/** Prefix points in order on a line, evenly spaced however far apart they are, with the claims as arcs. */
export function parityScene(stage: Stage): Scene {
  const { state, theme } = stage;
  const [width, height] = stage.size;
  const claims = state.inspector.moves(state.move - RECENT_CLAIMS, state.move);
  const nodes = pointsToShow(state, claims, Math.floor((width - 40) / 44));
  const radii = radiiFor(state, nodes, 12);
  const pitch = Math.min(110, (width - 2 * (radii[0] + 12)) / Math.max(nodes.length - 1, 1));
  // Long numbers take turns on several rows under the line.
  const tiers = Math.min(3, Math.ceil((2 * radii[0] + 10) / pitch));
  const line = Math.min(height * 0.55, height - 34 * tiers - 52);
  const footer = line + 34 * tiers + 22;
  const xOf = (node: number): number => width / 2 + (nodes.indexOf(node) - (nodes.length - 1) / 2) * pitch;
  const sets = setsInView(state, 60, false, nodes);
  const parityOf = (node: number): number => Number(sets.some(({ byValue }) => byValue.get(1)?.includes(node)));
  const inView = claims.filter(({ a, b }) => nodes.includes(a) && nodes.includes(b));
  const backdrop = [
    path(`M10 ${line}H${width - 10}`, { stroke: theme.border }),
    text([width / 2, footer + 20], words[state.lang].toRoot, smallType(theme)),
    nodes.map((node) => [
      path(`M${at([xOf(node), line - 4])}V${footer - 8}`, { stroke: theme.border }),
      text([xOf(node), footer], parityOf(node), plainType(theme)),
    ]),
    arcs(stage, inView, xOf, line, pitch * Math.max(nodes.length - 1, 2)),
  ];
  const spots = new Map<number, Spot>(
    nodes.map((node, index) => [node, [xOf(node), line + 26 + 34 * (index % tiers)]]),
  );
  return diagram(stage, backdrop, spots, radii);
}
