// A figure, given as a text and a tag's attributes, as pictures that can leave the page.

import type { Attributes } from "../attributes.js";
import { CATALOG, stateAt } from "../catalog.js";
import { RootwardError } from "../engine/errors.js";
import type { load } from "../engine/load.js";
import { type Pace, type Strategy, strategiesOf } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import { wordsFor } from "../locales/index.js";
import { checkNames } from "../panels/names.js";
import { mainPanels } from "../panels/view.js";
import { positionOf } from "../player/places.js";
import { Player } from "../player/player.js";
import type { Reference } from "../player/runs.js";
import type { Bounds } from "../scene/board/camera.js";
import { type Drawing, flatten, group } from "../scene/shapes.js";
import { type Page, sheets } from "../scene/sheet.js";
import { DARK, FONT, LIGHT } from "../scene/theme.js";
import type { Language } from "../support/language.js";
import { playOf } from "./board-crop.js";
import { type Composition, PageComposer } from "./page-composer.js";
import { stillOf } from "./still.js";

const GLIDE_MS = 500;
const LAST_PAUSE_MS = 1700;
/** At each pace: how many stops an animation may have, and how long a stop and a frame last, in milliseconds. */
const TIMINGS: Record<Pace, { most: number; stop: number; frame: number }> = {
  step: { most: 150, stop: 1300, frame: 100 },
  moment: { most: 60, stop: 3000, frame: 70 },
  move: { most: 60, stop: 2000, frame: 100 },
};
/** A picture of this width is not scaled down on a phone, so its smallest type stays at 11 px. */
const PHONE_WIDTH = 360;
const HEIGHT = 340;
/** In less, before and after go one under the other. */
const LEAST_STRIP_WIDTH = 560;

export type Kind = "still" | "strip" | "animation";

export interface FrameRequest {
  text: string;
  attributes: Attributes;
  /** An example's strategy, which the attributes override. */
  base?: Partial<Strategy>;
  lang: Language;
  kind: Kind;
  /** The most that it may take, which is a phone's width by default. */
  width?: number;
  /** It takes all of that width, and is not cropped at its sides. */
  fillsWidth?: boolean;
  /** The part of the board that the user has brought into view. */
  area?: Bounds;
  isPlain?: boolean;
  /** Adds the listing to the usual panels. */
  hasCode?: boolean;
}

export interface Frame {
  drawing: Drawing;
  milliseconds: number;
}

/** The moves that a strip or an animation spans: `from` to `to`, else the one that is named, else all. */
function rangeOf({ from, to }: Attributes, move?: number): Player["limits"] {
  const isOneMove = from === undefined && to === undefined && move !== undefined;
  return isOneMove
    ? { from: Math.max(move - 1, 0), to: Math.max(move, 1) }
    : { from: from ?? 0, to: to ?? Number.POSITIVE_INFINITY };
}

/** What a range has used of the board by its end, so that the crop holds still all through it. */
function playWithin(player: Player, { display, panels, width, height }: Composition): Bounds | undefined {
  player.seek(player.last);
  const run = player.run as Run;
  const state = stateAt(run, display);
  const plane = panels.includes("board") ? CATALOG[state.run.format].plane?.(state, false, [width, height]) : undefined;
  return plane && playOf(state, plane);
}

const wordsOf = ({ format }: Run, lang: Language) => wordsFor(lang, CATALOG[format].moveName);

/** With en spaces, so that `1 1 D` is not read as 11 D. */
const textOfMove = ({ inspector, move }: Run): string =>
  (inspector.listedMoves(move, move)[0]?.text ?? "").replaceAll(" ", "\u2002");

function strip(player: Player, runs: Run[], composition: Composition, fillsWidth: boolean): Drawing {
  const isStacked = composition.width < LEAST_STRIP_WIDTH;
  const half = {
    ...composition,
    width: isStacked ? composition.width : Math.floor(composition.width / 2),
    panels: composition.panels.filter((panel) => panel !== "narration"),
  };
  const run = runs[0] as Run;
  const { before, afterMove, afterMoves } = wordsOf(run, composition.display.lang);
  player.seek(player.last);
  // Both sides show the same stretch of an array that is too long, and the same part of a board.
  const [cell] = stateAt(run, composition.display).highlight.nodes;
  const later = new PageComposer(runs, { ...half, cell });
  later.layOut();
  const first = player.numberOf(player.first);
  const last = player.numberOf(player.last);
  const headline = last - first > 1 ? afterMoves(first + 1, last) : afterMove(last, textOfMove(run));
  const after = { ...later.pageAt(), headline };
  player.seek(player.first);
  // What the move before has lit is not what this strip is about.
  const earlier = new PageComposer(runs, { ...half, cell, view: later.view, isPlain: true });
  earlier.layOut();
  const pages = [{ ...earlier.pageAt(), headline: before }, after];
  const [left, right] = sheets(pages, { ...half, font: FONT, fillsWidth }) as [Drawing, Drawing];
  const [width, height] = left.size;
  return {
    ...right,
    size: isStacked ? [width, 2 * height] : [2 * width, height],
    shapes: flatten([left.shapes, group(right.shapes, { origin: isStacked ? [0, height] : [width, 0] })]),
  };
}

