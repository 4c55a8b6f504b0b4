import { nothing, svg } from "lit-html";
import type { MoveInfo } from "../../engine/inspector.js";
import { box, clamp, shortLabel, text } from "../glyphs.js";
import { Picture } from "../picture.js";

const ROW = 22;

/** Kruskal's edges in order of weight, around the current one. */
export class EdgeList extends Picture {
  protected readonly title = undefined;
  #edges: MoveInfo[] = [];

  /** Long numbers put the weight on a line of its own. */
  get #drop(): number {
    return this.scene.facts.nodes > 999 ? 14 : 0;
  }

  protected arrange(): void {
    const { move, run, inspector } = this.scene;
    const rows = Math.floor((this.height - ROW) / (ROW + this.#drop));
    const first = clamp(move - (rows >> 1), 1, Math.max(1, run.length - rows + 1));
    this.#edges = inspector.moves(first, first + rows - 1);
  }

  protected paint(): unknown {
    const { scene, width } = this;
    const rows = this.#edges.map(({ move, a, b, verdict }, index) => {
      const drop = this.#drop;
      const y = 1.5 * ROW + index * (ROW + drop);
      const isDecided = move < scene.move + Number(scene.isMoveDone);
      const state = isDecided ? (verdict === "linked" ? "taken" : "skipped") : "waiting";
      const ends = `${shortLabel(scene, a)}–${shortLabel(scene, b)}`;
      const weight = scene.inspector.engine.amount(move - 1) ?? "";
      return svg`<g class="listed ${state} ${move === scene.move ? "lit" : ""}" font-size=${clamp((1.6 * (width - 36)) / (drop ? ends : ends + weight).length, 10, 13)}>${[
        move === scene.move
          ? box([width / 2 - 2, y + drop / 2], [width / 2 - 3, (ROW + drop) / 2], "body", 6)
          : nothing,
        text([12, y], { taken: "✓", skipped: "✕", waiting: "" }[state]),
        text([22, y], ends, "start"),
        text([width - 10, y + drop], weight, "end"),
      ]}</g>`;
    });
    return [text([4, ROW / 2], scene.words.edges, "small start"), rows];
  }
}
