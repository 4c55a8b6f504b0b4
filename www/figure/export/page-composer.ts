import { besideAt, CATALOG, stateAt } from "../catalog.js";
import type { Run } from "../engine/run.js";
import type { Divergence } from "../engine/types.js";
import { hasPanel } from "../panels/view.js";
import type { Reference } from "../player/runs.js";
import { arrayHeight, arrayScene, arrayWindow, cellCount } from "../scene/array.js";
import { BoardScene, labelledForBoard } from "../scene/board/board.js";
import { type Bounds, Camera, fitting, type View } from "../scene/board/camera.js";
import { listingPicture } from "../scene/code/picture.js";
import { ForestScene } from "../scene/forest/forest.js";
import type { Size } from "../scene/geometry.js";
import { smallType } from "../scene/glyphs.js";
import { forestHeading, sideName } from "../scene/headings.js";
import { shortened } from "../scene/labels.js";
import { Motion } from "../scene/motion.js";
import { narration, plainText, sentence } from "../scene/narration.js";
import { type Scene, type Stage, stillScene } from "../scene/scene.js";
import { text } from "../scene/shapes.js";
import { GAP, type Page, type Pane, shareOf } from "../scene/sheet.js";
import { type Display, type State, withDisputeRinged, withDivergence, withoutHighlights } from "../scene/state.js";
import type { Theme } from "../scene/theme.js";
import { clamp } from "../support/numbers.js";
import { croppedSubject, playOf } from "./board-crop.js";

/** Narrower pictures than this go under one another. */
const LEAST_PICTURE_WIDTH = 250;
/** Pictures that are stacked are lower, so that a phone's screen holds more than one. */
const STACKED_HEIGHT = 260;
const LEAST_BOARD_HEIGHT = 220;
const BOARD_ROW = 50;
const INDEX_HEIGHT = 300;
/** Functions that the author has chosen are shown whole, up to this height. */
const CHOSEN_CODE_HEIGHT = 720;
const LONGEST_SPOKEN_CAPTION = 200;
const ARRAY_CELL = 56;
const ELLIPSIS = 14;

export interface Composition {
  /** Any of `board`, `index`, `forest`, `array`, `code` and `narration`. Others have no picture. */
  panels: readonly string[];
  width: number;
  /** Of the board and the forest, before they are cropped. */
  height: number;
  theme: Theme;
  display: Display;
  /** Leaves out the lit nodes, markers and pointers of the step. */
  isPlain?: boolean;
  /** The cell to keep in view, if not the lit one. */
  cell?: number;
  /** Of a mistake from the right run. */
  divergence?: Divergence;
  /** A second run that follows the first. */
  reference?: Reference;
  /** The part of the board that the user has brought into view. */
  area?: Bounds;
  /** The part of the board to keep in view, if not what the moves so far have used. */
  play?: Bounds;
  /** Another page's view of the board, which this one is to share. */
  view?: View;
}

type LaidOut = Omit<Pane, "shapes"> & { scene: Scene | undefined };

/** Draws a run, or two side by side, wherever they stand. It keeps the motion from one position to the next. */
export class PageComposer {
  readonly #camera = new Camera();
  readonly #motions = new Map<string, Motion>();
  #rows: LaidOut[][] = [];
  #paragraphs: string[] = [];
  #title = "";

  constructor(
    readonly runs: Run[],
    readonly composition: Composition,
  ) {}

  get view(): View {
    return this.#camera.view;
  }

