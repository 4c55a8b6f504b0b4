import type { Run } from "../../engine/run.js";
import type { Gestures, Picture } from "../picture.js";
import { FoodChainBoard } from "./food-chain.js";
import { GalaxyBoard } from "./galaxy.js";
import { GoBoard } from "./go.js";
import { GraphBoard } from "./graph.js";
import { GridBoard } from "./grid.js";
import { ParityBoard } from "./parity.js";

export type BoardClass = new (gestures: Gestures) => Picture;

export function boardFor({ game, format }: Run): BoardClass {
  const relation = format === "galaxy" ? GalaxyBoard : format === "parity" ? ParityBoard : FoodChainBoard;
  return { grid: GridBoard, go: GoBoard, sets: GraphBoard, kruskal: GraphBoard, relations: relation }[game];
}
