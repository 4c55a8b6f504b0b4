// What a count counts: a stalk from each stone to each empty point beside it.

import type { NodeInfo, Stalk } from "../../engine/types.js";
import { badge } from "../../scene/badge.js";
import { beatsOf } from "../../scene/beats.js";
import { boardCallout } from "../../scene/board/callout.js";
import { type Frame, spotOfPoint } from "../../scene/board/plane.js";
import { dot, type Footprint, labelsIn, plate } from "../../scene/clearance.js";
import { at, between, round, type Size, type Spot } from "../../scene/geometry.js";
import { hintType } from "../../scene/glyphs.js";
import { noteBeside } from "../../scene/notes.js";
import { box, group, path, type Shapes } from "../../scene/shapes.js";
import { clamp } from "../../support/numbers.js";
import { FADE } from "./goban.js";
import { isHovering, placedStone } from "./stones.js";
import { words } from "./words.js";

/** A stalk stops short of its point, so that two which reach one point can both be seen. */
const REACH = 0.68;
const MOST_TRIED = 8;
/** From this scale there is room for a badge between four stones. */
export const CLEAR_SCALE = 34;

/** The stalks in view, and the roots of the groups that the move touches or the reader looks at. */
export interface Stalks {
  touched: Set<number | undefined>;
  strong: Stalk[];
  faint: Stalk[];
}

/** On a large board, only the groups that matter now have their stalks drawn. */
export function stalksIn({ state, infos }: Frame, isLarge: boolean): Stalks {
  const rootOf = new Map(infos.map(({ node, root }) => [node, root]));
  const placed = placedStone(state);
  const [row = 0, column = 0] = state.inspector.describe(placed === undefined ? [] : [placed])[0]?.point ?? [];
  const isNear = ({ point }: NodeInfo): boolean =>
    row > 0 && Math.abs(point[0] - row) + Math.abs(point[1] - column) <= 1;
  const all = state.inspector.goStalks(rootOf.keys()).filter(({ status }) => state.step || status !== "cut");
  const changing = all.filter(({ status }) => state.step && status !== "standing");
  const touched = new Set([
    ...infos.filter(isNear).map(({ root }) => root),
    ...changing.map(({ stone }) => rootOf.get(stone)),
    ...(state.looked ? [state.looked.info.root] : []),
  ]);
  const isStrong = ({ stone }: Stalk): boolean => touched.has(rootOf.get(stone)) || (!touched.size && !isLarge);
  return { touched, strong: all.filter(isStrong), faint: isLarge ? [] : all.filter((stalk) => !isStrong(stalk)) };
}

const spotOn = ({ placeOf, toScreen }: Frame, { stone, point }: Stalk, share: number): Spot =>
  between(placeOf(stone), toScreen(spotOfPoint(point)), share);

/** Whether a stone has joined the new one, so that a bond takes the place of the stalk that it has lost. */
function isBonded({ state, infos }: Frame, stone: number): boolean {
  const [own, placed] = [stone, placedStone(state)].map((node) => infos.find((info) => info.node === node)?.root);
  return own === placed;
}

