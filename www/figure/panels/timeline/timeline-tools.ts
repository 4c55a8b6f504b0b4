import { html, nothing } from "lit-html";
import { measureFor } from "../../engine/cost.js";
import { PACES } from "../../engine/options.js";
import { SPEEDS } from "../../player/player.js";
import type { State } from "../../scene/state.js";
import type { Context } from "../context.js";
import { button, numberField, select } from "../widgets.js";

export function jumps(
  { player, words }: Context,
  { inspector, presentation, lang }: State,
  revealMove: () => void,
): unknown {
  const jump = (move: number | undefined, step?: number): void => {
    player.pause();
    revealMove();
    if (move !== undefined) player.seek(move, step);
  };
  const jumpToLongestFind = (): void => {
    const { move, step } = inspector.longestFind();
    jump(move, step);
  };
  const event = inspector.nextEvent();
  const eventName = !player.quiz && presentation.words[lang].nextEvent;
  return html`<div class="tools jumps">${[
    numberField(words.goTo, player.move, player.first, player.horizon, jump),
    eventName ? button(eventName, () => jump(event), { idle: event === undefined || event > player.last }) : nothing,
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
