import { arrow, arrowGlyph, box, radiiFor, tag, text } from "../glyphs.js";
import type { Spot } from "../motion.js";
import { operandsOf } from "../scene.js";
import { type Members, setsInView } from "./members.js";
import { RelationBoard } from "./relation.js";

/** Each set as three kinds in a ring. Which kind is which is unknown, so they are named from the root's. */
export class FoodChainBoard extends RelationBoard {
  protected place(): void {
    const { scene, width, height } = this;
    const sets = setsInView(scene, 2, scene.move === 0);
    const isSideBySide = width > height * 1.15 && sets.length > 1;
    const [roomX, roomY] = isSideBySide ? [width / 2, height] : [width, height / Math.max(sets.length, 1)];
    this.radii = radiiFor(scene, [scene.facts.nodes - 1], 12);
    for (const [index, set] of sets.entries()) {
      this.#ring(
        set,
        isSideBySide ? [roomX * (index + 0.5), roomY / 2] : [roomX / 2, roomY * (index + 0.5)],
        roomX,
        roomY,
      );
    }
    const { opening } = scene.focus;
    const [from, to] = operandsOf(scene).map((node) => this.spots.get(node));
    if (opening?.kind !== "claim" || !from || !to || scene.step?.kind === "link" || scene.step?.kind === "rank") return;
    const shape = arrow(from, to, 16, this.radii, 8);
    const className = `claim ${opening.claimed ? "" : "headless"} ${scene.step?.kind === "contradiction" ? "false" : ""}`;
    if (shape)
      this.backdrop.push(
        arrowGlyph(shape, className),
        tag(shape.middle, `${opening.claimed ? scene.words.eats : "="} ?`, "lit"),
      );
  }

  #ring({ root, byValue }: Members, [x, y]: Spot, roomX: number, roomY: number): void {
    const { words } = this.scene;
    const [pitchX, pitchY] = [2 * this.radii[0] + 10, 34];
    const columns = Math.max(1, Math.min(3, Math.floor((roomX / 2 - 36) / pitchX)));
    const rows = roomY > 290 ? 2 : 1;
    const half: Spot = [(columns * pitchX) / 2 + 4, (rows * pitchY) / 2 + 4];
    const [spreadX, spreadY] = [
      Math.min(roomX / 2 - half[0] - 8, half[0] + 44),
      Math.min(roomY / 2 - half[1] - 20, half[1] + 46),
    ];
    const pens: Spot[] = [
      [x, y - spreadY],
      [x + spreadX, y + spreadY],
      [x - spreadX, y + spreadY],
    ];
    for (const [value, pen] of pens.entries()) {
      const eats = arrow(pen, pens[(value + 2) % 3] as Spot, 0, [half[0] + 4, half[1] + 8], 2);
      this.backdrop.push(
        arrowGlyph(eats, "eats"),
        box(pen, half, "pen", 12),
        text([pen[0], pen[1] + (value ? 1 : -1) * (half[1] + 10)], `${value}: ${words.kinds[value]}`, "small"),
        eats && value === 1 ? text([eats.middle[0] + 24, eats.middle[1] - 4], words.eats, "small") : undefined,
      );
      const all = byValue.get(value) ?? [];
      const fits = all.length > columns * rows ? columns * rows - 1 : all.length;
      const wanted = [...operandsOf(this.scene), root].filter((node) => all.includes(node));
      const shown = [...new Set([...wanted, ...all.slice(0, fits)])].slice(0, Math.max(fits, 1)).sort((a, b) => a - b);
      const slots = Math.min(all.length, Math.max(columns * rows, 2));
      const across = Math.min(slots, columns);
      const slot = (index: number): Spot => [
        pen[0] + ((index % across) - (across - 1) / 2) * pitchX,
        pen[1] + (Math.floor(index / across) - (Math.ceil(slots / across) - 1) / 2) * pitchY,
      ];
      for (const [index, node] of shown.entries()) this.spots.set(node, slot(index));
      if (shown.length < all.length)
        this.backdrop.push(tag(slot(shown.length), `+${all.length - shown.length}`, "fold"));
    }
  }
}
