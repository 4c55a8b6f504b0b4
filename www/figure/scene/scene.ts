import type { Size } from "./geometry.js";
import type { Motion } from "./motion.js";
import type { Shapes } from "./shapes.js";
import type { State } from "./state.js";
import type { Theme } from "./theme.js";

/** What a scene is laid out from. */
export interface Stage {
  state: State;
  size: Size;
  theme: Theme;
}

/** A picture that has been laid out. Laying out is the slow part, so it is done once and not for each frame. */
export interface Scene {
  shapesAt(time: Motion): Shapes;
}

export const stillScene = (shapes: Shapes): Scene => ({ shapesAt: () => shapes });
