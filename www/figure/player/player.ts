import type { Pace } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import { sequence } from "../support/numbers.js";
import { Quiz } from "./quiz.js";

export const SPEEDS = [0.5, 1, 2, 4, 16];
/** How long each is on screen while playing, at the usual speed. */
const PERIODS_MS: Record<Pace, number> = { step: 1100, moment: 2600, move: 1100 };
const GLIDE_MS = 480;
const FIRST_DELAY_MS = 275;
/** The least time that a mark is on screen before the steps go on. */
const MARK_MS = 1200;
/** In glides, with a pause to read in. */
const LONGEST_MOMENT = 5;
const FAR_MOVES = 10_000;
/** On the way to a place that a link names: the most steps that are shown, and the most time that they take. */
const LEAD_IN_STEPS = 8;
const LEAD_IN_MS = 3000;

/** A move that was played on the run. */
export interface Played {
  /** The move that the player stood at before it. */
  from: number;
  /** How many later moves it replaced. */
  dropped: number;
  /** The second strategy could not follow, as when it passes the hop limit. */
  hasComparedFailed: boolean;
}

/** Position and playback for one run, or for two that are aligned by move. No DOM. */
export class Player {
  run: Run | undefined;
  compared: Run | undefined;
  quiz: Quiz | undefined;
  pace: Pace = "step";
  speed = 1;
  playing = false;
  /** The author's range of moves. */
  limits = { from: 0, to: Number.POSITIVE_INFINITY };
  move = 0;
  /** With a compared run, a move lasts as long as the longer side's, and the other side waits at its end. */
  step = 0;
  /** In a quiz the compared run stays at the start of the move, where it would otherwise draw the answers. */
  isComparedWaiting = false;
  /** Set by a seek that took long, so that drawing can wait for a task of its own. Whoever draws clears it. */
  hasJumped = false;
  /** Asked before each advance of playback, which waits while nobody could see it. */
  isSeen = (): boolean => true;
  #listed = 0;
  /** Where playing is to stop before the end, and how fast it goes until then. */
  #goal: { move: number; step: number; period: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #suspended = false;
  #seeking = false;

  constructor(
    readonly onChange: () => void = () => undefined,
    readonly onPlayed: (played: Played) => void = () => undefined,
  ) {}

  /** A mistaken program may play on after the right one has stopped. */
  get last(): number {
    return Math.min(this.limits.to, Math.max(this.run?.length ?? 0, this.compared?.length ?? 0));
  }

  /** The last move as it is shown. In a quiz it must not tell which move ends the game. */
  get horizon(): number {
    return this.quiz ? Math.min(this.limits.to, this.run?.inspector.facts.listed ?? 0) : this.last;
  }

  get first(): number {
    return Math.min(this.limits.from, this.last);
  }

  get steps(): number {
    return this.stepsOf(this.move);
  }

  get atStart(): boolean {
    return this.move <= this.first && this.step >= this.steps;
  }

  get atEnd(): boolean {
    return this.move >= this.last && this.step >= this.steps;
  }

  get #period(): number {
    return (this.#goal?.period ?? PERIODS_MS[this.pace]) / this.speed;
  }

