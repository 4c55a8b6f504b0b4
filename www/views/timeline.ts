import { rowsOf } from "../engine/inspector.js";
import { at, clamp, path, round, text } from "./glyphs.js";
import { Picture } from "./picture.js";
import type { Scene } from "./scene.js";

export interface Span {
  first: number;
  last: number;
}

interface Bucket {
  most: number;
  total: number;
  hasEvent: boolean;
}

const remembered = new WeakMap<object, { key: string; buckets: Bucket[] }[]>();

/** The moves of a span in equal buckets. That takes a pass over them all, so the last few answers are kept. */
function bucketsOf({ inspector, facts }: Scene, { first, last }: Span, count: number): Bucket[] {
  const [key, known] = [`${first} ${last} ${count}`, remembered.get(facts) ?? []];
  const buckets =
    known.find((entry) => entry.key === key)?.buckets ??
    rowsOf(inspector.engine.bars(first, last, count), 3, (cell) => ({
      most: cell(0),
      total: cell(1),
      hasEvent: cell(2) > 0,
    }));
  remembered.set(facts, [{ key, buckets }, ...known.filter((entry) => entry.key !== key).slice(0, 2)]);
  return buckets;
}

/** Hops per move as bars, with a slot at the left for the start. The scrubber lies over it. */
export class BarsPicture extends Picture {
  span: Span = { first: 0, last: 0 };
  /** In a quiz, the marks of moves to come would give answers away. */
  hidesFuture = false;
  protected readonly title = undefined;
  #buckets: Bucket[] = [];

  protected arrange(): void {
    const { first, last } = this.span;
    this.#buckets = bucketsOf(this.scene, this.span, Math.min(last - first, Math.floor(this.width / 4)));
  }

  protected paint(): unknown {
    const { first, last } = this.span;
    const [buckets, floor] = [this.#buckets, this.height - 9];
    const slot = this.width / (last - first + 1);
    const pitch = (this.width - slot) / buckets.length;
    const tallest = Math.max(3, ...buckets.map(({ most }) => most));
    const current = Math.ceil(((this.scene.move - first) * buckets.length) / (last - first)) - 1;
    const shapes = { past: "", now: "", future: "", marks: "" };
    for (const [index, { most, hasEvent }] of buckets.entries()) {
      const x = slot + index * pitch;
      const bar = `M${at([x + 0.5, floor])}v${-round(2 + (most / tallest) * (floor - 4))}h${round(pitch - clamp(pitch / 8, 1, 3))}V${floor}Z`;
      shapes[index < current ? "past" : index > current ? "future" : "now"] += bar;
      const isKnown = !this.hidesFuture || index < current + Number(this.scene.isMoveDone);
      if (hasEvent && isKnown) shapes.marks += `M${at([x + pitch / 2, floor + 1.5])}l3.5 3.5-3.5 3.5-3.5-3.5Z`;
    }
    if (this.scene.move <= first) shapes.now = `M${at([slot / 2 - 2, floor])}v-12h4v12Z`;
    return Object.entries(shapes).map(([name, shape]) => path(shape, `bars ${name}`));
  }
}

/** Total hops against moves, for two strategies. */
export class PlotPicture extends Picture {
  span: Span = { first: 0, last: 0 };
  rival: Scene | undefined;
  protected readonly title = undefined;
  #totals: number[][] = [];

  protected arrange(): void {
    const count = Math.min(this.span.last, 200);
    const totalsOf = (scene: Scene): number[] => {
      const buckets = bucketsOf(scene, { first: 0, last: this.span.last }, count);
      return [0, ...buckets.slice(0, Math.ceil((count * scene.run.length) / this.span.last)).map(({ total }) => total)];
    };
    this.#totals = [this.scene, this.rival ?? this.scene].map(totalsOf);
  }

  protected paint(): unknown {
    const { words, move } = this.scene;
    const most = Math.max(1, ...this.#totals.flat());
    const [left, right, top, bottom] = [14, this.width - 66, 16, this.height - 22];
    const last = Math.max(this.span.last, 1);
    const short = (hops = 0): string => hops.toLocaleString(words.lang, { notation: "compact" });
    const x = (share: number): number => left + (right - left) * share;
    const y = (hops: number): number => bottom - ((bottom - top) * hops) / most;
    const lines = this.#totals.map((totals, side) => {
      const spots = totals.map((total, index) => [x(index / Math.min(last, 200)), y(total)] as [number, number]);
      const [endX, endY] = spots.at(-1) as [number, number];
      const isAbove = (totals.at(-1) ?? 0) + 0.5 - side > (this.#totals[1 - side]?.at(-1) ?? 0);
      return [
        path(`M${spots.map(at).join(" ")}`, `plot side-${side}`),
        text(
          [endX + 4, endY + (isAbove ? -7 : 6)],
          `${"AB".charAt(side)} ${short(totals.at(-1))}`,
          `start side-${side}`,
        ),
      ];
    });
    return [
      path(`M${left} ${top}V${bottom}H${right}`, "axis"),
      path(`M${at([x(move / last), top])}V${bottom}`, "cursor"),
      text([right, bottom + 12], words.position(move, this.span.last), "small end"),
      lines,
    ];
  }
}
