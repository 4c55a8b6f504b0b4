import { CATALOG } from "../catalog.js";
import { stillScene } from "../scene/scene.js";
import type { State } from "../scene/state.js";
import { barsScene, plotScene } from "../scene/timeline.js";
import { BoardPanel } from "./board/board-panel.js";
import { Playing } from "./board/playing.js";
import type { Context } from "./context.js";
import { Editor } from "./editor/editor.js";
import { ArrayPanel } from "./forest/array-panel.js";
import { ForestPanel } from "./forest/forest-panel.js";
import type { Gestures } from "./gestures.js";
import { MovesPanel } from "./moves/moves-panel.js";
import { type Picture, PlainPicture } from "./picture.js";
import { Track } from "./timeline/track.js";
import { hasReferenceArray, hasTwoArrays, takesMoves, type View } from "./view.js";

/** A narrower figure has no room for a picture beside its board. */
const LEAST_WIDTH_FOR_ASIDE = 760;

/** A figure's panels that keep something between draws. The others are plain functions. */
export class Panels {
  readonly moves: MovesPanel;
  readonly board: BoardPanel;
  readonly forests: readonly [ForestPanel, ForestPanel];
  readonly arrays: readonly [ArrayPanel, ArrayPanel];
  readonly index: Picture;
  readonly bars: Picture;
  readonly plot: Picture;
  readonly editor: Editor;
  readonly playing: Playing;
  readonly track: Track;
  #compared: State | undefined;

  constructor(
    readonly gestures: Gestures,
    readonly context: () => Context,
    nextView: () => View,
  ) {
    const isQuiz = (): boolean => Boolean(context().player.quiz);
    this.board = new BoardPanel(gestures);
    this.moves = new MovesPanel(context, () => this.board.reveal());
    this.forests = [new ForestPanel(gestures), new ForestPanel(gestures)];
    this.arrays = [new ArrayPanel(gestures), new ArrayPanel(gestures)];
    this.index = new PlainPicture(
      gestures,
      (stage) => stillScene(CATALOG[stage.state.run.format].indexFigure?.shapes(stage)),
      (state) => `${CATALOG[state.run.format].indexFigure?.sentence(state)} ${state.words.pictureKeys}`,
    );
    this.bars = new PlainPicture(gestures, (stage) =>
      barsScene(stage, { first: context().player.first, last: context().player.horizon }, isQuiz()),
    );
    this.plot = new PlainPicture(gestures, (stage) =>
      plotScene(stage, this.#compared ?? stage.state, context().player.horizon, isQuiz()),
    );
    this.editor = new Editor(context);
    this.playing = new Playing(context);
    this.track = new Track(context, () => {
      for (const [picture, state] of this.picturesFor(nextView())) picture.prime(state);
    });
  }

  /** The pictures that a view has, each with the state that it is to show. */
  picturesFor(view: View): Map<Picture, State> {
    const { state, compared, shown, layout, width } = view;
    const pictures = new Map<Picture, State>();
    const { session, player } = this.context();
    this.#compared = compared;
    if (!state) return pictures;
    if (view.board) {
      const hasAside = !shown.includes("moves") && layout !== "compact" && width >= LEAST_WIDTH_FOR_ASIDE;
      const editing = { isEditable: takesMoves(view), canPlay: session.isCurrent && !player.quiz?.question };
      this.board.prepare(view.board, editing, hasAside);
      for (const picture of this.board.pictures) pictures.set(picture, view.board);
    }
    if (shown.includes("index")) pictures.set(this.index, state);
    if (shown.includes("forest")) pictures.set(this.forests[0], state);
    if (shown.includes("forest") && compared) pictures.set(this.forests[1], compared);
    if (shown.includes("forest") && view.reference) pictures.set(this.forests[1], view.reference);
    if (compared && !compared.run.mistake) pictures.set(this.plot, state);
    if (shown.includes("array")) pictures.set(this.arrays[0], state);
    if (compared && hasTwoArrays(view)) pictures.set(this.arrays[1], compared);
    if (view.reference && hasReferenceArray(view)) pictures.set(this.arrays[1], view.reference);
    if (shown.includes("timeline")) pictures.set(this.bars, state);
    return pictures;
  }
}
