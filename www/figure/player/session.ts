import { RootwardError } from "../engine/errors.js";
import { load } from "../engine/load.js";
import type { LoadOptions, Strategies } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { Divergence } from "../engine/types.js";
import type { Language } from "../support/language.js";
import { CostTable } from "./costs.js";
import { History } from "./history.js";
import { isName, positionOf } from "./places.js";
import { type Played, Player } from "./player.js";
import { Readings } from "./readings.js";
import { errorPastCut, loadToLimit, prepare, type Reference, waitForTurn } from "./runs.js";
import { newSourceId, type Position, type Source } from "./source.js";

export interface SessionOwner {
  settings(source: Source): Strategies & { lang: Language };
  loadReference(run: Run, options: LoadOptions): Promise<Reference | undefined>;
  changed(): void;
  /** Told at once, before the new source has been read. */
  sourceChanged(source: Source): void;
}

/** The input, the last run that it gave, and the inputs before it. No DOM. */
export class Session {
  readonly player: Player;
  readonly history = new History();
  error: RootwardError | undefined;
  /** What is wrong with the moves that `upTo` leaves out. */
  errorPastCut: RootwardError | undefined;
  /** From 0 to 1 during long work. */
  progress: number | undefined;
  cancelled = false;
  costs: CostTable | undefined;
  /** Where the run with a mistake first differs from the right one. */
  divergence: Divergence | undefined;
  reference: Reference | undefined;
  /** How many later moves the move just played has replaced. */
  droppedMoves = 0;
  /** Whether a source has been accepted, and not yet begun to load. */
  needsLoad = false;
  #source: Source = { id: 0, text: "" };
  /** The source of the run on screen, which stays while the text is bad. */
  #good: Source | undefined;
  #loading: AbortController | undefined;
  #readings: Readings | undefined;
  /** The input and the place that could last not be drawn. */
  #failedAt: string | undefined;
  /** The place that was last asked for by name, and where that left the player. */
  #place: Required<Omit<Position, "seeksDifference">> | undefined;

