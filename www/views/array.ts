import { nothing, svg } from "lit-html";
import type { NodeInfo } from "../engine/inspector.js";
import { box, clamp, nodeClasses, radiiFor, sequence, shortLabel, text, textWidth } from "./glyphs.js";
import { Picture } from "./picture.js";

const HEADINGS = 58;
const ROW = 26;

/** A window on the parent array, which moves only when the step leaves it. */
export class ArrayPicture extends Picture {
  #first = 0;
  #count = 1;
  #cell = 0;
  #infos: NodeInfo[] = [];
  #followed: unknown;

  protected get title(): string {
    return `${this.scene.words.panels.array}. ${this.scene.words.pictureKeys}`;
  }

  /** Whether there are more nodes than fit. */
  get isPaged(): boolean {
    return this.isLive && this.#count < this.scene.facts.nodes;
  }

  page(direction: number): void {
    this.#first += direction * this.#count;
    this.refresh();
  }

  protected override neighbour(node: number | undefined, direction: number): number | undefined {
    const next = clamp(node === undefined ? this.#first : node + direction, 0, this.scene.focus.created - 1);
    this.#reveal(next);
    return next;
  }

  #reveal(node: number): void {
    if (node < this.#first || node >= this.#first + this.#count) this.#first = node - (this.#count >> 1);
  }

  protected arrange(): void {
    const { scene } = this;
    const { nodes } = scene.facts;
    const room = this.width - HEADINGS;
    const sample = [...sequence(0, Math.min(nodes, 40) - 1), Math.max(0, nodes - 1)];
    const least = Math.max(32, 2 * radiiFor(scene, sample, 14)[0] + 8);
    this.#count = clamp(Math.floor(room / least), 1, Math.max(nodes, 1));
    this.#cell = Math.min(room / this.#count, 2 * least + 8);
    if (this.#followed !== scene && scene.looked?.from !== this)
      this.#reveal(this.lookedElsewhere ?? scene.lit[0] ?? this.#first);
    this.#followed = scene;
    this.#first = clamp(this.#first, 0, Math.max(0, scene.focus.created - this.#count));
    this.#infos = scene.inspector.describe(sequence(this.#first, this.#first + this.#count - 1));
  }

  protected paint(): unknown {
    const { scene } = this;
    const { step, words } = scene;
    const { hasOffsets } = scene.presentation;
    const cells = this.#infos.map((info, index) => {
      const x = HEADINGS + (index + 0.5) * this.#cell;
      const label = shortLabel(scene, info.parent);
      const isWritten = (step?.kind === "rewrite" || step?.kind === "link") && step.node === info.node;
      const old = isWritten ? shortLabel(scene, "from" in step ? step.from : info.node) : "";
      const [oldWidth, newWidth] = [textWidth(old, 12), textWidth(label, 13)];
      const showsOld = isWritten && oldWidth + newWidth + 10 < this.#cell;
      return svg`<g class="cell ${nodeClasses(scene, info)} ${isWritten ? "written" : ""}" data-node=${info.node} data-parent=${info.parent}>${[
        text([x, 11], shortLabel(scene, info.node), "small"),
        box([x, 7 + ROW], [this.#cell / 2 - 1.5, 12.5], "body", 6),
        showsOld ? text([x - newWidth / 2 - 2, 7 + ROW], old, "old") : nothing,
        text([x + (showsOld ? oldWidth / 2 + 2 : 0), 7 + ROW], label, "value"),
        hasOffsets ? text([x, 4 + 2 * ROW], info.offset, isWritten ? "small strong" : "small") : nothing,
      ]}</g>`;
    });
    const headings = [
      text([6, 11], words.rows.node, "small start"),
      text([6, 7 + ROW], words.rows.parent, "small start"),
    ];
    return [headings, hasOffsets ? text([6, 4 + 2 * ROW], words.rows.offset, "small start") : nothing, cells];
  }
}
