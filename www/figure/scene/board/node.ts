import type { NodeInfo } from "../../engine/types.js";
import { remembered } from "../../support/remembered.js";
import { type NodeLook, nodeGlyph } from "../glyphs.js";
import type { Shape } from "../shapes.js";
import type { Frame } from "./plane.js";

/** More than a board shows at once. */
const MOST_KEPT = 4000;

const drawnOn = remembered((_: object): NonNullable<NodeLook["drawn"]> => new Map());

/** The board says what happened and leaves roots to the forest, unless it draws every pointer. */
export function boardNode(frame: Frame, info: NodeInfo, spot = frame.placeOf(info.node)): Shape {
  const { state, radii, isLabelled } = frame;
  const { highlight, pointers } = state;
  const isLit = highlight.nodes.includes(info.node) && highlight.set === undefined;
  const drawn = drawnOn(state.facts);
  if (drawn.size > MOST_KEPT) drawn.clear();
  return nodeGlyph(frame, info, spot, radii, { isLabelled, showsRoot: pointers === "all", isLit, drawn });
}