  constructor(readonly owner: SessionOwner) {
    this.player = new Player(owner.changed, (played) => this.#followPlay(played));
  }

  get source(): Source {
    return this.#source;
  }

  /** Whether the run on screen is that of the present input, and so can be played on. */
  get isCurrent(): boolean {
    return this.#source === this.#good && !this.error && !this.#loading;
  }

  /** The other ways to read the present text. They are worked out once it has been read, and someone asks. */
  get readings(): Readings | undefined {
    if (this.#loading || this.needsLoad) return undefined;
    if (this.#readings?.text !== this.#source.text) {
      this.#readings?.cancel();
      this.#readings = new Readings(this.#source.text, this.error?.formats ?? [], this.owner.changed);
    }
    return this.#readings;
  }

  /** Where an edited source opens. The place in one input means nothing in another. */
  moveIn({ id }: Source): number {
    return id === this.#good?.id ? this.player.move : 0;
  }

  /** Goes to a place at once, or plays up to it. Throws if the run does not have it. */
  goTo(at: string, how: "seek" | "playTo" = "seek"): void {
    const { player } = this;
    this.#place = { at, move: player.move, step: player.step };
    const { move, step } = positionOf(player, at);
    this.#place = { at, move, step };
    player[how](move, step);
  }

  /** The name of the place where the player stands, if it was sent there by name. */
  get #placeName(): string | undefined {
    const { move, step } = this.player;
    const place = this.#place;
    return place?.move === move && place.step === step && isName(place.at) ? place.at : undefined;
  }

  /** Makes a source the present one at once. It has yet to be loaded. */
  accept(source: Source): void {
    this.needsLoad = true;
    if (source === this.#source) return;
    this.#source = source;
    this.droppedMoves = 0;
    this.owner.sourceChanged(source);
  }

  /** Makes the present input one that undoing comes back to. */
  remember(move = this.player.move): void {
    this.history.remember({ source: this.#source, move });
  }

  async travel(direction: "undo" | "redo"): Promise<void> {
    const entry = this.history.travel(direction, { source: this.#source, move: this.player.move });
    if (entry) await this.load(entry.source, { move: entry.move });
  }

  #followPlay({ from, dropped, hasComparedFailed }: Played): void {
    const run = this.player.run as Run;
    const good = this.#good as Source;
    this.abort();
    this.remember(from);
    // A move that replaces others starts an input of its own, so that the whole one is not lost.
    const isBranch = dropped > 0 || good.upTo !== undefined || good !== this.#source;
    const identity = isBranch
      ? { id: newSourceId(), branchedFrom: good.id }
      : { id: good.id, branchedFrom: good.branchedFrom };
    // The format is named from here on, since the new text may fit others by chance.
    this.#good = { ...identity, text: run.text, format: run.format, case: run.case, strategy: good.strategy };
    this.error = undefined;
    this.errorPastCut = undefined;
    this.cancelled = false;
    this.accept(this.#good);
    this.needsLoad = false;
    this.droppedMoves = dropped;
    this.player.quiz?.forgetAnswers(run);
    if (hasComparedFailed || this.player.compared?.mistake) this.reload();
    else this.#measureCosts();
  }

  /** Loads a source and stands at `position`. If that fails, the last good run stays. */
  async load(source: Source, position: Position): Promise<void> {
    this.abort();
    this.accept(source);
    const loading = new AbortController();
    this.#loading = loading;
    this.cancelled = false;
    this.needsLoad = false;
    try {
      await this.#replaceRuns(source, position, loading.signal);
    } catch (error) {
      if (!loading.signal.aborted) this.fail(error);
    }
  }

  /** Plays the same input under new settings. A named place is kept, or else the move, which starts over if half done. */
  async reload(position?: Position): Promise<void> {
    const { move, step, steps } = this.player;
    const place = position ?? { move, step: step < steps ? 1 : undefined, at: this.#placeName };
    const source = this.#source;
    const good = this.#good;
    await this.load(source, place);
    if (!this.error || !good || good === source || this.#source !== source || this.#loading) return;
    // The picture of the last good input follows the settings too.
    const loading = new AbortController();
    this.#loading = loading;
    await this.#replaceRuns(good, place, loading.signal).catch(() => undefined);
    if (this.#loading === loading) this.abort();
  }

  async #replaceRuns(source: Source, wanted: Position, signal: AbortSignal): Promise<void> {
    let position = wanted;
    const { strategy, compared: comparedStrategy, lang } = this.owner.settings(source);
    const onProgress = (fraction: number): void => {
      if (fraction === 1 || signal.aborted) return;
      this.progress = fraction;
      this.owner.changed();
    };
    const options = { format: source.format, case: source.case, upTo: source.upTo, lang, signal, onProgress };
    if (!this.player.run) await waitForTurn(lang);
    const run = await load(source.bytes ?? source.text, { ...options, ...strategy });
    let compared: Run | undefined;
    let reference: Reference | undefined;
    let divergence: Divergence | undefined;
    try {
      if (comparedStrategy && run.inspector.facts.hasStrategy)
        compared = await loadToLimit(source.text, { ...options, ...comparedStrategy, format: run.format });
      reference = await this.owner.loadReference(run, { lang, signal });
      if (wanted.seeksDifference) position = run.inspector.opening ?? position;
      const pastCut = await errorPastCut(source.text, run, options);
      divergence = compared?.mistake && run.inspector.firstDifference(compared.inspector);
      if (divergence && wanted.seeksDifference) position = { move: divergence.move };
      for (const each of [run, compared]) if (each) await prepare(each, position);
      signal.throwIfAborted();
      this.errorPastCut = pastCut;
    } catch (error) {
      for (const unused of [run, compared, reference?.run]) unused?.free();
      throw error;
    }
    this.#freeRuns();
    this.#carryScoreTo(source);
    this.#good = source;
    this.#loading = undefined;
    this.progress = undefined;
    if (source === this.#source) this.error = undefined;
    this.divergence = divergence;
    this.reference = reference;
    this.player.attach(run, compared);
    this.player.seek(position.move, position.step);
    this.player.hasJumped = false;
    this.#measureCosts();
    if (wanted.at) this.goTo(wanted.at);
  }

  /** The score belongs to an input. New settings leave it alone, and an edit only makes its questions new. */
  #carryScoreTo(source: Source): void {
    if (source.id !== this.#good?.id) this.player.setQuiz(Boolean(this.player.quiz));
    else if (source !== this.#good) this.player.quiz?.forgetAnswers(undefined);
  }

  #measureCosts(): void {
    const { run, compared } = this.player;
    this.costs?.cancel();
    if (!run || !compared || compared.mistake || !this.#good) return;
    const options = { format: run.format, case: run.case, upTo: this.#good.upTo };
    this.costs = new CostTable(this.#good.text, this.owner.settings(this.#good).tieUnder, options, this.owner.changed);
  }

  /** After a panic a run cannot be used, or even freed. It is played afresh, unless it has failed at this place before. */
  async recover(error: unknown): Promise<void> {
    const { move, step } = this.player;
    const place = `${this.#source.id} ${move} ${step}`;
    this.player.attach(undefined);
    if (place === this.#failedAt) return this.fail(error);
    this.#failedAt = place;
    await this.load(this.#source, { move, step });
  }

  fail(error: unknown): void {
    this.abort();
    this.error = error instanceof RootwardError ? error : new RootwardError({ code: "failed", reason: String(error) });
    this.owner.changed();
  }

  abort(): void {
    this.#loading?.abort();
    this.#loading = undefined;
    this.progress = undefined;
  }

  cancel(): void {
    this.abort();
    this.cancelled = true;
    this.owner.changed();
  }

  #freeRuns(): void {
    const { run, compared } = this.player;
    this.player.attach(undefined);
    this.costs?.cancel();
    for (const each of [run, compared, this.reference?.run]) each?.free();
    this.costs = undefined;
    this.reference = undefined;
  }

  /** Gives back all wasm memory. `reload` brings the run back. */
  release(): void {
    this.#readings?.cancel();
    this.#readings = undefined;
    this.abort();
    this.#freeRuns();
  }
}
