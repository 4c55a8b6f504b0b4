import { html, nothing } from "lit-html";
import type { Context } from "../context.js";
import { button } from "../widgets.js";

/** Back, play and forward. With `hasEnds` there are the first and last move too, and with `namesPlay` Play is in words. */
export function stepButtons({ player, words }: Context, { hasEnds = false, namesPlay = false }): unknown {
  const { playing, atStart, atEnd } = player;
  const stepper = (name: "first" | "back" | "forward" | "last", idle: boolean, go: () => void): unknown => {
    const pauseAndGo = (): void => {
      player.pause();
      go();
    };
    return button(words[name], pauseAndGo, { idle }, name);
  };
  const toggle = playing ? "pause" : "play";
  return html`<div class="buttons">${[
    hasEnds ? stepper("first", atStart, () => player.seek(player.first)) : nothing,
    stepper("back", atStart, () => player.back()),
    button(words[toggle], () => player[toggle](), { className: "primary", showsLabel: namesPlay }, toggle),
    stepper("forward", atEnd, () => player.forward()),
    hasEnds ? stepper("last", atEnd, () => player.seek(player.last)) : nothing,
  ]}</div>`;
}

/** Which moment or step of its move the player is at. In a quiz, how many there are would tell how it ends. */
export function placeInMove({ player, words }: Context): string {
  const { move, step, steps, pace, quiz } = player;
  const ends = pace === "moment" ? player.momentEnds(move) : [];
  const totalOf = (total: number): number | undefined => (quiz && step < steps ? undefined : total);
  if (ends.includes(step)) return words.momentOf(ends.indexOf(step) + 1, totalOf(ends.length));
  return steps && (pace !== "move" || step < steps) ? words.stepOf(step, totalOf(steps)) : "\u00a0";
}

export function positionText(context: Context): unknown {
  const { words, player } = context;
  const move = player.numberOf(player.move);
  const last = player.numberOf(player.horizon);
  return html`<div class="position" .style=${`min-width:${Math.max(words.position(last, last).length, words.momentOf(4, 4).length + 1) * (words.lang === "zh" ? 1.15 : 0.9)}ch`}>
    <b>${words.position(move, last)}</b>
    <span>${placeInMove(context)}</span>
  </div>`;
}

/** Play, step and scrub, then whatever else belongs in the row. */
export function transport(context: Context, track: unknown, more: unknown): unknown {
  return html`<div class="transport" part="controls">${[stepButtons(context, { hasEnds: true }), positionText(context), track, more]}</div>`;
}
