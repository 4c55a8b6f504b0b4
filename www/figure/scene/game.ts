import type { LoadOptions } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { MomentKind } from "../engine/types.js";
import type { Reference } from "../player/runs.js";
import type { Language } from "../support/language.js";
import type { Plane } from "./board/plane.js";
import type { GameListing } from "./code/game-listing.js";
import type { Size } from "./geometry.js";
import type { Scene, Stage } from "./scene.js";
import type { Shapes } from "./shapes.js";
import type { Display, Presentation, State } from "./state.js";

/** One entry of a board's legend. */
export interface LegendItem {
  label: string;
  /** Drawn before the label. */
  key?: "player-1" | "player-2" | "pointer";
  /** Stressed, after the label. */
  value?: string;
}

/** How a format is told to the user. */
export interface About {
  /** In plain words, with the problem that it is known by. */
  name: Record<Language, string>;
  /** A short whole input, with `; ` for each line break. */
  input: string;
  /** A move, as a hint for typing one. There is none where no move can be added. */
  move?: string;
}

/** A position, with the second run that follows it and the board that the two share. */
export interface Beside {
  state: State;
  reference: State;
  board?: State;
}

/** All that the page knows of one format. */
export interface Entry extends Presentation {
  /** A board that is seen through a camera. */
  plane?(state: State, isEditable: boolean, size: Size): Plane;
  /** A board that lays itself out to fit. */
  diagram?(stage: Stage): Scene;
  /** A narrow picture beside the board, for where the list of moves is not shown. */
  aside?(stage: Stage): Scene;
  /** How a node's row and column become its number, as a picture and in words. */
  indexFigure?: { shapes(stage: Stage): Shapes; sentence(state: State): string };
  /** What the list of moves puts beside a move that is done. */
  signOf?(state: State, move: number): string | undefined;
  /** Whose move it is, unless the game is over. */
  turn?(state: State): string | undefined;
  /** The moment of an event's move that a jump to it lands on, if not its last. */
  eventMoment?: MomentKind;
  legend?(state: State): LegendItem[];
  about: About;
  /** A second run that stands beside it. `stateAt` gives that run's state where it stands. */
  loadReference?(run: Run, options: LoadOptions): Promise<Reference | undefined>;
  beside?(state: State, reference: Reference, stateAt: (run: Run, display: Display) => State): Beside;
  /** Its moves are a graph's edges, whose sets and cycles are worth summing up. */
  hasFindings?: boolean;
  /** How the moves begin that are made by dragging a node and by clicking one. */
  commands?: { union: string; find?: string };
}

/** A game in one format. It has a `plane` or a `diagram`, and its code and its arrays are Rootward's own. */
export interface Game extends Omit<Entry, "code" | "array"> {
  listing: GameListing;
}