/** How many times Forward is pressed to cross the range. It throws if that is too many. */
function stopsIn(player: Player, lang: Language): number {
  const { pace, first, last } = player;
  let stops = 0;
  for (let move = first + 1; move <= last; move++) {
    stops += pace === "step" ? player.stepsOf(move) : pace === "moment" ? player.momentEnds(move).length : 1;
    if (stops > TIMINGS[pace].most)
      throw new RootwardError({ code: "too-many-steps", most: TIMINGS[pace].most, pace, move }, lang);
  }
  return Math.max(stops, 1);
}

function animation(player: Player, runs: Run[], composition: Composition, fillsWidth: boolean): Frame[] {
  const run = runs[0] as Run;
  const { lang } = composition.display;
  const timing = TIMINGS[player.pace];
  const composer = new PageComposer(runs, composition);
  const pages = [] as Page[];
  const lengths = [] as number[];
  const stops = stopsIn(player, lang);
  player.seek(player.first);
  for (let stop = 0; stop < stops; stop++) {
    player.forward();
    composer.layOut();
    const headline = run.move ? wordsOf(run, lang).duringMove(player.numberOf(run.move), textOfMove(run)) : undefined;
    let elapsed = 0;
    const pageNow = (): Page => ({ ...composer.pageAt(stop * timing.stop + elapsed, GLIDE_MS), headline });
    let page = pageNow();
    while (composer.isMoving) {
      elapsed += timing.frame;
      page = pageNow();
      if (!composer.isMoving) break;
      pages.push(page);
      lengths.push(timing.frame);
    }
    pages.push(page);
    lengths.push(timing.stop + (stop + 1 < stops ? 0 : LAST_PAUSE_MS) - Math.max(elapsed - timing.frame, 0));
  }
  return sheets(pages, { ...composition, font: FONT, fillsWidth }).map((drawing, index) => ({
    drawing,
    milliseconds: lengths[index] as number,
  }));
}

function usualPanels({ attributes: { layout, functions }, hasCode }: FrameRequest, run: Run, compared?: Run): string[] {
  const panels = mainPanels(CATALOG[run.format], compared);
  if (layout !== "inline" && layout !== "intro") panels.push("array");
  if (hasCode || functions) panels.push("code");
  return panels;
}

function framesOf(request: FrameRequest, runs: Run[], reference?: Reference): Frame[] {
  const { attributes, lang, kind, width = PHONE_WIDTH, fillsWidth = false, area, isPlain } = request;
  const { book, code, pace = "step", pointers, marks, functions, to } = attributes;
  const [run, compared] = runs as [Run, Run?];
  const display = { lang, book, code, pace, pointers, marks, functions, isForNewcomer: attributes.layout === "intro" };
  const divergence = compared?.mistake && run.inspector.firstDifference(compared.inspector);
  const theme = attributes.theme === "dark" ? DARK : LIGHT;
  const panels = attributes.panels ?? usualPanels(request, run, compared);
  const composition: Composition = {
    panels,
    width,
    height: HEIGHT,
    theme,
    display,
    isPlain,
    divergence,
    area,
    reference,
  };
  checkNames(stateAt(run, display), panels);

  const player = new Player();
  player.pace = pace;
  player.attach(run, compared);
  if (attributes.at !== undefined) player.limits = rangeOf(attributes);
  const { move, step } = attributes.at === undefined ? attributes : positionOf(player, attributes.at, lang);
  if (kind === "still") {
    // A still of the start would show nothing.
    const opening = (move ?? to) === undefined && run.inspector.opening?.move ? run.inspector.opening : undefined;
    player.seek(opening?.move ?? move ?? divergence?.move ?? to ?? player.last, opening?.step ?? step);
    return [{ drawing: stillOf(runs, composition, FONT, fillsWidth), milliseconds: 0 }];
  }
  player.limits = rangeOf(attributes, move);
  composition.play = playWithin(player, composition);
  if (kind === "animation") return animation(player, runs, composition, fillsWidth);
  return [{ drawing: strip(player, runs, composition, fillsWidth), milliseconds: 0 }];
}

/** One frame, or for an animation several. It throws what loading does, and if an attribute names what the run lacks. */
export async function renderFrames(request: FrameRequest, loadRun: typeof load): Promise<Frame[]> {
  const { text, attributes, lang } = request;
  const reading = { format: attributes.format, case: attributes.case, upTo: attributes.upTo, lang };
  const { strategy, compared } = strategiesOf(attributes, request.base);
  const run = await loadRun(text, { ...reading, ...strategy });
  const runs = [run];
  let reference: Reference | undefined;
  try {
    if (compared && run.inspector.facts.hasStrategy)
      runs.push(await loadRun(text, { ...reading, ...compared, format: run.format }));
    if (attributes.panels?.includes("board") !== false)
      reference = await CATALOG[run.format].loadReference?.(run, { lang });
    return framesOf(request, runs, reference);
  } finally {
    for (const each of [...runs, reference?.run]) each?.free();
  }
}
