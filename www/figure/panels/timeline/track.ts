import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { measureFor } from "../../engine/cost.js";
import { firstStop, type Stop, type Stops, stopsOf } from "../../player/stops.js";
import { isMotionReduced } from "../../support/browser.js";
import { clamp, sequence } from "../../support/numbers.js";
import type { Context } from "../context.js";
import { SLOP } from "../dragging.js";
import { placeInMove } from "./transport.js";

/** In pixels. Closer stops get no marks, and the finger has no room to run the change between them. */
const LEAST_GAP = 3;
/** This much of the way on each side of a mark shows its stop at rest. */
const REST = 0.12;

/** A mark for each press. Under a finger, the change between two marks is as far on as the finger is. */
export class Track {
  /** How far the pictures are to be held through their change, from 0 to 1. */
  progress: number | undefined;
  /** Where the finger is, from 0 to 1. */
  #share: number | undefined;
  /** The stop whose change the pictures are ready to run. */
  #primed: number | undefined;
  /** `restsAt` is where a finger has come down, until it has moved sideways and so is not scrolling the page. */
  #held: { track: Element; restsAt: number | undefined } | undefined;

  /** `prime` has the pictures take the player's position as the one that they come from. */
  constructor(
    readonly context: () => Context,
    readonly prime: () => void,
  ) {}

  #seek({ move, step }: Stop): void {
    this.context().player.jump(move, step);
  }

  /** The stop that a pointer is on its way to, and how much of that way it has gone. */
  #locate(stops: Stops, { currentTarget, clientX }: PointerEvent) {
    const { left, width } = ((currentTarget as Element).querySelector(".rail") as Element).getBoundingClientRect();
    const share = clamp((clientX - left) / width, 0, 1);
    const next = Math.max(
      firstStop(stops, (stop) => stop.share >= share),
      Math.min(1, stops.presses),
    );
    const start = stops.at(Math.max(next - 1, 0)).share;
    const gap = stops.at(next).share - start;
    const way = gap ? (share - start) / gap : 1;
    return { share, next, way, nearest: way < 0.5 ? next - 1 : next, hasRoom: gap * width >= LEAST_GAP };
  }

  #drag(stops: Stops, event: PointerEvent): void {
    const held = this.#held;
    if (!held || Math.abs(event.clientX - (held.restsAt ?? Number.POSITIVE_INFINITY)) < SLOP) return;
    held.restsAt = undefined;
    const { share, next, way, nearest, hasRoom } = this.#locate(stops, event);
    const isBetween = hasRoom && way > REST && way < 1 - REST && !isMotionReduced();
    const index = isBetween ? next : nearest;
    if (isBetween && this.#primed !== next) {
      this.#seek(stops.at(next - 1));
      this.prime();
    }
    this.#primed = isBetween ? next : undefined;
    this.#share = share;
    this.progress = isBetween ? (way - REST) / (1 - 2 * REST) : 1;
    this.#seek(stops.at(index));
  }

  #grip(stops: Stops, event: PointerEvent): void {
    if (event.button) return;
    const track = event.currentTarget as Element;
    this.#held = { track, restsAt: event.pointerType === "touch" ? event.clientX : undefined };
    track.setPointerCapture(event.pointerId);
    // A slide deck would take the drag for a swipe.
    event.stopPropagation();
    this.#drag(stops, event);
  }

  #release(): void {
    this.#held = undefined;
    this.#primed = undefined;
    this.#share = undefined;
    this.progress = undefined;
  }

  #letGo(stops: Stops, event: PointerEvent): void {
    if (!this.#held) return;
    this.#release();
    this.context().owner.redraw();
    if (event.type !== "pointercancel") this.#seek(stops.at(this.#locate(stops, event).nearest));
  }

  /** The player's own place. Between two stops it goes by the steps, of which a quiz must not tell the number. */
  #place(stops: Stops): { index: number; share: number } {
    const { move, step, steps, quiz } = this.context().player;
    const index = firstStop(stops, (stop) => (stop.move - move || stop.step - step) >= 0);
    const [before, stop] = [stops.at(Math.max(index - 1, 0)), stops.at(index)];
    const start = before.move === move && index ? before.step : 0;
    const end = quiz && step < steps ? step + 4 : Math.min(stop.step, steps);
    const way = end > step ? (step - start) / (end - start) : 1;
    return { index, share: before.share + way * (stop.share - before.share) };
  }

  /** `width` is about what it will have, in pixels. `bars` stand on it, one for each move. */
  render(width: number, bars: HTMLElement | undefined): unknown {
    const context = this.context();
    const { player, words } = context;
    // A new layout may have taken the track from under the finger.
    if (this.#held?.track.isConnected === false) this.#release();
    const stops = stopsOf(player, Boolean(bars));
    const { index, share } = this.#place(stops);
    const marked = stops.presses * LEAST_GAP <= width ? sequence(0, stops.presses) : [];
    const marks = marked.map((each) => `M${(1000 * stops.at(each).share).toFixed(1)} 1h.01`).join("");
    const line = html`<svg viewBox="0 0 1000 2" preserveAspectRatio="none" aria-hidden="true"><path d="M0 1H1000"></path><path class="marks" .style=${`--gap:${width / (stops.presses || 1)}px`} d=${marks}></path></svg>`;
    const slide = ({ target }: Event): void => this.#seek(stops.at((target as HTMLInputElement).valueAsNumber));
    const letGo = (event: PointerEvent): void => this.#letGo(stops, event);
    const said = [
      words.position(player.numberOf(player.move), player.numberOf(player.horizon)),
      placeInMove(context).trim(),
    ];
    return html`<div class="scrubber ${bars ? "over-bars" : "plain"}" part=${bars ? "timeline" : "track"} title=${bars ? words.perMove[measureFor(player.run)] : nothing} .style=${`--done:${100 * (this.#share ?? share)}%`}
      @pointerdown=${(event: PointerEvent) => this.#grip(stops, event)} @pointermove=${(event: PointerEvent) => this.#drag(stops, event)} @pointerup=${letGo} @pointercancel=${letGo}>
      ${bars}<div class="rail">${line}${line}<i></i></div>
      <input type="range" aria-label=${words.panels.timeline} aria-valuetext=${said.filter(Boolean).join(", ")} max=${stops.presses} .value=${live(`${index}`)} @input=${slide}>
    </div>`;
  }
}
