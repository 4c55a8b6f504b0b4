import type { Run } from "../engine/run.js";
import type { Divergence } from "../engine/types.js";
import { GAMES } from "../games/index.js";
import { arrayHeight, arrayScene, arrayWindow } from "../scene/array.js";
import { BoardScene, subjectOf } from "../scene/board/board.js";
import { Camera, type View } from "../scene/board/camera.js";
import { listingPicture } from "../scene/code/picture.js";
import { ForestScene } from "../scene/forest/forest.js";
import type { Size } from "../scene/geometry.js";
import { smallType } from "../scene/glyphs.js";
import { forestHeading, sideName } from "../scene/headings.js";
import { Motion } from "../scene/motion.js";
import { narration, plainText, sentence } from "../scene/narration.js";
import { type Scene, type Stage, stillScene } from "../scene/scene.js";
import { text } from "../scene/shapes.js";
import { GAP, type Page, type Pane, shareOf } from "../scene/sheet.js";
import { type Display, type State, stateOf, withDivergence, withoutHighlights } from "../scene/state.js";
import type { Theme } from "../scene/theme.js";

/** Narrower pictures than this go under one another. */
const LEAST_PICTURE_WIDTH = 250;
const [ARRAY_CELL, ELLIPSIS] = [56, 14];

export interface Composition {
  /** Any of `board`, `forest`, `array`, `code` and `narration`. Others have no picture. */
  panels: readonly string[];
  width: number;
  /** Of the board and the forest, before they are cropped. */
  height: number;
  theme: Theme;
  display: Display;
  /** Leaves out the halos, markers and lit pointers of the step. */
  isPlain?: boolean;
  /** The cell to keep in view, if not the lit one. */
  cell?: number;
  /** Of a mistake from the right run. */
  divergence?: Divergence;
  /** Where the user has put the board's camera. */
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

  get isMoving(): boolean {
    return [...this.#motions.values()].some(({ isMoving }) => isMoving);
  }

  #board(stage: Stage): LaidOut {
    const { state, size } = stage;
    const game = GAMES[state.run.format];
    const plane = game.plane?.(state, false, size);
    if (plane) this.#camera.aim(subjectOf(state, size, plane));
    const scene = plane
      ? new BoardScene(stage, plane, this.composition.view ?? this.#camera.view)
      : game.diagram?.(stage);
    return { scene, room: size, title: state.words.panels.board, legend: game.legend?.(state) };
  }

  #forest(stage: Stage, side: number): LaidOut {
    const { title, count } = forestHeading(stage.state, this.runs);
    const name = this.runs.length > 1 ? `${sideName(side)} · ${title}` : title;
    return { scene: new ForestScene(stage), room: stage.size, title: name, legend: [{ label: count }] };
  }

  #array(state: State, most: number, title?: string): LaidOut {
    const { theme, cell = state.highlight.nodes[0] } = this.composition;
    const size: Size = [Math.min(most, ARRAY_CELL * (state.facts.nodes + 1) + 2), arrayHeight(state)];
    const isWhole = arrayWindow(state, size[0], 0).count >= state.facts.nodes;
    const cells = arrayWindow(state, size[0] - (isWhole ? 0 : ELLIPSIS), 0, cell);
    const { shapesAt } = arrayScene({ state, size, theme }, cells);
    const goesOn = cells.first + cells.count < state.focus.created;
    const more = goesOn && text([size[0] - ELLIPSIS / 2, size[1] / 2], "…", smallType(theme));
    return { scene: { shapesAt: (time) => [shapesAt(time), more] }, room: size, title };
  }

  #code(state: State, most: number): LaidOut {
    const { theme, height } = this.composition;
    const { shapes, size } = listingPicture({ state, size: [most, height], theme });
    return { scene: stillScene(shapes), room: size };
  }

  #statesUnder(display: Display): State[] {
    const beside = { ...display, isBesideMistake: this.runs.some(({ mistake }) => mistake) };
    return this.runs.map((run) => withDivergence(stateOf(run, GAMES[run.format], beside), this.composition.divergence));
  }

  #tell(states: State[]): void {
    const first = states[0] as State;
    const sentences =
      states.length > 1
        ? states.map((state, side) => `${sideName(side)}: ${plainText(state, sentence(state))}`)
        : [plainText(first, narration(first))];
    this.#title = sentences.join(" ");
    const isWritten = this.composition.panels.includes("narration");
    this.#paragraphs = isWritten ? [first.focus.caption ?? "", ...sentences].filter(Boolean) : [];
  }

  /** To be called each time that the runs have moved. */
  layOut(): void {
    const { panels, width, height, theme, display, isPlain } = this.composition;
    const told = this.#statesUnder(display);
    this.#tell(told);
    // A moment's picture holds on to what it is about, such as a captured tree, and a plain one must not.
    const states = isPlain ? this.#statesUnder({ ...display, pace: "step" }).map(withoutHighlights) : told;
    const makers = [
      ...(panels.includes("board") && !told[0]?.recorded
        ? [(size: Size) => this.#board({ state: states[0] as State, size, theme })]
        : []),
      ...(panels.includes("forest")
        ? states.map((state, side) => (size: Size) => this.#forest({ state, size, theme }, side))
        : []),
    ];
    const coded = states.find(({ run }) => run.mistake) ?? (states[0] as State);
    const listings = panels.includes("code") ? [this.#code(coded, shareOf(width, 1))] : [];
    const besideCode = listings.reduce((rest, { room }) => rest - room[0] - GAP, width);
    const isCodeBeside = shareOf(besideCode, makers.length) >= LEAST_PICTURE_WIDTH;
    const fitsOneRow = shareOf(width, makers.length) >= LEAST_PICTURE_WIDTH;
    const pictureWidth = shareOf(isCodeBeside ? besideCode : width, fitsOneRow ? makers.length : 1);
    const pictures = makers.map((make) => make([pictureWidth, height]));
    // A forest on its own needs no heading.
    if (makers.length === 1 && panels.includes("forest"))
      Object.assign(pictures[0] as LaidOut, { title: undefined, legend: undefined });
    const arrays = panels.includes("array")
      ? states.map((state, side) =>
          this.#array(
            state,
            shareOf(width, fitsOneRow ? states.length : 1),
            states.length > 1 ? sideName(side) : undefined,
          ),
        )
      : [];
    const rows = fitsOneRow ? [pictures, arrays] : [...pictures, ...arrays].map((pane) => [pane]);
    if (isCodeBeside) pictures.push(...listings);
    else rows.push(listings);
    this.#rows = rows.filter((row) => row.length);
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
