import { html, nothing, render } from "lit-html";
import { CATALOG } from "../../catalog.js";
import type { ListedMove } from "../../engine/types.js";
import { textWidth } from "../../scene/geometry.js";
import type { State } from "../../scene/state.js";
import { classes } from "../../support/classes.js";
import { clamp } from "../../support/numbers.js";
import type { Context } from "../context.js";

const ROW_EMS = 2;
/** Browsers lay out nothing much taller, so a longer list scrolls faster than its rows. */
const MOST_PIXELS = 8_000_000;
/** The panel is as wide as its first rows need, within reason. */
const SAMPLED_ROWS = 20;
const MOST_EMS = 17;
const KEY_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The moves as the input has them. Only the rows in view exist, so there may be millions. */
export class MovesPanel {
  readonly #list = Object.assign(document.createElement("div"), {
    className: "move-list",
    tabIndex: 0,
  });
  #state: State | undefined;
  /** The list scrolls by itself only when the move changes. */
  #followed: unknown[] = [];
  #isFollowing = true;
  /** How many rows lie above the view. */
  #top = 0;
  /** Measured when the list is resized, so that a step forces no layout. */
  #box = { rowHeight: 26, height: 0 };
  /** Where the list has scrolled itself to, which is less exact than `#top`. */
  #scrolledTo = 0;

  constructor(
    readonly context: () => Context,
    readonly revealMove: () => void,
  ) {
    const list = this.#list;
    list.setAttribute("role", "listbox");
    new ResizeObserver(() => {
      this.#box = {
        rowHeight: ROW_EMS * Number.parseFloat(getComputedStyle(list).fontSize) || 26,
        height: list.clientHeight,
      };
      this.#draw(this.#isFollowing);
      this.#scrollToTop();
    }).observe(list);
    list.addEventListener("scroll", () => {
      if (Math.abs(list.scrollTop - this.#scrolledTo) < 1) return;
      this.#scrolledTo = list.scrollTop;
      this.#isFollowing = false;
      this.#top = list.scrollTop / this.#range.pixelsPerRow || 0;
      this.#draw(false);
    });
    list.addEventListener("keydown", (event) => {
      const step = KEY_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.#goTo(context().player.move + step);
    });
  }

  get #range(): { first: number; count: number; inView: number; pixelsPerRow: number } {
    const { first, horizon } = this.context().player;
    const { rowHeight, height } = this.#box;
    const count = horizon - first;
    const inView = height / rowHeight;
    return { first, count, inView, pixelsPerRow: Math.min(rowHeight, MOST_PIXELS / Math.max(count - inView, 1)) };
  }

  #goTo(move: number): void {
    this.revealMove();
    this.context().player.jump(move);
  }

  #scrollToTop(): void {
    const wanted = this.#top * this.#range.pixelsPerRow;
    this.#list.scrollTop = wanted;
    this.#scrolledTo = this.#list.scrollTop;
  }

  #row(state: State, { move, text, isEvent }: ListedMove, index: number): unknown {
    const { player } = this.context();
    const isDone = move < state.move + Number(state.isMoveDone);
    const own = CATALOG[state.run.format].signOf;
    // In a quiz, a sign on a move to come would give its answer away.
    const sign = own ? isDone && own(state, move) : isEvent && (isDone || !player.quiz) && "◆";
    const isLit = move === state.move;
    return html`<div id="move-${move}" class=${classes(isLit && "lit", move > state.move && "later")} role="option" aria-selected=${isLit} aria-posinset=${index + 1} aria-setsize=${this.#range.count} title=${text} @click=${() => this.#goTo(move)}><i>${player.numberOf(move)}</i><code>${text}</code><b class=${own ? "" : "event"}>${sign || nothing}</b></div>`;
  }

  #draw(follows: boolean): void {
    const state = this.#state;
    if (!state || state.run.isFreed) return;
    const { first, count, inView, pixelsPerRow } = this.#range;
    const { rowHeight, height } = this.#box;
    const lit = state.move - first - 1;
    const before = this.#top;
    const isLitInView = lit >= before && lit + 1 <= before + inView;
    const wanted = follows && !isLitInView ? Math.floor(lit - inView / 3 + 0.5) : before;
    this.#top = clamp(wanted, 0, Math.max(0, count - inView));
    const start = Math.floor(this.#top);
    const end = Math.min(count, Math.ceil(this.#top + inView));
    const moves = state.inspector.listedMoves(first + start + 1, first + end);
    const length = Math.min(count * rowHeight, height + (count - inView) * pixelsPerRow);
    const rows = `height:${Math.min(height, length)}px;--shift:${(start - this.#top) * rowHeight}px;--digits:${`${first + count + state.facts.earlierMoves}`.length}ch`;
    render(
      html`<div role="none" .style=${`height:${length}px`}><div class="rows" role="none" .style=${rows}>${moves.map((move, index) => this.#row(state, move, start + index))}</div></div>`,
      this.#list,
    );
    if (moves.some(({ move }) => move === state.move))
      this.#list.setAttribute("aria-activedescendant", `move-${state.move}`);
    else this.#list.removeAttribute("aria-activedescendant");
    if (this.#top !== before) this.#scrollToTop();
  }

  /** `action` goes beside the heading. */
  render(state: State, action: unknown = nothing): unknown {
    const place = [state.facts, state.move];
    this.#isFollowing ||= place.some((part, index) => part !== this.#followed[index]);
    this.#state = state;
    this.#followed = place;
    this.#list.setAttribute("aria-label", state.words.panels.moves);
    this.#draw(this.#isFollowing);
    const widest = Math.max(0, ...state.inspector.listedMoves(1, SAMPLED_ROWS).map(({ text }) => textWidth(text, 1)));
    const ems = Math.min(4 + 0.55 * `${state.facts.listed}`.length + widest, MOST_EMS);
    return html`<section class="card moves" part="moves" .style=${`min-width:${ems}em`}><header class=${action === nothing ? "plain" : ""}><b>${state.words.panels.moves}</b>${action}</header>${this.#list}</section>`;
  }
}