  /** How long one change takes to glide. A moment's changes come one after another, and must all end in time. */
  get glide(): number {
    return this.playing ? Math.min(GLIDE_MS, this.#period / (this.pace === "step" ? 1.4 : LONGEST_MOMENT)) : GLIDE_MS;
  }

  /** What a reader calls a move, where the input's first is not move 1. */
  numberOf(move: number): number {
    return move + (this.run?.inspector.facts.earlierMoves ?? 0);
  }

  stepsOf(move: number): number {
    return Math.max(...[this.run, this.compared].map((run) => run?.inspector.stepCount(move) ?? 0));
  }

  /** The steps at which a move's moments end. Of two runs, the one with more moments numbers them. */
  momentEnds(move: number): number[] {
    const [own = [], other = []] = [this.run, this.compared].map((run) => run?.moments(move));
    const ends = (other.length > own.length ? other : own).map(({ step }) => step);
    return ends.length ? [...ends.slice(0, -1), this.stepsOf(move)] : [];
  }

  setPace(pace: Pace): void {
    if (pace === this.pace) return;
    this.pace = pace;
    if (this.compared && this.move <= this.last) this.#stand(this.move, this.step);
    else this.#schedule();
  }

  attach(run: Run | undefined, compared?: Run): void {
    this.run = run;
    this.compared = compared;
    if (!run) return;
    this.#listed = run.inspector.facts.listed;
    // A program may drive the run itself; the picture follows.
    run.observer = (words) => {
      if (this.#seeking || run !== this.run) return;
      if (run.isFreed) this.run = undefined;
      this.playing = false;
      if (run.isFreed) this.pause();
      else if (words !== undefined) this.#followPlay(run, words);
      else this.seek(run.move, run.inspector.movesDone === run.move ? undefined : run.step);
    };
  }

  #followPlay(run: Run, words: string): void {
    const { move } = run;
    const { listed } = run.inspector.facts;
    const played = { from: this.move, dropped: this.#listed + 1 - listed, hasComparedFailed: false };
    this.#listed = listed;
    this.limits = { from: Math.min(this.limits.from, move - 1), to: Math.max(this.limits.to, move) };
    try {
      if (this.compared && !this.compared.mistake && this.compared.length >= move - 1) {
        this.compared.seek(move - 1);
        this.compared.play(words);
      }
    } catch {
      played.hasComparedFailed = true;
    }
    this.seek(move);
    this.onPlayed(played);
  }

  setQuiz(on: boolean): void {
    this.quiz = on ? new Quiz() : undefined;
    if (this.compared && this.move <= this.last) this.#stand(this.move, this.step);
    else this.quiz?.arrive(this.run);
  }

  /** Stands at the end of a move, or after so many of its steps, within the range. */
  seek(move: number, step?: number): void {
    const wanted = Math.trunc(move) || 0;
    const steps = step === undefined ? undefined : Math.trunc(step) || 0;
    if (wanted > this.last) this.#stand(this.last);
    else if (wanted <= this.first) this.#stand(this.first);
    else if (steps !== undefined && steps <= 0) this.#stand(wanted - 1);
    else this.#stand(wanted, steps);
  }

  /** Stops any playback and seeks, as a control does. */
  jump(move: number, step?: number): void {
    this.pause();
    this.seek(move, step);
  }

  #stand(move: number, step = Number.POSITIVE_INFINITY): void {
    const { run, compared } = this;
    // Two runs take different steps for one moment, so at the end of a moment they are aligned by its number.
    const isByMoment = compared && this.pace !== "step";
    this.#seeking = true;
    // Asking for the moments of a distant move would cost a seek there and another back.
    if (isByMoment && move !== this.move) for (const side of [run, compared]) side?.seek(move);
    const moment = isByMoment ? this.momentEnds(move).indexOf(step) : -1;
    const stepOf = (side: Run): number | undefined =>
      move > side.length ? undefined : moment < 0 ? step : side.moments(move)[moment]?.step;
    run?.seek(move, stepOf(run));
    this.#seeking = false;
    this.isComparedWaiting = Boolean(this.quiz && run && compared && run.inspector.movesDone < move);
    compared?.seek(move, this.isComparedWaiting && move <= compared.length ? 1 : stepOf(compared));
    this.hasJumped ||= Math.abs(move - this.move) > FAR_MOVES;
    this.move = move;
    this.step = Math.min(step, this.steps);
    this.quiz?.arrive(this.run);
    this.#schedule();
    this.onChange();
  }

  /** Stands the run at each step of a move in turn, unseen, and puts it back. Of the range's first, it visits only the end. */
  visitSteps(move: number, visit: () => void): void {
    const run = this.run as Run;
    const ownMove = run.move;
    const ownStep = run.step;
    const steps = run.inspector.stepCount(move);
    this.#seeking = true;
    for (const step of move === this.first ? [undefined] : sequence(1, steps)) {
      run.seek(move, step);
      visit();
    }
    run.seek(ownMove, ownStep);
    this.#seeking = false;
  }

  /** The position after this one. With no step, it is the move's end. */
  #next(pace: Pace): [move: number, step: number | undefined] {
    const [move, step] = this.step < this.steps ? [this.move, this.step] : [this.move + 1, 0];
    if (pace === "moment") return [move, this.momentEnds(move).find((end) => end > step)];
    return [move, pace === "step" ? step + 1 : undefined];
  }

