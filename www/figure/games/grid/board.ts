import { beatsOf } from "../../scene/beats.js";
import { boardCallout } from "../../scene/board/callout.js";
import { type Frame, latticeSpot, type Offer, type Plane, spotOfPoint } from "../../scene/board/plane.js";
import { bandOf, loopGlyph } from "../../scene/board/route.js";
import { plate } from "../../scene/clearance.js";
import { at, between, round, type Spot } from "../../scene/geometry.js";
import { hintType, RING_ROOM } from "../../scene/glyphs.js";
import { group, path, type Shapes, text } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";
import { clamp } from "../../support/numbers.js";
import { words } from "./words.js";

/** At a smaller scale, a hint has no room between the dots. */
const HINT_SCALE = 56;
/** More moves than this cannot lie in a part of the board that is small enough to read. */
const MOST_CROPPED = 2000;

const thicknessIn = ({ scale }: Frame): number => clamp(scale / 14, 2.5, 6);

const line = ({ toScreen }: Frame, from: Spot, to: Spot): string => `M${at(toScreen(from))} ${at(toScreen(to))}`;

const colorOf = ({ theme }: Frame, player: number | undefined): string =>
  player === 1 ? theme.player1 : theme.player2;

/** Player 2's edges are double lines, so that colour is not the only difference. */
function edges(
  frame: Frame,
  lines: string,
  player: number | undefined,
  swelling = 1,
  stroke = colorOf(frame, player),
): Shapes {
  const width = thicknessIn(frame) * swelling;
  return [
    path(lines, {
      role: player ? `edge player-${player}` : "edge closing",
      stroke,
      strokeWidth: round(width),
      hasFlatEnds: true,
    }),
    player === 2 && path(lines, { stroke: frame.theme.panel, strokeWidth: round(width / 3), hasFlatEnds: true }),
  ];
}

function dotted(frame: Frame, lines: string, role: string, stroke: string): Shapes {
  const width = 0.7 * thicknessIn(frame);
  return path(lines, { role, stroke, strokeWidth: round(width), dash: [round(0.4 * width), round(2 * width)] });
}

function earlierEdges(frame: Frame): Shapes {
  const { state, infos } = frame;
  const dots = infos.map(({ node }) => node);
  const strokes = state.inspector.gridStrokes(dots, Math.max(state.move - 1, 0));
  return [1, 2].map((player) => {
    const lines = infos.map(({ point }, index) => {
      const [x, y] = spotOfPoint(point);
      const { right, down } = strokes[index] ?? {};
      return (
        (right === player ? line(frame, [x, y], [x + 1, y]) : "") +
        (down === player ? line(frame, [x, y], [x, y + 1]) : "")
      );
    });
    return edges(frame, lines.join(""), player);
  });
}

/** The move's edge is dotted while it is only proposed, and snaps in once the roots have been compared. */
function currentEdge(frame: Frame): Shapes {
  const { state, time } = frame;
  const { opening } = state.focus;
  if (opening?.kind !== "edge") return time.fading("proposed", undefined);
  const from = latticeSpot(state, opening.a);
  const to = latticeSpot(state, opening.b);
  const { cause } = beatsOf(state);
  const isDecided = state.isMoveDone || state.step?.kind === "link";
  const reach = time.value(`edge${state.move}`, 1, 0, cause);
  const snap = time.value(`snap${state.move}`, Number(isDecided), 0, cause);
  const drawn = line(frame, from, between(from, to, reach));
  const { accent } = frame.theme;
  const swelling = (state.highlight.closesLoop ? 1.8 : 1) + Math.sin(Math.PI * snap);
  // The edge that closes the loop is solid whoever has drawn it, so that nothing is bolder.
  const player = state.highlight.closesLoop ? undefined : opening.player;
  const color = state.litMove === undefined ? colorOf(frame, opening.player) : accent;
  return [
    time.fading("proposed", !isDecided && dotted(frame, drawn, "proposed", color)),
    snap > 0 && group(edges(frame, drawn, player, swelling, color), { opacity: snap }),
  ];
}

