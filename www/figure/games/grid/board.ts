import { beatsOf } from "../../scene/beats.js";
import { type Frame, latticeSpot, type Offer, type Plane, spotOfPoint } from "../../scene/board/plane.js";
import { loopGlyph } from "../../scene/board/route.js";
import { at, between, round, type Spot } from "../../scene/geometry.js";
import { HALO, hintType } from "../../scene/glyphs.js";
import { group, path, type Shapes, text } from "../../scene/shapes.js";
import type { State } from "../../scene/state.js";
import { clamp } from "../../support/numbers.js";
import { words } from "./words.js";

/** At a smaller scale, a hint has no room between the dots. */
const HINT_SCALE = 56;
/** More moves than this cannot lie in a part of the board that is small enough to read. */
const MOST_CROPPED = 2000;

const thicknessIn = ({ scale }: Frame): number => clamp(scale / 11, 2.5, 8);

const line = ({ toScreen }: Frame, from: Spot, to: Spot): string => `M${at(toScreen(from))} ${at(toScreen(to))}`;

const colorOf = ({ theme }: Frame, player: number | undefined): string => (player === 1 ? theme.one : theme.two);

/** Player 2's edges are double lines, so that colour is not the only difference. */
function edges(frame: Frame, lines: string, player: number | undefined, swelling = 1): Shapes {
  const width = thicknessIn(frame) * swelling;
  return [
    path(lines, {
      role: `edge player-${player}`,
      stroke: colorOf(frame, player),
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
  const strokes = state.inspector.gridStrokes(
    infos.map(({ node }) => node),
    Math.max(state.move - 1, 0),
  );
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
  return [
    time.fading("proposed", !isDecided && dotted(frame, drawn, "proposed", colorOf(frame, opening.player))),
    snap > 0 && group(edges(frame, drawn, opening.player, 1 + Math.sin(Math.PI * snap)), { opacity: snap }),
  ];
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
      ? text([x, y - radii[1] - HALO - 6], label, hintType(theme))
      : text([x + 10, y], label, { ...hintType(theme), anchor: "start" }),
  ];
}

function under(frame: Frame): Shapes {
  if (frame.isRaster) return undefined;
  const { glow } = frame.theme;
  const loop = loopGlyph(frame, [{ stroke: glow, strokeWidth: round(thicknessIn(frame) * 3) }], glow);
  return [group(loop), earlierEdges(frame), currentEdge(frame)];
}

function over(frame: Frame): Shapes {
  const { glow, ink } = frame.theme;
  return (
    frame.isRaster &&
    loopGlyph(frame, [
      { stroke: glow, strokeWidth: 5 },
      { stroke: ink, strokeWidth: 2 },
    ])
  );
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
    over: (frame) => [over(frame), frame.time.fading("hint", isEditable && invitation(frame))],
    offerAt,
  };
}