  forward(pace = this.pace): void {
    this.seek(...this.#next(pace));
  }

  back(pace = this.pace): void {
    const { move, step } = this;
    if (pace === "moment") this.seek(move, this.momentEnds(move).findLast((end) => end < step) ?? 0);
    else this.seek(move, pace === "step" ? step - 1 : 0);
  }

  play(): void {
    if (!this.run) return;
    if (this.atEnd) this.seek(this.first);
    this.playing = true;
    this.#goal = undefined;
    this.#schedule(FIRST_DELAY_MS / this.speed);
    this.onChange();
  }

  /** Plays the current move again from its start, and stops at its end. It hurries, since the user waits to make the next. */
  replayMove(): void {
    const { move, steps: step, pace } = this;
    this.playing = true;
    this.#goal = { move, step, period: Math.min(PERIODS_MS[pace] / 2, LEAD_IN_MS / (pace === "step" ? step : 1)) };
    this.seek(move, pace === "moment" ? this.momentEnds(move)[0] : 1);
  }

  /** Plays up to a step from the start of its move, or from nearer if that is where the player stands. */
  playTo(move: number, step: number): void {
    const { pace } = this;
    const done = this.move === move && this.step < step ? this.step : 0;
    const from = pace === "step" ? Math.max(done, step - LEAD_IN_STEPS) : done;
    const moments = pace === "moment" ? this.momentEnds(move).filter((end) => end > from && end < step) : [];
    const stops = pace === "step" ? step - from : moments.length + 1;
    this.#goal = { move, step, period: Math.min(PERIODS_MS[pace] / 2, LEAD_IN_MS / stops) };
    // Playing would stop at a question.
    this.playing = !this.quiz;
    this.seek(move, this.quiz ? step : from);
    this.#schedule(FIRST_DELAY_MS);
  }

  pause(): void {
    this.playing = false;
    this.#schedule();
    this.onChange();
  }

  /** A figure that is off screen keeps its place and does no work. */
  suspend(suspended: boolean): void {
    this.#suspended = suspended;
    this.#schedule();
  }

  /** Marks an answer to the quiz. After a right one the steps play on, and a correction waits to be read. */
  answer(picks: number[]): void {
    if (!this.run) return;
    this.quiz?.answer(this.run, picks);
    if (this.quiz?.verdict?.right) this.play();
    else this.pause();
    this.#schedule(MARK_MS);
  }

  #schedule(delay = this.#period): void {
    clearTimeout(this.#timer);
    const goal = this.#goal;
    const isAtGoal = goal && (this.move > goal.move || (this.move === goal.move && this.step >= goal.step));
    if (!this.run || this.atEnd || isAtGoal || this.quiz?.question) this.playing = false;
    if (this.playing && !this.#suspended) this.#timer = setTimeout(() => this.#advance(), delay);
  }

  #advance(): void {
    if (!this.isSeen()) {
      this.#schedule();
      return;
    }
    // A whole move at once would pass over its questions.
    const [move, step] = this.#next(this.quiz && this.pace === "move" ? "step" : this.pace);
    const goal = this.#goal;
    this.seek(move, move === goal?.move ? Math.min(step ?? goal.step, goal.step) : step);
  }
}
