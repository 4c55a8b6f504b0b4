import type { Spot } from "./geometry.js";
import { flatten, group, type Shape, type Shapes } from "./shapes.js";

/** When a change starts and ends, counted in glides from the change of state. */
export type Beat = [start: number, end: number];

export const AT_ONCE: Beat = [0, 1];

interface Track {
  target: number;
  offset: number;
  start: number;
  beat: Beat;
  /** The last frame that asked for it. */
  frame: number;
}

/**
 * A scene's time. State changes at once, and what is drawn is the state plus an offset that decays to zero.
 * It has no clock of its own. Until it is given a time, everything is where it belongs.
 */
export class Motion {
  /** Whether anything in the last frame was still on its way. */
  isMoving = false;
  readonly #tracks = new Map<string, Track>();
  readonly #lastSeen = new Map<string, { shapes: Shape[]; frame: number }>();
  #now = 0;
  #duration = 0;
  #isRewinding = false;
  #frame = 0;
  #held: number | undefined;

  /**
   * Starts the frame at `now`, in which one glide takes `duration`. Both are in milliseconds.
   * Going backwards, things are undone all together, and nothing makes its entrance again.
   */
  begin(now: number, duration: number, isRewinding = false): void {
    // What is held may be run back, so nothing that has faded is forgotten.
    for (const kept of this.#held === undefined ? [this.#tracks, this.#lastSeen] : [])
      for (const [key, { frame }] of kept) if (frame !== this.#frame) kept.delete(key);
    this.#now = now;
    this.#duration = duration;
    this.#isRewinding = isRewinding;
    this.isMoving = false;
    this.#frame++;
  }

  /** Holds every change so many glides after its start. With none, they go on from there at `now`. */
  hold(glides: number | undefined, now: number): void {
    if (glides === undefined && this.#held !== undefined)
      for (const track of this.#tracks.values()) track.start = now - this.#held * this.#duration;
    this.#held = glides;
  }

  /** Puts the rest of this frame where it belongs. */
  cut(): void {
    this.#duration = 0;
  }

  #shown({ target, offset, start, beat: [first, last] }: Track): number {
    const glides = this.#duration ? (this.#held ?? (this.#now - start) / this.#duration) : last;
    const left = Math.max(0, Math.min((last - glides) / (last - first), 1));
    return target + offset * left * left * (3 - 2 * left);
  }

  /** Where a value has got to on its way to its last target. */
  current(key: string): number | undefined {
    const track = this.#tracks.get(key);
    return track && this.#shown(track);
  }

  #glide(key: string, target: number, from: number, beat: Beat): number {
    let track = this.#tracks.get(key);
    if (track?.target !== target) {
      track = { target, offset: (track ? this.#shown(track) : from) - target, start: this.#now, beat, frame: 0 };
      this.#tracks.set(key, track);
    }
    if (!this.#duration) track.offset = 0;
    track.frame = this.#frame;
    const shown = this.#shown(track);
    this.isMoving ||= shown !== target && this.#held === undefined;
    return shown;
  }

  /** Where to draw a value now. A new key starts at `from`; a new target starts from wherever it was. */
  value(key: string, target: number, from = target, beat = AT_ONCE): number {
    return this.#isRewinding ? this.#glide(key, target, target, AT_ONCE) : this.#glide(key, target, from, beat);
  }

  spot(key: string, [x, y]: Spot, from: Spot = [x, y], beat = AT_ONCE): Spot {
    return [this.value(`${key}x`, x, from[0], beat), this.value(`${key}y`, y, from[1], beat)];
  }

  /** The `shapes` while there are any. Once there are none, an afterimage of the last of them, which fades out. */
  fading(key: string, shapes: Shapes): Shapes {
    const present = flatten(shapes);
    const last = present.length ? present : this.#lastSeen.get(key)?.shapes;
    const opacity = present.length ? 1 : last && this.#glide(`after ${key}`, 0, 1, AT_ONCE);
    if (!last || !opacity) return undefined;
    this.#lastSeen.set(key, { shapes: last, frame: this.#frame });
    return present.length ? present : group(last, { role: "afterimage", opacity });
  }
}
