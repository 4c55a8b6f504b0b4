import { nothing } from "lit-html";
import { at, between, clamp, path } from "../glyphs.js";
import type { Spot } from "../motion.js";
import { Board, type Offer, spotOfPoint } from "./board.js";
import type { Bounds } from "./camera.js";

/** Player 2's edges are double lines, so that colour is not the only difference. */
function edges(shape: string, player: number, width: number, className = ""): unknown {
  return [
    path(shape, `edge player-${player} ${className}`, width),
    player === 2 ? path(shape, "edge hollow", width / 3) : nothing,
  ];
}

const playerOf = (move: number): number => 2 - (move % 2);

export class GridBoard extends Board {
  protected readonly nodeShare = 0.2;

  protected get bounds(): Bounds {
    const side = this.scene.facts.extent[2];
    return [0.6, 0.6, side + 0.4, side + 0.4];
  }

  get #thickness(): number {
    return clamp(this.view.scale / 11, 2.5, 8);
  }

  #line(from: Spot, to: Spot): string {
    return `M${at(this.toScreen(from))} ${at(this.toScreen(to))}`;
  }

  protected under(): unknown {
    const { move, focus, step, isMoveDone } = this.scene;
    if (this.canvas) return nothing;
    const shapes = ["", "", ""];
    for (const { point, strokes } of this.infos) {
      const [x, y] = spotOfPoint(point);
      for (const [isDown, drawnBy] of strokes.entries()) {
        if (drawnBy && drawnBy < move) shapes[playerOf(drawnBy)] += this.#line([x, y], [x + 1 - isDown, y + isDown]);
      }
    }
    const drawn = [
      this.loop(this.#thickness * 2.8, "loop filled"),
      [1, 2].map((player) => edges(shapes[player] ?? "", player, this.#thickness)),
    ];
    if (focus.opening?.kind !== "edge") return drawn;
    const [from, to] = [this.spotOf(focus.opening.a), this.spotOf(focus.opening.b)];
    const line = this.#line(from, between(from, to, this.motion.value(`edge${move}`, 1, 0)));
    const isDecided = isMoveDone || step?.kind === "link";
    return [drawn, edges(line, playerOf(move), this.#thickness, isDecided ? "" : "pending")];
  }

  protected override over(): unknown {
    return this.canvas ? [this.loop(5), this.loop(2, "loop thin")] : nothing;
  }

  protected override offerAt([x, y]: Spot): Offer | undefined {
    const { move, facts, run } = this.scene;
    const isDown = Math.abs(x - Math.round(x)) < Math.abs(y - Math.round(y));
    const [column, row] = isDown ? [Math.round(x), Math.floor(y)] : [Math.floor(x), Math.round(y)];
    const to: Spot = isDown ? [column, row + 1] : [column + 1, row];
    const drawnBy = this.infos.find(({ point }) => point[0] === row && point[1] === column)?.strokes[Number(isDown)];
    const isTaken = drawnBy === undefined || (drawnBy > 0 && drawnBy <= move);
    if (isTaken || Math.max(...to) > facts.extent[2] || (facts.isOver && move === run.length)) return undefined;
    return {
      words: `${row} ${column} ${run.format === "grid" ? (isDown ? "D" : "R") : `${to[1]} ${to[0]}`}`,
      preview: () => {
        const [start, end] = [between([column, row], to, 0.25), between([column, row], to, 0.75)];
        return edges(this.#line(start, end), playerOf(move + 1), this.#thickness, "pending");
      },
    };
  }
}
