import type { Engine, Raster } from "../../../build/wasm/rootward.js";
import { cache } from "../support/remembered.js";
import type { Measure } from "./cost.js";
import { ForestView } from "./forest-view.js";
import { LARGEST_COUNT } from "./task.js";
import type {
  Area,
  Bucket,
  Captured,
  Color,
  Divergence,
  Facts,
  Findings,
  Focus,
  Frame,
  Liberty,
  ListedMove,
  Members,
  MoveInfo,
  NodeInfo,
  Origin,
  Overview,
  Point,
  Position,
  Question,
  Stalk,
  Strokes,
  Taken,
} from "./types.js";

export const PLACE_EVENTS = ["cycle", "capture", "compression"] as const;
export type PlaceEvent = (typeof PLACE_EVENTS)[number];

const LONGEST_LABEL = 100;
const NODES_IN_A_SLICE = 100_000;

const loops = cache<Uint32Array>();
const waysThrough = cache<Uint32Array>();
const labelledNodes = cache<number | undefined>(Number.POSITIVE_INFINITY);

/** Row by row. */
export interface Pixels {
  width: number;
  pixels: Uint32Array;
}

/** The questions that pictures ask of a run. Moves are counted from 1. */
export class Inspector extends ForestView {
  readonly #engine: () => Engine;
  #facts: Facts | undefined;
  #overview: Overview | undefined;

  constructor(engine: () => Engine) {
    super(engine);
    this.#engine = engine;
  }

  /** A new object after each move that is played, so it can key what depends on the moves. */
  get facts(): Facts {
    this.#facts ??= this.#engine().facts();
    return this.#facts;
  }

  /** Called when the moves have changed. */
  forget(): void {
    this.#facts = undefined;
  }

  /** The moves that are wholly done. */
  get movesDone(): number {
    return this.#engine().movesDone();
  }

  stepCount(move: number): number {
    return this.#engine().stepCount(move);
  }

  /** The line of the input that a move is on. */
  lineOf(move: number): number | undefined {
    return this.#engine().line(move);
  }

  /** Does a few milliseconds of the work that pictures of this position need. True when none is left. */
  preparePictures(): boolean {
    return this.#engine().preparePictures(NODES_IN_A_SLICE);
  }

  /** With `showsMoments`, this and later questions take a moment's last step to stand for the whole moment. */
  focus(showsMoments = false): Focus {
    this.#engine().showMoments(showsMoments);
    return this.#engine().focus();
  }

  /** A node's name, cut to a length that a sentence or a picture has room for. */
  label(node: number, most = LONGEST_LABEL): string {
    return this.#engine().shortLabel(node, most);
  }

