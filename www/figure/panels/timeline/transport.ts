import { html, nothing } from "lit-html";
import { measureFor } from "../../engine/cost.js";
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
function placeInMove({ player, words }: Context): string {
  const { move, step, steps, pace, quiz } = player;
  const ends = pace === "moment" ? player.momentEnds(move) : [];
  const totalOf = (total: number): number | undefined => (quiz && step < steps ? undefined : total);
  if (ends.includes(step)) return words.momentOf(ends.indexOf(step) + 1, totalOf(ends.length));
  return steps && (pace !== "move" || step < steps) ? words.stepOf(step, totalOf(steps)) : "\u00a0";
}

export function positionText(context: Context): unknown {
  const { move, horizon: last } = context.player;
  const { words } = context;
  return html`<div class="position" .style=${`min-width:${Math.max(words.position(last, last).length, words.momentOf(4, 4).length + 1) * (words.lang === "zh" ? 1.15 : 0.9)}ch`}>
    <b>${words.position(move, last)}</b>
    <span>${placeInMove(context)}</span>
  </div>`;
}

/** A slider for the position. With `bars`, it lies unseen over them. */
export function scrubber({ player, words }: Context, bars: HTMLElement | undefined): unknown {
  const { move, step, steps, first, horizon: last } = player;
  // Over the bars the slider goes by moves. On its own it shows steps too, as a figure may have only one move.
  const value = bars || !steps ? move : move - 1 + step / steps;
  const scrub = ({ target }: Event): void => {
    const place = (target as HTMLInputElement).valueAsNumber;
    player.pause();
    const wanted = Math.ceil(place);
    const done = place % 1 ? Math.ceil((place % 1) * player.stepsOf(wanted)) : Number.POSITIVE_INFINITY;
    player.seek(wanted, player.pace === "moment" ? player.momentEnds(wanted).find((end) => end >= done) : done);
  };
  // Each value of the slider falls in the middle of its bar.
  const inset = bars ? `--inset:${50 / (last - first + 1)}%` : "";
  return html`<div class="scrubber ${bars ? "over-bars" : "plain"}" part=${bars ? "timeline" : nothing} title=${bars ? words.perMove[measureFor(player.run)] : nothing} .style=${`--done:${(100 * (value - first)) / (last - first || 1)}%`}>
    ${bars}<input type="range" .style=${inset} aria-label=${words.panels.timeline} aria-valuetext=${words.position(move, last)} min=${first} max=${last} step=${bars ? 1 : "any"} .value=${`${value}`} @input=${scrub}>
  </div>`;
}

/** Play, step and scrub, then whatever else belongs in the row. */
export function transport(context: Context, bars: HTMLElement | undefined, more: unknown): unknown {
  return html`<div class="transport" part="controls">${[stepButtons(context, { hasEnds: true }), positionText(context), scrubber(context, bars), more]}</div>`;
}
