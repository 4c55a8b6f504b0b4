import { html, nothing } from "lit-html";
import { CATALOG } from "../../catalog.js";
import { measureFor } from "../../engine/cost.js";
import { PACES } from "../../engine/options.js";
import { type Player, SPEEDS } from "../../player/player.js";
import type { State } from "../../scene/state.js";
import type { Context } from "../context.js";
import { button, numberField, select } from "../widgets.js";

/** An event is shown at the moment that its game names, or else once its move is done. */
function stepOfEvent(player: Player, { run }: State, move: number): number {
  const { eventMoment } = CATALOG[run.format];
  return (eventMoment && run.moments(move).find(({ kind }) => kind === eventMoment)?.step) || player.stepsOf(move);
}

/** The move of the nearest event in a direction. */
function eventToward(player: Player, state: State, direction: 1 | -1): number | undefined {
  const { inspector } = state;
  const isHere = player.move > 0 && inspector.eventFrom(player.move - 1, 1) === player.move;
  if (isHere && (stepOfEvent(player, state, player.move) - player.step) * direction > 0) return player.move;
  const move = inspector.eventFrom(player.move, direction);
  return move !== undefined && move > player.first && move <= player.last ? move : undefined;
}

export function jumps({ player, words }: Context, state: State, revealMove: () => void): unknown {
  const { inspector, presentation, lang, facts } = state;
  const jump = (move: number, step?: number): void => {
    revealMove();
    player.jump(move, step);
  };
  const jumpToLongestFind = (): void => {
    const { move, step } = inspector.longestFind();
    jump(move, step);
  };
  const toEvent = (label: string | undefined, direction: 1 | -1): unknown => {
    if (!label || player.quiz) return nothing;
    const move = eventToward(player, state, direction);
    const go = (): unknown => move && jump(move, stepOfEvent(player, state, move));
    return button(label, go, { idle: !move }, direction < 0 ? "back" : undefined);
  };
  const { previousEvent, nextEvent } = presentation.words[lang];
  const [now = 0, first = 0, last = 0] = [player.move, player.first, player.horizon].map((move) =>
    player.numberOf(move),
  );
  return html`<div class="tools jumps">${[
    numberField(words.goTo, now, first, last, (number) => jump(number - facts.earlierMoves)),
    toEvent(previousEvent, -1),
    toEvent(nextEvent, 1),
    button(words.longestFind, jumpToLongestFind, { idle: measureFor(player.run) !== "hops" }),
  ]}</div>`;
}

/** The choice is written to the attribute. */
export function paceMenu({ player, words, host }: Context): unknown {
  const paces = PACES.map((each): [string, string] => [each, words.paces[each]]);
  return select(words.pace, player.pace, paces, (choice) => host.setAttribute("pace", choice), false);
}

/** The pace and the speed of playback. */
export function playback(context: Context): unknown {
  const { player, words, owner } = context;
  const setSpeed = (speed: string): void => {
    player.speed = Number(speed);
    owner.redraw();
  };
  const speeds = SPEEDS.map((speed): [string, string] => [`${speed}`, `${speed}×`]);
  return html`<div class="tools">${[paceMenu(context), select(words.speed, `${player.speed}`, speeds, setSpeed, false)]}</div>`;
}

/** What the bars show, and the running totals. */
export function tally({ words, focus, facts, run }: State): unknown {
  const { finds, hops, writes, arrayReads, arrayWrites } = focus.totals;
  const measure = measureFor(run);
  const totals = measure === "hops" ? words.totals(finds, hops, writes) : words.accessTotals(arrayReads, arrayWrites);
  // Wide enough for the totals to come, so that the row does not shift as they grow.
  const width = words.totals(4 * facts.listed, 4 * facts.listed, 4 * facts.listed).length;
  return html`<div class="tally" title=${words.accessTotals(arrayReads, arrayWrites)} .style=${`min-width:${width * (words.lang === "zh" ? 1.1 : 0.82)}ch`}><span>${words.perMove[measure]}</span><span class="totals">${totals}</span></div>`;
}