  nodeLabelled(label: string): number | undefined {
    return labelledNodes(this.facts, () => this.#engine().nodeLabelled(label), label);
  }

  /** The way from a node up to its root. */
  path(node: number): Uint32Array {
    return this.#engine().path(node);
  }

  members(root: number): Members {
    return this.#engine().members(root);
  }

  /** The nodes in an area, unless there are more than `most`. */
  within(area: Area, most: number): NodeInfo[] | undefined {
    const nodes = this.#engine().within(...area, most);
    return nodes && this.describe(nodes);
  }

  raster(area: Area, stride: number, hasEdges: boolean, colors: Uint32Array): Pixels {
    const raster = this.#engine().raster(Uint32Array.from(area), stride, hasEdges, colors) as Raster;
    const { width, pixels } = raster;
    raster.free();
    return { width, pixels };
  }

  /** Where a node lies on a board that is filled row by row. */
  latticePoint(node: number): Point {
    const side = this.facts.extent[3];
    return [Math.floor(node / side) + 1, (node % side) + 1];
  }

  /** Those of moves `first` to `last` that name two nodes. */
  moves(first: number, last: number): MoveInfo[] {
    return this.#engine().moves(Math.max(first - 1, 0), Math.max(last, 0));
  }

  /** Moves `first` to `last` as the input has them. */
  listedMoves(first: number, last: number): ListedMove[] {
    return this.#engine().listedMoves(Math.max(first - 1, 0), Math.max(last, 0));
  }

  /** A move's weight, exactly as it is summed. Empty if it has none. */
  amount(move: number): string {
    return this.#engine().amount(move - 1) ?? "";
  }

  /** The moves after `after`, up to `last`, in so many equal buckets. */
  buckets(after: number, last: number, count: number, measure: Measure): Bucket[] {
    return this.#engine().buckets(after, last, count, measure === "accesses");
  }

  /** The nearest move after this one, or before it, that has a cycle, a capture or a lie. */
  eventFrom(move: number, direction: 1 | -1): number | undefined {
    return direction > 0 ? this.#engine().nextEvent(move) : this.#engine().previousEvent(move);
  }

  findings(mostClosing: number): Findings {
    return this.#engine().findings(mostClosing);
  }

  /** Each node's parent before the first move. Empty unless the input gives a forest to start from. */
  givenParents(): Uint32Array {
    return this.#engine().givenParents();
  }

  /** Whether that forest could have been built by this link, with no compression. */
  origin(link: "size" | "rank"): Origin {
    return this.#engine().origin(link === "size");
  }

  /** Where the same case with a mistake first stands otherwise. Both runs are left at the start. */
  firstDifference(wrong: Inspector): Divergence | undefined {
    return this.#engine().firstDifference(wrong.#engine());
  }

  /** Of the whole run. */
  totalHops(): number {
    return this.#engine().totalHops();
  }

  longestFind(): Position {
    return this.#engine().longestFind();
  }

  /** Where an event happens, the first `most` times. */
  places(event: PlaceEvent, most: number): Position[] {
    return this.#engine().places(event, Math.min(most, LARGEST_COUNT));
  }

  /** The nodes of the loop that a move closes. */
  cycle(move: number): Uint32Array {
    return loops(this.facts, () => this.#engine().cycle(move), `${move}`);
  }

  captured(): Captured[] {
    return this.#engine().captured();
  }

  question(): Question | undefined {
    return this.#engine().question();
  }

  /** Whether these picks answer the current question. */
  mark(picks: number[]): boolean {
    return this.#engine().mark(Uint32Array.from(picks));
  }

  /** The move that makes the link with this number, or the last move if there are not so many. */
  moveOfLink(link: number): number {
    return this.#engine().moveOfLink(link);
  }

  /** Undefined unless the run is a recording. */
  get overview(): Overview | undefined {
    if (this.facts.format === "recording") this.#overview ??= this.#engine().programOverview();
    return this.#overview;
  }

  /** Where the run is best opened, if it has such a place of its own. */
  get opening(): Position | undefined {
    const [move, step = 0] = this.overview?.opening ?? [];
    return move === undefined ? undefined : { move, step };
  }

  /** The line and the variables of a recorded program at a step. */
  programFrame(move: number, step: number): Frame | undefined {
    return this.#engine().programFrame(move, step);
  }

  /** What a node's cell holds in a recorded program's own array. */
  programCell(node: number): string | undefined {
    return this.#engine().programCell(node);
  }

  /** What some nodes hold at a step in one of the arrays that it keeps beside that. */
  programCells(array: number, nodes: number[], move: number, step: number): string[] {
    return this.#engine().programCells(array, Uint32Array.from(nodes), move, step) ?? [];
  }

  /** The move and the step that last changed a cell before this step. With no `array`, it is the node's parent. */
  programLastChange(array: number | undefined, node: number, move: number, step: number): [number, number] | undefined {
    return this.#engine().programLastChange(array, node, move, step);
  }

  /** For each of this run's nodes, the recorded program's node that stands for it, or -1. It may be empty. */
  placementOf(program: Inspector): Int32Array {
    return this.#engine().placementOf(program.#engine());
  }

  /** What `rootward run --json` prints. */
  programReport(): string | undefined {
    return this.#engine().programReport();
  }

  /** The edges at each of these dots once so many moves are played. */
  gridStrokes(nodes: number[], moves: number): Strokes[] {
    return this.#engine().gridStrokes(Uint32Array.from(nodes), moves) ?? [];
  }

  gridToMove(): number | undefined {
    return this.#engine().gridToMove();
  }

  /** A map's land in an area, whether or not its move has come. */
  cellsLand(area: Area): Point[] {
    return this.#engine().cellsLand(...area) ?? [];
  }

  /** The open cells on a shortest way from the bottom to the top. To be asked only once there is one. */
  cellsWayThrough(): Uint32Array {
    return waysThrough(this.facts, () => this.#engine().cellsWayThrough() ?? new Uint32Array());
  }

  goLiberties(root: number): Liberty[] {
    return this.#engine().goLiberties(root) ?? [];
  }

  /** The stalks of those of these stones that are on the board. */
  goStalks(stones: Iterable<number>): Stalk[] {
    return this.#engine().goStalks(Uint32Array.from(stones));
  }

  /** The groups that the current move takes, now or later, with at most so many stones of each. */
  goTaken(most: number): Taken[] {
    return this.#engine().goTaken(most);
  }

  goToMove(): Color | undefined {
    return this.#engine().goToMove();
  }
}
