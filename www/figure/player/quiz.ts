import type { Run } from "../engine/run.js";
import type { Question } from "../engine/types.js";

export const isYesOrNo = ({ topic }: Question): boolean => !["root", "keep", "rewrites", "captures"].includes(topic);
export const takesMany = ({ topic }: Question): boolean => topic === "rewrites" || topic === "captures";

/** Which way a move goes is the same under every strategy, so such a question counts once for all of them. */
function keyOf(run: Run, question: Question): string {
  const isAboutMove = isYesOrNo(question) || question.topic === "captures";
  return [run.move, ...(isAboutMove ? [] : [run.step, ...Object.values(run.strategy)])].join(" ");
}

/** The key of an element's score. It is no part of the public interface. */
export const SCORE: unique symbol = Symbol("score");

/** What a quiz has to carry through a reload. */
export interface Score {
  right: number;
  asked: number;
  answered: string[];
  /** For each move, the furthest step that has been on screen. */
  seen: [move: number, step: number][];
}

/** The open question, the student's picks and the score. The engine asks and marks. */
export class Quiz {
  question: Question | undefined;
  picks = new Set<number>();
  /** The mark of the last answer, until its move is left or another question is asked. */
  verdict: { question: Question; right: boolean; isScored: boolean; move: number } | undefined;
  right = 0;
  asked = 0;
  /** Each question counts once. */
  #answered = new Set<string>();
  #seen = new Map<number, number>();

  get score(): Score {
    return { right: this.right, asked: this.asked, answered: [...this.#answered], seen: [...this.#seen] };
  }

  resume({ right, asked, answered, seen }: Score, run: Run | undefined): void {
    this.right = right;
    this.asked = asked;
    this.#answered = new Set(answered);
    this.#seen = new Map(seen);
    this.arrive(run);
  }

  arrive(run: Run | undefined): void {
    if (run) this.#seen.set(run.move, Math.max(run.step, this.#seen.get(run.move) ?? 0));
    const question = run?.inspector.question();
    this.question = run && question && !this.#answered.has(keyOf(run, question)) ? question : undefined;
    this.picks = new Set();
    if (this.question || this.verdict?.move !== run?.move) this.verdict = undefined;
  }

  /** The moves have changed, so the same places now hold other questions. */
  forgetAnswers(run: Run | undefined): void {
    this.#answered.clear();
    this.#seen.clear();
    this.verdict = undefined;
    this.arrive(run);
  }

  toggle(node: number): void {
    if (!this.picks.delete(node)) this.picks.add(node);
  }

  answer(run: Run, picks: number[]): void {
    if (!this.question) return;
    const right = run.inspector.mark(picks);
    // Whoever has stepped past the question has seen its answer.
    const isScored = this.#seen.get(run.move) === run.step;
    this.verdict = { question: this.question, right, isScored, move: run.move };
    this.right += Number(right && isScored);
    this.asked += Number(isScored);
    this.#answered.add(keyOf(run, this.question));
    this.arrive(run);
  }
}