/** Before a capture, the eye is to go to the stalks that it costs the `taken` stones, and to no others. */
function stalkGlyph(frame: Frame, stalk: Stalk, isStrong: boolean, taken: Set<number>): Shapes {
  const { state, theme, time, scale, radii } = frame;
  const { stone, point, status } = stalk;
  const { effect } = beatsOf(state);
  const isNew = status === "regrown" || (stone === placedStone(state) && isHovering(state));
  const grown = time.value(`stalk${stone} ${point}`, Number(status !== "cut"), Number(!isNew), effect);
  const rim = radii[1] / scale;
  const base = spotOn(frame, stalk, rim);
  const tip = spotOn(frame, stalk, rim + grown * (REACH - rim));
  const width = round(clamp(scale / 16, 1.5, 4) * (status === "standing" ? 0.8 : 1.4) * (isStrong ? 1 : 0.75));
  const isAside = isHovering(state) && taken.size > 0 && !taken.has(stone) && !state.display.isQuiz;
  const color = state.step && (status !== "standing" || isNew) && !isAside ? theme.accent : theme.muted;
  const [x, y] = spotOn(frame, stalk, 0.5);
  const arm = round(clamp(scale / 11, 2.5, 6));
  const cross = `M${at([x - arm, y - arm])}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return [
    grown > 0 &&
      group(
        [
          path(`M${at(base)} ${at(tip)}`, { stroke: color, strokeWidth: width }),
          path(`M${at(tip)}h0`, { stroke: color, strokeWidth: round(2.7 * width * grown) }),
        ],
        { role: `stalk ${status}`, data: { stone }, opacity: isStrong ? undefined : 0.65 },
      ),
    status === "cut" &&
      !isBonded(frame, stone) &&
      path(cross, { role: "cut", stroke: theme.accent, strokeWidth: round(arm / 2), opacity: 1 - grown }),
  ];
}

export function stalkGlyphs(frame: Frame, { strong, faint }: Stalks, taken: Set<number>): Shapes {
  return [
    faint.map((stalk) => stalkGlyph(frame, stalk, false, taken)),
    strong.map((stalk) => stalkGlyph(frame, stalk, true, taken)),
  ];
}

/** Each touched group's count, at the corner of its root stone, where no stalk or bond runs. A find's pointers may. */
export function badges(frame: Frame, { touched, strong }: Stalks): Shapes {
  const { state, infos, scale, time, toScreen } = frame;
  // Until the stone lands, what matters is how much the other player stands to lose.
  const mover = isHovering(state) ? infos.find(({ node }) => node === placedStone(state))?.color : undefined;
  const hasRoom = scale >= CLEAR_SCALE && !state.finding.size;
  const roots = hasRoom ? infos.filter(({ node, color }) => touched.has(node) && color !== mover) : [];
  const regrown = strong.flatMap(({ stone, status }) => (status === "regrown" ? stone : []));
  const owners = roots.length ? state.inspector.describe(regrown) : [];
  // On a small board it would hide a stone's number, unless it went right between four.
  const shift = clamp(20 / scale, 0.4, 0.5);
  return roots.map((root) => {
    const from = root.carried - owners.filter((owner) => owner.root === root.node).length;
    return badge(frame, time, root, toScreen([root.point[1] + shift, root.point[0] + shift]), { from });
  });
}

/** What is happening to a group that the move takes, beside the stone that is played or beside the group. */
export function captureCallout(frame: Frame, { strong, faint }: Stalks, taken: number[], labels: Footprint[]): Shapes {
  const { state, radii, placeOf } = frame;
  const { callouts } = words[state.lang];
  const placed = placedStone(state);
  if (placed === undefined || !taken.length || state.display.isQuiz) return undefined;
  const last = strong.filter(({ stone, status }) => status === "doomed" && taken.includes(stone)).length;
  const isGone = state.inspector.describe(taken.slice(0, 1))[0]?.root === undefined;
  const regrown = strong.flatMap(({ stone, status }) => (status === "regrown" ? stone : []));
  const [said, stones] = isHovering(state)
    ? [callouts.last(last), [placed]]
    : isGone
      ? [callouts.regrown, regrown]
      : [state.highlight.set !== undefined && callouts.captured, taken];
  const tips = [...strong, ...faint].flatMap((stalk) =>
    [0.7, 1].map((part) => dot(spotOn(frame, stalk, part * REACH), 4)),
  );
  const shadows = taken.slice(0, MOST_TRIED).map((stone) => dot(placeOf(stone), radii[1]));
  for (const reach of said ? [radii[1] + 6, frame.scale * 0.62] : []) {
    for (const stone of stones.slice(0, MOST_TRIED)) {
      const note = boardCallout(frame, said as string, dot(placeOf(stone), reach), [...labels, ...tips, ...shadows]);
      if (note) return note;
    }
  }
  return undefined;
}

/** For a newcomer, what a stalk is, beside one that has room. */
export function stalkHint(frame: Frame, { strong, faint }: Stalks, labels: Footprint[]): Shapes {
  const { state, theme, infos, radii, size, placeOf } = frame;
  const tips = [...strong, ...faint].map((stalk) => dot(spotOn(frame, stalk, REACH), 4));
  const wall = plate(frame.toScreen([1, 1]), [size[0], 2]);
  const taken = [wall, ...labels, ...tips, ...infos.map(({ node }) => dot(placeOf(node), radii[1] + 7))];
  const room: Size = [size[0] - FADE, size[1] - FADE];
  const type = { ...hintType(theme), fill: theme.ink };
  for (const tip of [...tips].sort((a, b) => b.centre[0] - a.centre[0])) {
    const note = noteBeside(words[state.lang].stalkHint, type, tip, taken, room)?.(tip.centre);
    // The board's lines would run through the words.
    if (note) return [labelsIn(note, 2).map((line) => box(line.centre, line.radii, { fill: theme.wood }, 0)), note];
  }
  return undefined;
}
