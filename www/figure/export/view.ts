import type { Run } from "../engine/run.js";
import type { View } from "../panels/view.js";
import type { Bounds } from "../scene/board/camera.js";
import type { Drawing } from "../scene/shapes.js";
import type { Theme } from "../scene/theme.js";
import { clamp } from "../support/numbers.js";
import { stillOf } from "./still.js";

const LEAST_WIDTH = 360;
const MOST_WIDTH = 1100;
const HEIGHT = 380;

/** The panels of a view that are pictures, and its words. Nothing is measured, so a hidden figure gives the same. */
export function drawingOf(
  { state, compared, divergence, follower, shown, width }: View,
  area: Bounds | undefined,
  theme: Theme,
  font: string,
): Drawing {
  if (!state) return { size: [1, 1], title: "", font, shapes: [] };
  const runs: Run[] = compared ? [state.run, compared.run] : [state.run];
  const composition = {
    panels: shown,
    width: clamp(width, LEAST_WIDTH, MOST_WIDTH),
    height: HEIGHT,
    theme,
    divergence,
    reference: follower,
    display: { ...state.display, isPaused: false },
  };
  return stillOf(runs, { ...composition, area }, font);
}
