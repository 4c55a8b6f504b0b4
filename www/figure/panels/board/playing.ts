import { html, nothing } from "lit-html";
import { CATALOG } from "../../catalog.js";
import { explain, RootwardError } from "../../engine/errors.js";
import type { Problem } from "../../engine/problems.js";
import type { Run } from "../../engine/run.js";
import { worded } from "../../scene/narration.js";
import type { Context } from "../context.js";
import { type RunView, takesHands } from "../view.js";
import { button } from "../widgets.js";

/** A name from a list or a table may hold what would otherwise end it. */
const quoted = (label: string): string => (/[\s,;#()[\]{}]/.test(label) ? `"${label}"` : label);

/** Opens and closes the editor. */
export function editButton({ host, words }: Context, label: string): unknown {
  return html`<span part="edit-button"><button aria-label=${words.edit} aria-pressed=${host.editing} @click=${() => Object.assign(host, { editing: !host.editing })}>${label}</button></span>`;
}

/** Moves that the user makes, by clicking or by typing. */
export class Playing {
  /** The node that the keyboard has taken up, while the one to join it to is awaited. */
  held: number | undefined;
  /** Whether the last node was looked at by the keyboard. */
  isByKeys = false;
  refusal: Problem | undefined;

  constructor(readonly context: () => Context) {}

  /** Returns whether the engine took the move. */
  play(words: string): boolean {
    const { player, owner, session } = this.context();
    if (!session.isCurrent) return false;
    this.held = undefined;
    this.refusal = undefined;
    try {
      player.run?.play(words);
      if (player.pace === "moment") player.replayMove();
    } catch (error) {
      if (!(error instanceof RootwardError)) throw error;
      this.refusal = error.details;
    }
    owner.redraw();
    return !this.refusal;
  }

  /** Plays an operation in the format's own words. False if it has none for it. */
  #operate(operation: "find" | "union", nodes: number[]): boolean {
    const run = this.context().player.run as Run;
    const command = CATALOG[run.format].commands?.[operation];
    return (
      command !== undefined && this.play([command, ...nodes.map((node) => quoted(run.label(node)))].join(" ").trim())
    );
  }

  /** Where the strategy leaves a choice, the root of the dragged node goes under the other. */
  join(dragged: number, onto: number): void {
    const isFirstKept = this.context().player.run?.strategy.tie === "first";
    this.#operate("union", isFirstKept ? [onto, dragged] : [dragged, onto]);
  }

  /** Joins the held node to this one, or else finds this one. False if it does neither. */
  pick(node: number | undefined): boolean {
    const { held } = this;
    this.held = undefined;
    if (node === undefined || node === held) return held !== undefined;
    if (held !== undefined) this.join(held, node);
    // A find leaves little that is new in the picture, so it is played out at any pace.
    else if (this.#operate("find", [node])) this.context().player.replayMove();
    else return false;
    return true;
  }

  /** What has come of the last move, if it was refused or has replaced others. */
  notice(): unknown {
    const { words, session, player } = this.context();
    if (this.refusal) return html`<p class="notice error" role="alert">${explain(this.refusal, words.lang)}</p>`;
    const dropped = player.move === player.run?.length && session.droppedMoves;
    return dropped ? html`<p class="notice" role="status">${words.dropped(dropped)}</p>` : nothing;
  }

  #travel(direction: "undo" | "redo"): unknown {
    const { words, owner, session } = this.context();
    const idle = !session.history[direction === "undo" ? "canUndo" : "canRedo"];
    return button(words[direction], () => owner.travel(direction), { idle }, direction);
  }

  /** Whose turn it is, or what a hand can do. */
  #prompt(view: RunView): unknown {
    const { state } = view;
    const { turn, commands } = CATALOG[state.run.format];
    const { hand } = state.words;
    // In mid-move the turn has not yet passed.
    if (turn) return html`<b class="turn">${state.isMoveDone ? turn(state) : nothing}</b>`;
    if (!takesHands(view)) return nothing;
    const hints = [(commands?.find ? hand.click : "") + hand.drag, (commands?.find ? hand.enter : "") + hand.keys];
    return html`<p class="gestures" part="hint">${hints.map(
      (hint, index) =>
        html`<span class=${index === Number(this.isByKeys) ? "" : "unsaid"}>${worded(state, hint)}</span>`,
    )}</p>`;
  }

  /** What a player needs beside the picture, where the rest of the controls for playing are not in sight. */
  renderAtHand(view: RunView): unknown {
    const notice = this.notice();
    const isWide = notice !== nothing || takesHands(view);
    return html`<div class="at-hand ${isWide ? "wide" : ""}">${notice === nothing ? this.#prompt(view) : notice}${this.#travel("undo")}</div>`;
  }

  /** With `isAtHand`, whose turn it is and Undo are elsewhere. */
  render(view: RunView, { hasEditButton = false, hasNotice = false, isAtHand = false }): unknown {
    const { words, session } = this.context();
    const submit = (event: Event): void => {
      event.preventDefault();
      const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
      if (this.play(field.value)) field.value = "";
    };
    return html`<footer class="playing">
      ${hasNotice ? this.notice() : nothing}${isAtHand ? nothing : this.#prompt(view)}
      <form part="move-field" @submit=${submit}><input aria-label=${words.nextMove} title=${words.nextMove} placeholder=${CATALOG[view.state.run.format].about.move} autocapitalize="off" spellcheck="false"><button aria-disabled=${session.isCurrent ? nothing : "true"}>${words.add}</button></form>
      ${isAtHand ? nothing : this.#travel("undo")}${this.#travel("redo")}
      ${hasEditButton ? editButton(this.context(), words.edit) : nothing}
    </footer>`;
  }
}
