import { nothing, svg } from "lit-html";
import type { NodeInfo } from "../../engine/inspector.js";
import { at, between, box, clamp, path, round, sequence, tag } from "../glyphs.js";
import type { Spot } from "../motion.js";
import { Board, type Offer, spotOfPoint } from "./board.js";
import { type Bounds, LEGIBLE_SCALE } from "./camera.js";

/** Stones this near a wall bring it into view. */
const NEAR_WALL = 12;
const FADE = 46;

export class GoBoard extends Board {
  protected readonly nodeShare = 0.41;
  #spots = new Map<number, Spot>();
  #spotsOf: unknown;

  protected get bounds(): Bounds {
    const { extent, isWalled } = this.scene.facts;
    const [top, left, bottom, right] = extent;
    if (isWalled) return [0.4, 0.4, right + 0.6, bottom + 0.6];
    const start = (first: number): number => (first <= NEAR_WALL ? 0.4 : first - 2.5);
    const end = (last: number): number => Math.max(last + 1.7, this.editable ? 7.7 : 4.7);
    return [start(left), start(top), end(right), end(bottom)];
  }

  /** The board is endless, so a player may want to pan past its stones. */
  override get hasCamera(): boolean {
    return super.hasCamera || (this.editable && !this.scene.facts.isWalled);
  }

  protected override spotOf(node: number): Spot {
    const { facts, inspector } = this.scene;
    if (this.#spotsOf !== facts) [this.#spots, this.#spotsOf] = [new Map(), facts];
    const spot = this.#spots.get(node) ?? spotOfPoint((inspector.describe([node])[0] as NodeInfo).point);
    this.#spots.set(node, spot);
    return spot;
  }

  /** A stone a billion points away must not become a coordinate that the renderer chokes on. */
  #clipped(spot: Spot): Spot {
    const [x, y] = this.toScreen(spot);
    return [clamp(x, -20, this.width + 20), clamp(y, -20, this.height + 20)];
  }

  protected under(): unknown {
    if (this.canvas) return nothing;
    const { isWalled, extent } = this.scene.facts;
    const [top, left, bottom, right] = this.area;
    const far: Spot = isWalled ? [extent[3], extent[2]] : [2 ** 40, 2 ** 40];
    const [[x0, y0], [x1, y1]] = [this.#clipped([1, 1]), this.#clipped(far)];
    const [woodFrom, woodTo] = [this.#clipped([0.45, 0.45]), this.#clipped([far[0] + 0.55, far[1] + 0.55])];
    const lines =
      this.view.scale < 6
        ? []
        : [
            ...sequence(left, right).map((column) => `M${at([this.toScreen([column, 0])[0], y0])}V${round(y1)}`),
            ...sequence(top, bottom).map((row) => `M${at([x0, this.toScreen([0, row])[1]])}H${round(x1)}`),
          ];
    const walls = `M${at([x0, y1])}V${round(y0)}H${round(x1)}${isWalled ? `V${round(y1)}Z` : ""}`;
    return [
      box(between(woodFrom, woodTo), [(woodTo[0] - woodFrom[0]) / 2, (woodTo[1] - woodFrom[1]) / 2], "wood", 6),
      path(lines.join(""), "lines"),
      path(walls, "walls"),
      isWalled ? nothing : [this.#fade("right"), this.#fade("bottom")],
      this.#outline(),
      this.#lifted(),
    ];
  }

  #fade(side: "right" | "bottom"): unknown {
    const [x, y] = side === "right" ? [1, 0] : [0, 1];
    return svg`<linearGradient id=${side} x2=${x} y2=${y}><stop stop-opacity="0"></stop><stop offset=".9"></stop></linearGradient><rect x=${x * (this.width - FADE)} y=${y * (this.height - FADE)} width=${x ? FADE : this.width} height=${y ? FADE : this.height} fill="url(#${side})"></rect>`;
  }

  /** One shape round the whole of a group that is about to be lifted. */
  #outline(): unknown {
    const group = this.infos.filter(({ root }) => root === this.scene.doomed).map(({ point }) => spotOfPoint(point));
    const members = new Set(group.map(String));
    const joints = group.flatMap(([x, y]) =>
      (
        [
          [x, y],
          [x + 1, y],
          [x, y + 1],
        ] as Spot[]
      )
        .filter((near) => members.has(`${near}`))
        .map((near) => `M${at(this.toScreen([x, y]))} ${at(this.toScreen(near))}`),
    );
    const width = 2 * this.radii[1] + 14;
    return [path(joints.join(""), "doomed rim", width + 5), path(joints.join(""), "doomed", width)];
  }

  /** Captured stones rise and fade, and leave a cross until the move is over. */
  #lifted(): unknown {
    const radius = this.radii[1];
    return this.scene.inspector.engine.captured().map(({ color, stones }, index) => {
      const risen = this.motion.value(`lift${this.scene.move} ${index}`, 1, 0);
      const spots = stones.slice(0, 1500).map((point) => this.toScreen(spotOfPoint(point)));
      const arm = round(radius * 0.4);
      const crosses = spots.map(
        ([x, y]) => `M${at([x - arm, y - arm])}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
      );
      const rising =
        risen < 1 ? spots.map(([x, y]) => box([x, y - risen * radius * 1.5], [radius, radius], "body")) : nothing;
      return svg`${path(crosses.join(""), "lifted")}<g class="node ${color}" opacity=${1 - risen}>${rising}</g>`;
    });
  }

  protected override over(): unknown {
    const { step, looked, inspector } = this.scene;
    if (this.view.scale < LEGIBLE_SCALE / 2) return nothing;
    const liberties = looked && looked.info.root >= 0 ? inspector.liberties(looked.info.root).slice(0, 500) : [];
    const marks = liberties.map(({ point, times }) =>
      tag(this.toScreen(spotOfPoint(point)), times > 1 ? `×${times}` : "1", times > 1 ? "liberty twice" : "liberty"),
    );
    if (step?.kind !== "count") return marks;
    const [stone, point] = [this.toScreen(this.spotOf(step.stone)), this.toScreen(spotOfPoint(step.point))];
    return [marks, path(`M${at(between(stone, point, 0.32))} ${at(between(stone, point, 0.68))}`, "contact")];
  }

  protected override offerAt([x, y]: Spot): Offer | undefined {
    const [column, row] = [Math.round(x), Math.round(y)];
    const [top, left, bottom, right] = this.area;
    const isTaken = this.infos.some(({ point }) => point[0] === row && point[1] === column);
    if (isTaken || row < top || row > bottom || column < left || column > right) return undefined;
    const { opening } = this.scene.focus;
    const color = opening && "color" in opening && opening.color === "black" ? "white" : "black";
    return {
      words: `${row} ${column}`,
      preview: () => svg`<g class="node ${color} pending">${box(this.toScreen([column, row]), this.radii, "body")}</g>`,
    };
  }
}
