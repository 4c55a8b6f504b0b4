import type { Area, NodeInfo, Point } from "../../engine/types.js";
import type { Radii, Spot } from "../geometry.js";
import type { Motion } from "../motion.js";
import type { Stage } from "../scene.js";
import type { Shapes } from "../shapes.js";
import type { State } from "../state.js";
import type { Theme } from "../theme.js";
import type { Bounds } from "./camera.js";

/** One frame of a board. */
export interface Frame extends Stage {
  time: Motion;
  /** Pixels to a board unit. */
  scale: number;
  /** The rows and columns in view, and one more on each side. */
  area: Area;
  /** The nodes that are drawn. There are none when the board is a raster. */
  infos: NodeInfo[];
  isRaster: boolean;
  /** The room at the left and the top that the numbers of the rows and columns take. */
  gutter: Spot;
  radii: Radii;
  isLabelled: boolean;
  /** From board units to pixels. */
  toScreen(spot: Spot): Spot;
  /** Where a node is, in pixels. */
  placeOf(node: number): Spot;
}

/** A move that a click at some spot would make. */
export interface Offer {
  words: string;
  preview(frame: Frame): Shapes;
}

/** A game's board, as nodes on a plane with whatever lies under and over them. */
export interface Plane {
  bounds: Bounds;
  /** Where a node is, in board units. */
  spotOf(node: number): Spot;
  /** A node's radius when a board unit takes so many pixels. */
  radiusAt(scale: number): number;
  /** The least scale at which it shows all that it should, if that takes more than legible labels. */
  clearFrom?: number;
  /** Nodes that all but touch stay round whatever their labels, and pointers run over them. */
  nodesTouch?: boolean;
  /** It has numbered rows and columns. */
  isLattice: boolean;
  /** It says nothing from afar, so the camera prefers the current move to the whole. */
  isCloseUp?: boolean;
  /** The scale of a close-up, if less will do than for other boards. */
  closeScale?: number;
  /** The nodes that a close-up must hold, if not the move's own. */
  subject?: number[];
  /** The nodes that the moves so far have used, if an export may crop the board to them. None if they are too many. */
  played?(): number[];
  /** The nodes that it draws itself, because they are arriving or leaving. */
  loose?: Set<number>;
  /** It goes on past its bounds. */
  isEndless?: boolean;
  /** All its nodes, if they are drawn whether or not they are in view. */
  nodes?: number[];
  /** Nodes that lie outside the rows and columns. */
  outliers?: number[];
  raster?: {
    /** The scale below which it is a raster however few nodes there are. */
    below?: number;
    /** The least scale at which the grid's edges are drawn in it. */
    edgesFrom?: number;
    background?: keyof Theme;
    /** Its pixels are pieces, which any move may change, and not only tints, which only a link does. */
    showsPieces?: boolean;
  };
  under(frame: Frame): Shapes;
  over?(frame: Frame): Shapes;
  offerAt?(frame: Frame, spot: Spot): Offer | undefined;
}

export const spotOfPoint = ([row, column]: Point): Spot => [column, row];

/** Where a node lies on a board that is filled row by row. */
export const latticeSpot = ({ inspector }: State, node: number): Spot => spotOfPoint(inspector.latticePoint(node));