/** What the move's edge is, when it is proposed and when it closes the loop. */
function edgeCallout(frame: Frame): Shapes {
  const { state, placeOf, infos, scale } = frame;
  const { step, highlight, focus, words, inspector, move } = state;
  const said = highlight.closesLoop ? words.callouts.closesLoop : step?.kind === "edge" && words.callouts.proposed;
  if (!said || focus.opening?.kind !== "edge" || scale < HINT_SCALE) return undefined;
  const dots = infos.map(({ node }) => node);
  const strokes = inspector.gridStrokes(dots, move);
  const drawn = dots.flatMap((node, index) => {
    const [x, y] = placeOf(node);
    const { right, down } = strokes[index] ?? {};
    return [
      right ? plate([x + scale / 2, y], [scale / 2, 3]) : [],
      down ? plate([x, y + scale / 2], [3, scale / 2]) : [],
    ].flat();
  });
  const [x, y] = between(placeOf(focus.opening.a), placeOf(focus.opening.b));
  const isAcross = placeOf(focus.opening.a)[1] === y;
  return boardCallout(frame, said, plate([x, y], [6, isAcross ? frame.radii[1] : 6]), drawn);
}

/** For a newcomer, the next edge of the input shows where a click draws one. */
function invitation(frame: Frame): Shapes {
  const { state, theme, scale, radii, placeOf } = frame;
  const [next] = state.hasHints && scale >= HINT_SCALE ? state.inspector.moves(state.move + 1, state.move + 1) : [];
  if (!next) return undefined;
  const from = latticeSpot(state, next.a);
  const to = latticeSpot(state, next.b);
  const [x, y] = between(placeOf(next.a), placeOf(next.b));
  const label = words[state.lang].clickToDraw;
  return [
    dotted(frame, line(frame, between(from, to, 0.3), between(from, to, 0.7)), "invitation", theme.edge),
    from[1] === to[1]
      ? text([x, y - radii[1] - RING_ROOM - 6], label, hintType(theme))
      : text([x + 10, y], label, { ...hintType(theme), anchor: "start" }),
  ];
}

function under(frame: Frame): Shapes {
  if (frame.isRaster) return undefined;
  const loop = loopGlyph(frame, [bandOf(frame, round(thicknessIn(frame) * 3))], frame.theme.glow);
  return [group(loop), earlierEdges(frame), currentEdge(frame)];
}

function over(frame: Frame, isEditable: boolean): Shapes {
  const { theme, time } = frame;
  const casing = { stroke: theme.panel, strokeWidth: 5 };
  return [
    frame.isRaster && loopGlyph(frame, [casing, { stroke: theme.accent, strokeWidth: 2.5 }]),
    time.fading("callout", edgeCallout(frame)),
    time.fading("hint", isEditable && invitation(frame)),
  ];
}

function offerAt({ state, infos }: Frame, [x, y]: Spot): Offer | undefined {
  const { move, facts, run, inspector } = state;
  const isDown = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
  const [column, row] = isDown ? [Math.round(x), Math.floor(y)] : [Math.floor(x), Math.round(y)];
  const to: Spot = isDown ? [column, row + 1] : [column + 1, row];
  const dot = infos.find(({ point }) => point[0] === row && point[1] === column);
  if (!dot || Math.max(...to) > facts.extent[2] || (facts.isOver && move === run.length)) return undefined;
  if (inspector.gridStrokes([dot.node], move)[0]?.[isDown ? "down" : "right"]) return undefined;
  const start = between([column, row], to, 0.25);
  const end = between([column, row], to, 0.75);
  return {
    words: `${row} ${column} ${run.format === "grid" ? (isDown ? "D" : "R") : `${to[1]} ${to[0]}`}`,
    preview: (frame) => group(edges(frame, line(frame, start, end), inspector.gridToMove()), { opacity: 0.5 }),
  };
}

export function gridPlane(state: State, isEditable: boolean): Plane {
  const side = state.facts.extent[2];
  return {
    // A hint may lie over the top row.
    bounds: [0.6, state.display.isForNewcomer ? 0.5 : 0.6, side + 0.4, side + 0.4],
    spotOf: (node) => latticeSpot(state, node),
    radiusAt: (scale) => Math.min(scale * 0.2, 22),
    isLattice: true,
    played: () => (state.move > MOST_CROPPED ? [] : state.inspector.moves(1, state.move).flatMap(({ a, b }) => [a, b])),
    raster: { edgesFrom: 3 },
    under,
    over: (frame) => over(frame, isEditable),
    offerAt,
  };
}
