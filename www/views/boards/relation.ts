import type { NodeInfo } from "../../engine/inspector.js";
import { nodeGlyph, type Radii } from "../glyphs.js";
import type { Spot } from "../motion.js";
import { Picture } from "../picture.js";

/** A board that places nodes by what is known of their values. They glide when a link changes that. */
export abstract class RelationBoard extends Picture {
  protected spots = new Map<number, Spot>();
  protected radii: Radii = [12, 12];
  protected backdrop: unknown[] = [];
  #infos: NodeInfo[] = [];

  /** Fills in the spots, the radii and the backdrop. */
  protected abstract place(): void;

  protected get title(): string {
    return `${this.scene.words.panels.board}. ${this.scene.words.pictureKeys}`;
  }

  protected arrange(): void {
    [this.spots, this.backdrop] = [new Map(), []];
    this.place();
    this.#infos = this.scene.inspector.describe(this.spots.keys());
  }

  protected paint(): unknown {
    const glide = (node: number): Spot => this.motion.spot(`${node}`, this.spots.get(node) as Spot);
    return [this.backdrop, this.#infos.map((info) => nodeGlyph(this.scene, info, glide(info.node), this.radii))];
  }
}
