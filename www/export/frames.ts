// A figure, given as a text and a tag's attributes, as pictures that can leave the page.

import type { Attributes } from "../attributes.js";
import { RootwardError } from "../engine/errors.js";
import type { load } from "../engine/load.js";
import { type Pace, type Strategy, strategiesOf } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import { GAMES } from "../games/index.js";
import { wordsFor } from "../locales/index.js";
import { Player } from "../player/player.js";
import { type Drawing, flatten, group } from "../scene/shapes.js";
import { type Page, sheets } from "../scene/sheet.js";
import { stateOf } from "../scene/state.js";
import { DARK, FONT, LIGHT } from "../scene/theme.js";
import type { Language } from "../support/language.js";
import { type Composition, PageComposer } from "./page-composer.js";
import { stillOf } from "./still.js";

const [GLIDE_MS, LAST_PAUSE_MS] = [500, 1700];
/** At each pace: how many stops an animation may have, and how long a stop and a frame last, in milliseconds. */
const TIMINGS: Record<Pace, { most: number; stop: number; frame: number }> = {
  step: { most: 150, stop: 1300, frame: 100 },
  moment: { most: 60, stop: 3000, frame: 70 },
  move: { most: 60, stop: 2000, frame: 100 },
};
const [USUAL_WIDTH, STRIP_WIDTH, CODE_WIDTH, HEIGHT] = [860, 1360, 400, 340];

export type Kind = "still" | "strip" | "animation";

export interface FrameRequest {
  text: string;
  attributes: Attributes;
  /** An example's strategy, which the attributes override. */
  base?: Partial<Strategy>;
  lang: Language;
  kind: Kind;
  /** Without one, the picture is cropped at its sides too. */
  width?: number;
  isPlain?: boolean;
  /** Adds the listing to the usual panels. */
  hasCode?: boolean;
}

export interface Frame {
  drawing: Drawing;
  milliseconds: number;
}

/** The moves that a strip or an animation spans: `from` to `to`, else the one `move`, else all. */
function rangeOf({ from, to, move }: Attributes): Player["limits"] {
  const isOneMove = from === undefined && to === undefined && move !== undefined;
  return isOneMove
    ? { from: Math.max(move - 1, 0), to: Math.max(move, 1) }
    : { from: from ?? 0, to: to ?? Number.POSITIVE_INFINITY };
}

const wordsOf = ({ format }: Run, lang: Language) => wordsFor(lang, GAMES[format].moveName);

/** With en spaces, so that `1 1 D` is not read as 11 D. */
const textOfMove = ({ inspector, move }: Run): string =>
  (inspector.listedMoves(move, move)[0]?.text ?? "").replaceAll(" ", "\u2002");

function strip(player: Player, runs: Run[], composition: Composition, fillsWidth: boolean): Drawing {
  const half = {
    ...composition,
    width: Math.floor(composition.width / 2),
    panels: composition.panels.filter((panel) => panel !== "narration"),
  };
  const run = runs[0] as Run;
  const { before, afterMove, afterMoves } = wordsOf(run, composition.display.lang);
  player.seek(player.last);
  // Both sides show the same stretch of an array that is too long.
  const [cell] = stateOf(run, GAMES[run.format], composition.display).highlight.nodes;
  const pages = [player.first, player.last].map((move, side): Page => {
    player.seek(move);
    // What the move before has lit is not what this strip is about.
    const composer = new PageComposer(runs, { ...half, cell, isPlain: half.isPlain || !side });
    composer.layOut();
    const { first, last } = player;
    const after = last - first > 1 ? afterMoves(first + 1, last) : afterMove(last, textOfMove(run));
    return { ...composer.pageAt(), headline: side ? after : before };
  });
  const [left, right] = sheets(pages, { ...half, font: FONT, fillsWidth }) as [Drawing, Drawing];
  const [width, height] = left.size;
  return {
    ...right,
    size: [2 * width, height],
    shapes: flatten([left.shapes, group(right.shapes, { origin: [width, 0] })]),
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
  const [run, { lang }, timing] = [runs[0] as Run, composition.display, TIMINGS[player.pace]];
  const [composer, pages, lengths] = [new PageComposer(runs, composition), [] as Page[], [] as number[]];
  const stops = stopsIn(player, lang);
  player.seek(player.first);
  for (let stop = 0; stop < stops; stop++) {
    player.forward();
    composer.layOut();
    const headline = run.move ? wordsOf(run, lang).duringMove(run.move, textOfMove(run)) : undefined;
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

/** One frame, or for an animation several. It throws what loading does. */
export async function renderFrames(request: FrameRequest, loadRun: typeof load): Promise<Frame[]> {
  const { text, attributes, lang, kind, width, isPlain, hasCode } = request;
  const { format, upTo, book, code, pace = "step", pointers, mistake } = attributes;
  const reading = { format, case: attributes.case, upTo, lang };
  const { strategy, compared: other } = strategiesOf(attributes, request.base);
  const run = await loadRun(text, { ...reading, ...strategy });
  const runs = [run];
  try {
    const { overview } = run.inspector;
    if (other && !overview) runs.push(await loadRun(text, { ...reading, ...other, format: run.format }));
    const divergence = mistake && runs[1] && run.inspector.firstDifference(runs[1].inspector);
    const usual = [...(GAMES[run.format].isBoardOptional || other ? [] : ["board"]), "forest", "array", "narration"];
    const theme = attributes.theme === "dark" ? DARK : LIGHT;
    const panels = attributes.panels ?? (hasCode || overview ? [...usual, "code"] : usual);
    const composition = {
      panels,
      width: width ?? (kind === "strip" ? STRIP_WIDTH : USUAL_WIDTH + (panels.includes("code") ? CODE_WIDTH : 0)),
      height: HEIGHT,
      theme,
      display: { lang, book, code, pace, pointers, isForNewcomer: attributes.layout === "intro" },
      isPlain,
      divergence,
    };
    const player = new Player(
      () => undefined,
      () => undefined,
    );
    player.pace = pace;
    player.attach(run, runs[1]);
    if (kind === "still") {
      const [move, step] = (attributes.move ?? attributes.to) === undefined ? (overview?.opening ?? []) : [];
      player.seek(move ?? attributes.move ?? divergence?.move ?? attributes.to ?? player.last, step ?? attributes.step);
      return [{ drawing: stillOf(runs, composition, FONT, width !== undefined), milliseconds: 0 }];
    }
    player.limits = rangeOf(attributes);
    if (kind === "animation") return animation(player, runs, composition, width !== undefined);
    return [{ drawing: strip(player, runs, composition, width !== undefined), milliseconds: 0 }];
  } finally {
    for (const each of runs) each.free();
  }
}
