import { BOLD, smallType } from "../../scene/glyphs.js";
import { shortLabel } from "../../scene/labels.js";
import { type Scene, type Stage, stillScene } from "../../scene/scene.js";
import { box, group, text } from "../../scene/shapes.js";
import { classes } from "../../support/classes.js";
import { clamp } from "../../support/numbers.js";
import { words } from "./words.js";

const ROW = 22;
export const SIGNS = { taken: "✓", skipped: "✕", waiting: "" };

/** The edges in order of weight, around the current one. */
export function edgeList({ state, theme, size: [width, height] }: Stage): Scene {
  const { run, inspector } = state;
  // Long numbers put the weight on a line of its own.
  const drop = state.facts.nodes > 999 ? 14 : 0;
  const count = Math.floor((height - ROW) / (ROW + drop));
  const first = clamp(state.move - (count >> 1), 1, Math.max(1, run.length - count + 1));
  const rows = inspector.moves(first, first + count - 1).map(({ move, a, b, verdict }, index) => {
    const y = 1.5 * ROW + index * (ROW + drop);
    const isLit = move === state.move;
    const isDecided = move < state.move + Number(state.isMoveDone);
    const status = isDecided ? (verdict === "linked" ? "taken" : "skipped") : "waiting";
    const ends = `${shortLabel(state, a)}–${shortLabel(state, b)}`;
    const weight = inspector.amount(move);
    const type = {
      fill: status === "skipped" && !isLit ? theme.muted : theme.ink,
      size: clamp((1.6 * (width - 36)) / (drop ? ends : ends + weight).length, 11, 13),
      weight: status === "taken" ? BOLD : undefined,
    };
    return group(
      [
        isLit && box([width / 2 - 2, y + drop / 2], [width / 2 - 3, (ROW + drop) / 2], { fill: theme.glow }, 6),
        isDecided && text([12, y], SIGNS[status], type),
        text([22, y], ends, { ...type, anchor: "start" }),
        text([width - 10, y + drop], weight, { ...type, anchor: "end" }),
      ],
      { role: classes("listed", status, isLit && "lit") },
    );
  });
  return stillScene([text([4, ROW / 2], words[state.lang].edges, { ...smallType(theme), anchor: "start" }), rows]);
}
