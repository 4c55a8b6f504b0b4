import type { Game, Pace, UnionFindElement } from "rootward";
import { PACES } from "../../figure/engine/options.js";
import { recall, store } from "../../figure/support/preferences.js";

const KEY = "rootward.pace";

/** Where the pointers are the lesson, each step counts. Elsewhere the board is, and moments tell its story. */
const usualPace = (game: Game): Pace => (["sets", "relations", "program"].includes(game) ? "step" : "moment");

/** Gives each game its usual pace, until the reader chooses one. That choice is remembered. */
export class PaceChooser {
  #chosen = PACES.find((pace) => pace === recall(KEY));
  /** A link's pace is not the reader's choice, and lasts only while its game is on screen. */
  #linked: { pace: Pace; game?: Game } | undefined;
  readonly #choices = new MutationObserver(() => {
    this.#chosen = this.figure.pace;
    this.#linked = undefined;
    if (this.#chosen) store(KEY, this.#chosen);
  });

  constructor(readonly figure: UnionFindElement) {
    this.#choices.observe(figure, { attributeFilter: ["pace"] });
    // Setting an attribute during a load would start that load again.
    figure.addEventListener("change", () => figure.ready.then(() => this.#suitGame()));
  }

  /** To be called just after a link has begun to open. One from before there were moments goes by steps. */
  followLink(pace: Pace = "step"): void {
    this.#linked = { pace };
    this.#set(pace);
  }

  #suitGame(): void {
    const game = this.figure.run?.game;
    if (!game) return;
    if (this.#linked) this.#linked = (this.#linked.game ?? game) === game ? { ...this.#linked, game } : undefined;
    this.#set(this.#linked?.pace ?? this.#chosen ?? usualPace(game));
  }

  #set(pace: Pace): void {
    if (this.figure.pace !== pace) this.figure.pace = pace;
    this.#choices.takeRecords();
  }
}
