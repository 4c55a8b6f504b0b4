import type { Radii, Spot } from "../geometry.js";
import { nodeGlyph } from "../glyphs.js";
import type { Scene, Stage } from "../scene.js";
import { group, type Shapes, type Style } from "../shapes.js";
import type { Theme } from "../theme.js";

/** The outline round nodes that belong together. */
export const enclosure = (theme: Theme): Style => ({ stroke: theme.edge, strokeOpacity: 0.6 });

/** A board that places nodes by what is known of their values. They glide when a link changes that. */
export function diagram(stage: Stage, backdrop: Shapes, spots: Map<number, Spot>, radii: Radii): Scene {
  const still = group(backdrop);
  const infos = stage.state.inspector.describe(spots.keys());
  return {
    shapesAt: (time) => [
      still,
      infos.map((info) => nodeGlyph(stage, info, time.spot(`${info.node}`, spots.get(info.node) as Spot), radii)),
    ],
  };
}