  get isMoving(): boolean {
    return [...this.#motions.values()].some(({ isMoving }) => isMoving);
  }

  #board(given: State, room: Size, isStacked: boolean): LaidOut {
    const state = labelledForBoard(given, room);
    const { theme, area } = this.composition;
    const game = CATALOG[state.run.format];
    const rough = game.plane?.(state, false, room);
    const rows = rough?.isLattice && isStacked && !area ? rough.bounds[3] - rough.bounds[1] : Number.POSITIVE_INFINITY;
    const size: Size = [room[0], clamp(Math.round(BOARD_ROW * rows), LEAST_BOARD_HEIGHT, room[1])];
    const stage = { state, size, theme };
    const plane = game.plane?.(state, false, size);
    const subject = plane && croppedSubject(state, size, plane, this.composition.play ?? playOf(state, plane));
    if (subject) this.#camera.aim(subject);
    const view = area && subject ? fitting(area, subject.size) : (this.composition.view ?? this.view);
    const scene = plane ? new BoardScene(stage, plane, view) : game.diagram?.(stage);
    const { words, placed } = state;
    const title = placed ? words.program.onBoard : words.panels.board;
    return { scene, room: size, title, legend: placed?.legend ?? game.legend?.(state) };
  }

  #index(state: State, width: number): LaidOut {
    const stage: Stage = { state, size: [width, INDEX_HEIGHT], theme: this.composition.theme };
    return { scene: stillScene(CATALOG[state.run.format].indexFigure?.shapes(stage)), room: stage.size };
  }

  /** A forest on its own needs no heading, unless that says what is not drawn. */
  #forest(stage: Stage, side: number, isAlone: boolean): LaidOut {
    const scene = new ForestScene(stage);
    const { lone, trees } = scene.hidden;
    const { title, count } = forestHeading(stage.state, this.runs, scene.hidden);
    const name = this.runs.length > 1 ? `${sideName(side)} · ${title}` : title;
    const legend = isAlone && !lone && !trees ? undefined : [{ label: count }];
    return { scene, room: stage.size, title: isAlone ? undefined : name, legend };
  }

  #array(state: State, most: number, title?: string): LaidOut {
    const { theme, cell = state.marked[0] ?? state.highlight.nodes[0] } = this.composition;
    const size: Size = [Math.min(most, ARRAY_CELL * (cellCount(state) + 1) + 2), arrayHeight(state)];
    const isWhole = arrayWindow(state, size[0], 0).count >= cellCount(state);
    const cells = arrayWindow(state, size[0] - (isWhole ? 0 : ELLIPSIS), 0, cell);
    const { shapesAt } = arrayScene({ state, size, theme }, cells);
    const goesOn = cells.first + cells.count < Math.min(state.focus.created, cellCount(state));
    const more = goesOn && text([size[0] - ELLIPSIS / 2, size[1] / 2], "…", smallType(theme));
    return { scene: { shapesAt: (time) => [shapesAt(time), more] }, room: size, title };
  }

  #code(state: State, most: number): LaidOut {
    const { theme, display } = this.composition;
    const height = display.functions ? CHOSEN_CODE_HEIGHT : this.composition.height;
    const { shapes, size } = listingPicture({ state, size: [most, height], theme });
    return { scene: stillScene(shapes), room: size };
  }

  #statesUnder(display: Display): State[] {
    const beside = {
      ...display,
      hasCode: this.composition.panels.includes("code"),
      isBesideMistake: this.runs.some(({ mistake }) => mistake),
    };
    return this.runs.map((run) => withDivergence(stateAt(run, beside), this.composition.divergence));
  }

  #sentences(states: State[]): string[] {
    const first = states[0] as State;
    const { divergence } = this.composition;
    if (states.length < 2) return [plainText(first, narration(first))];
    if (divergence?.move !== states[1]?.move || !divergence || !first.isMoveDone)
      return states.map((state, side) => `${sideName(side)}: ${plainText(state, sentence(state))}`);
    const { goesWrong, place, colon, difference } = first.words.mistakes;
    const what = difference(divergence.difference, divergence.move, (node) => first.inspector.label(node, 20));
    return [goesWrong + place(divergence.move) + colon + what];
  }

  #tell(states: State[], panels: readonly string[]): void {
    const first = states[0] as State;
    const sentences = this.#sentences(states);
    const { words, marked, inspector, focus } = first;
    const index = panels.includes("index") ? (CATALOG[first.run.format].indexFigure?.sentence(first) ?? []) : [];
    const ringed = marked.length ? words.ringed(marked.map((node) => inspector.label(node))) : [];
    const caption = shortened(focus.caption ?? "", LONGEST_SPOKEN_CAPTION) || [];
    const spoken = `${panels}` === "index" ? [index] : [index, caption, sentences, ringed];
    this.#title = spoken.flat().join(" ");
    this.#paragraphs = panels.includes("narration") ? [focus.caption ?? "", ...sentences].filter(Boolean) : [];
  }

  /** To be called each time that the runs have moved. */
  layOut(): void {
    const { width, height, theme, display, isPlain } = this.composition;
    const told = this.#statesUnder(display);
    const panels = this.composition.panels.filter((panel) => hasPanel(told[0] as State, panel));
    this.#tell(told, panels);
    // A moment's picture holds on to what it is about, such as a captured tree, and a plain one must not.
    const states = isPlain ? this.#statesUnder({ ...display, pace: "step" }).map(withoutHighlights) : told;
    const beside = besideAt(states[0] as State, this.composition.reference);
    if (beside) states[0] = beside.state;
    const first = states[0] as State;
    const board = panels.includes("board") ? withDisputeRinged(first) : beside?.board;
    const hasIndex = panels.includes("index");
    const forests = panels.includes("forest") ? [...states, ...(beside && !board ? [beside.reference] : [])] : [];
    const count = Number(Boolean(board)) + Number(hasIndex) + forests.length;

    const coded = states.find(({ run }) => run.mistake) ?? first;
    const listings = panels.includes("code") ? [this.#code(coded, shareOf(width, 1))] : [];
    const besideCode = listings.reduce((rest, { room }) => rest - room[0] - GAP, width);
    const isCodeBeside = shareOf(besideCode, count) >= LEAST_PICTURE_WIDTH;
    const isStacked = count > 1 && shareOf(width, count) < LEAST_PICTURE_WIDTH;
    const across = shareOf(isCodeBeside ? besideCode : width, isStacked ? 1 : count);
    const size: Size = [across, isStacked ? Math.min(height, STACKED_HEIGHT) : height];
    const pictures = [
      ...(board ? [this.#board(board, [across, height], isStacked)] : []),
      ...(hasIndex ? [this.#index(first, across)] : []),
      ...forests.map((state, side) => this.#forest({ state, size, theme }, side, count === 1)),
    ];

    const areArraysStacked = shareOf(width, states.length) < LEAST_PICTURE_WIDTH;
    const arrayWidth = shareOf(width, areArraysStacked ? 1 : states.length);
    const arrays = (panels.includes("array") ? states : []).map((state, side) =>
      this.#array(state, arrayWidth, states.length > 1 ? sideName(side) : undefined),
    );
    const inRows = (panes: LaidOut[], isOneEach: boolean): LaidOut[][] =>
      isOneEach ? panes.map((pane) => [pane]) : [panes];
    this.#rows = [
      ...inRows(isCodeBeside ? [...pictures, ...listings] : pictures, isStacked),
      ...inRows(arrays, areArraysStacked),
      isCodeBeside ? [] : listings,
    ].filter((row) => row.length);
  }

  /** The page at `now`, when a change takes `glide` to arrive. Both are in milliseconds. */
  pageAt(now = 0, glide = 0): Page {
    const paneOf = ({ scene, ...rest }: LaidOut, key: string): Pane => {
      const time = this.#motions.get(key) ?? new Motion();
      this.#motions.set(key, time);
      time.begin(now, glide);
      return { ...rest, shapes: scene?.shapesAt(time) };
    };
    return {
      title: this.#title,
      rows: this.#rows.map((row, index) => row.map((pane, column) => paneOf(pane, `${index} ${column}`))),
      paragraphs: this.#paragraphs,
    };
  }
}
