import { costOf, type Measure, measureFor } from "../engine/cost.js";
import type { Bucket } from "../engine/types.js";
import { clamp } from "../support/numbers.js";
import { cache } from "../support/remembered.js";
import { at, polyline, round, type Spot } from "./geometry.js";
import { BOLD, plainType, smallType } from "./glyphs.js";
import { type Scene, type Stage, stillScene } from "./scene.js";
import { path, type Style, text } from "./shapes.js";
import { type State, warningColor } from "./state.js";

export interface Span {
  first: number;
  last: number;
}

const MOST_PLOTTED = 200;
/** Over a bar, for the mark of an event. */
const MARK_ROOM = 8;

const bucketings = cache<Bucket[]>(3);

/** The moves of a span in equal buckets. That takes a pass over them all, so the last few answers are kept. */
function bucketsOf({ inspector, facts }: State, { first, last }: Span, count: number, measure: Measure): Bucket[] {
  const key = `${first} ${last} ${count} ${measure}`;
  return bucketings(facts, () => inspector.buckets(first, last, count, measure), key);
}

/** The cost of each move as bars. In a quiz, what is to come would give answers away. */
export function barsScene({ state, theme, size: [width, height] }: Stage, span: Span, hidesFuture: boolean): Scene {
  const { first, last } = span;
  const buckets = bucketsOf(state, span, Math.min(last - first, Math.floor(width / 4)), measureFor(state.run));
  const floor = height - 1;
  const pitch = width / buckets.length;
  const current = Math.ceil(((state.move - first) * buckets.length) / (last - first)) - 1;
  const known = hidesFuture ? current + Number(state.isMoveDone) : buckets.length;
  const tallest = Math.max(3, ...buckets.slice(0, Math.max(known, 0)).map(({ most }) => most));
  const paths = { past: "", now: "", future: "", marks: "" };
  for (const [index, { most, hasEvent }] of buckets.entries()) {
    const x = index * pitch;
    const top = floor - 2 - (index < known ? most / tallest : 0) * (floor - 2 - MARK_ROOM);
    const bar = `M${at([x + 0.5, floor])}V${round(top)}h${round(pitch - clamp(pitch / 8, 1, 3))}V${floor}Z`;
    paths[index < current ? "past" : index > current ? "future" : "now"] += bar;
    if (hasEvent && index < known) paths.marks += `M${at([x + pitch / 2, top - MARK_ROOM])}l3.5 3.5-3.5 3.5-3.5-3.5Z`;
  }
  return stillScene([
    path(paths.past, { role: "bars past", fill: theme.pointer, opacity: 0.5 }),
    path(paths.now, { role: "bars now", fill: theme.ink }),
    path(paths.future, { role: "bars future", fill: theme.pointer, opacity: 0.22 }),
    path(paths.marks, { role: "bars marks", fill: state.facts.hasStrategy ? theme.ink : warningColor(state, theme) }),
  ]);
}

/** The total cost against moves, for two strategies. */
export function plotScene(
  { state, theme, size: [width, height] }: Stage,
  compared: State,
  last: number,
  hidesFuture: boolean,
): Scene {
  const { words, move } = state;
  const count = Math.min(last, MOST_PLOTTED);
  const measure = measureFor(state.run, compared.run);
  const sides = [state, compared].map((side) => {
    const shown = hidesFuture
      ? Math.floor((count * side.inspector.movesDone) / last)
      : Math.ceil((count * side.run.length) / last);
    const played = bucketsOf(side, { first: 0, last }, count, measure).slice(0, shown);
    const totals = [0, ...played.map(({ total }) => total)];
    // A line that stops at the present ends on the hops taken so far, which may be in mid-move.
    const hops = costOf(side.focus.totals, measure);
    return hidesFuture && hops > (totals.at(-1) ?? 0) ? [...totals, hops] : totals;
  });
  const most = Math.max(1, ...sides.flat());
  const [left, right, top, bottom] = [14, width - 66, 16, height - 22];
  const x = (part: number, whole: number): number => left + (right - left) * (part / Math.max(whole, 1));
  const y = (hops: number): number => bottom - ((bottom - top) * hops) / most;
  const lines = sides.map((totals, side) => {
    const spots = totals.map((total, index): Spot => [x(index, count), y(total)]);
    const [endX, endY] = spots.at(-1) as Spot;
    const total = totals.at(-1) ?? 0;
    const isAbove = total + 0.5 - side > (sides[1 - side]?.at(-1) ?? 0);
    const color = side ? theme.one : theme.two;
    const style: Style = { role: "plot", stroke: color, strokeWidth: 2.5, dash: side ? [6, 5] : undefined };
    const label = `${"AB".charAt(side)} ${total.toLocaleString(words.lang, { notation: "compact" })}`;
    return [
      path(polyline(spots), style),
      text([endX + 4, Math.min(endY, bottom - 10) + (isAbove ? -7 : 6)], label, {
        ...plainType(theme),
        fill: color,
        weight: BOLD,
        anchor: "start",
      }),
    ];
  });
  const position = words.position(move + state.facts.earlierMoves, last + state.facts.earlierMoves);
  return stillScene([
    path(`M${left} ${top}V${bottom}H${right}`, { stroke: theme.border }),
    path(`M${at([x(move, last), top])}V${bottom}`, { stroke: theme.accent, strokeWidth: 2 }),
    text([right, bottom + 12], position, { ...smallType(theme), anchor: "end" }),
    lines,
  ]);
}
