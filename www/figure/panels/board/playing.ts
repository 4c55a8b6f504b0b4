import { html, nothing } from "lit-html";
import { CATALOG } from "../../catalog.js";
import { explain, RootwardError } from "../../engine/errors.js";
import type { Problem } from "../../engine/problems.js";
import type { Run } from "../../engine/run.js";
import type { Operation } from "../../engine/types.js";
import type { Context } from "../context.js";
import { button } from "../widgets.js";

type Tool = "look" | Operation;

/** A name from a list or a table may hold what would otherwise end it. */
const quoted = (label: string): string => (/[\s,;#()[\]{}]/.test(label) ? `"${label}"` : label);

/** Opens and closes the editor. */
export function editButton({ host, words }: Context, label: string): unknown {
  return html`<span part="edit-button"><button aria-label=${words.edit} aria-pressed=${host.editing} @click=${() => Object.assign(host, { editing: !host.editing })}>${label}</button></span>`;
}

/** Moves that the user makes, by clicking or by typing. */
export class Playing {
  #tool: Tool = "look";
  /** The first node of a union or a same, while the second is awaited. */
  held: number | undefined;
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

  /** Uses the chosen tool on a node. False if there is none to use. */
  pick(node: number | undefined, run: Run): boolean {
    const command = this.#tool === "look" ? undefined : CATALOG[run.format].commands?.[this.#tool];
    if (command === undefined) return false;
    if (node === undefined || (this.held === undefined && this.#tool !== "find")) {
      this.held = node;
      return true;
    }
    const nodes = this.held === undefined ? [node] : [this.held, node];
    const words = [command, ...nodes.map((each) => quoted(run.label(each)))].join(" ").trim();
    // A find leaves nothing new on the board, so it is played out at any pace.
    if (this.play(words) && this.#tool === "find") this.context().player.replayMove();
    return true;
  }

  /** What has come of the last move, if it was refused or has replaced others. */
  #notice(namesUndo = true): unknown {
    const { words, session, player } = this.context();
    if (this.refusal) return html`<p class="notice error" role="alert">${explain(this.refusal, words.lang)}</p>`;
    const dropped = player.move === player.run?.length && session.droppedMoves;
    return dropped ? html`<p class="notice" role="status">${words.dropped(dropped, namesUndo)}</p>` : nothing;
  }

  /** The same, for the board's header. `offersUndo` where the controls for playing are not in sight. */
  renderBriefly(offersUndo: boolean): unknown {
    const { words, owner } = this.context();
    const notice = this.#notice(!offersUndo);
    const undo = offersUndo && !this.refusal ? button(words.undo, () => owner.travel("undo")) : nothing;
    return notice === nothing ? nothing : html`<div class="undoing">${notice}${undo}</div>`;
  }

  render({ format }: Run, hasEditButton: boolean, hasNotice: boolean): unknown {
    const { commands, about } = CATALOG[format];
    const { words, owner, session } = this.context();
    const tools = commands ? (["look", ...Object.keys(commands)] as Tool[]) : [];
    const choose = (tool: Tool) => () => {
      this.#tool = tool;
      this.held = undefined;
      owner.redraw();
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
      if (this.play(field.value)) field.value = "";
    };
    return html`<footer class="playing">
      ${hasNotice ? this.#notice() : nothing}
      ${tools.length ? html`<div class="segments" role="group" aria-label=${words.tool} title=${words.tool}>${tools.map((tool) => button(words.tools[tool], choose(tool), { pressed: tool === this.#tool }))}</div>` : nothing}
      <form @submit=${submit}><label>${tools.length ? nothing : words.nextMove}<input aria-label=${words.nextMove} placeholder=${about.move} autocapitalize="off" spellcheck="false"></label><button aria-disabled=${session.isCurrent ? nothing : "true"}>${words.add}</button></form>
      ${button(words.undo, () => owner.travel("undo"), { idle: !session.history.canUndo }, "undo")}
      ${button(words.redo, () => owner.travel("redo"), { idle: !session.history.canRedo }, "redo")}
      ${hasEditButton ? editButton(this.context(), words.edit) : nothing}
    </footer>`;
  }
}
