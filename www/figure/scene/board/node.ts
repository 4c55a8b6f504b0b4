import type { NodeInfo } from "../../engine/types.js";
import { nodeGlyph } from "../glyphs.js";
import type { Shape } from "../shapes.js";
import type { Frame } from "./plane.js";

/** The board says what happened and leaves roots to the forest, unless it draws every pointer. */
export function boardNode(frame: Frame, info: NodeInfo, spot = frame.placeOf(info.node)): Shape {
  const { state, radii, isLabelled } = frame;
  const { highlight, pointers } = state;
  const isLit = highlight.nodes.includes(info.node) && highlight.set === undefined;
  return nodeGlyph(frame, info, spot, radii, { isLabelled, showsRoot: pointers === "all", isLit });
}
