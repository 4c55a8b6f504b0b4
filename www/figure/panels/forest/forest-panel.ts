import { html, nothing } from "lit-html";
import type { Player } from "../../player/player.js";
import { ForestScene } from "../../scene/forest/forest.js";
import { forestHeading } from "../../scene/headings.js";
import { lookSentence, rankSentence, sentence } from "../../scene/narration.js";
import type { Stage } from "../../scene/scene.js";
import type { State } from "../../scene/state.js";
import type { Context } from "../context.js";
import { richText } from "../narration/rich-text.js";
import { Picture } from "../picture.js";
import { sideBadge } from "./strategy.js";

/** What one of two compared runs is doing. */
export function sideSentence(player: Player, state: State): string {
  const { run, words } = state;
  const hasEnded = player.compared?.mistake && !state.facts.isCut;
  if (player.move > run.length) return hasEnded ? words.mistakes.over(run.length) : words.stopped(run.length);
  return run === player.compared && player.isComparedWaiting ? words.rivalWaits : sentence(state);
}

/** What goes beside a forest's title, over its picture, and under it. */
export type Trimmings = Partial<Record<"tools" | "overlay" | "footer", unknown>>;

/** One run's forest, with a note under it. */
export class ForestPanel extends Picture<ForestScene> {
  #pinned: number[] = [];

  protected get title(): string {
    return `${this.state.words.panels.forest}. ${this.state.words.pictureKeys}`;
  }

  /** A node that is looked at elsewhere is unfolded. One that is looked at here changes nothing. */
  protected override update(): void {
    const { looked } = this.state;
    if (looked?.from !== this) this.#pinned = looked ? [looked.node] : [];
  }

  protected layOut(stage: Stage): ForestScene {
    return new ForestScene(stage, this.#pinned);
  }

  /** The panel's title, and the count beside it. */
  #heading({ player: { run, compared } }: Context, state: State): { title: string; count: string } {
    if (run && compared) return forestHeading(state, [run, compared]);
    const isForNewcomer = state.display.isForNewcomer && !state.presentation.heading;
    return isForNewcomer
      ? { title: state.words.forestForNewcomer, count: "" }
      : forestHeading(state, [], this.scene?.hidden);
  }

  note({ player }: Context, state: State): string {
    const own = player.compared && (state.step || state.run.mistake) ? sideSentence(player, state) : undefined;
    return lookSentence(state) ?? own ?? rankSentence(state, this.scene?.overranked) ?? "";
  }

  /** Under the picture goes a note, if it `hasNote`. */
  render(
    context: Context,
    state: State,
    side: number,
    hasNote: boolean,
    { tools, overlay, footer }: Trimmings,
  ): unknown {
    const { title, count } = this.#heading(context, state);
    return html`<section class="card forest" part="forest">
      <header class="plain"><b>${context.player.compared ? sideBadge(side) : nothing}${title}</b><span class="legend"><span>${count}</span></span>${tools}</header>
      <div class="pictures">${this.element}${overlay}</div>
      ${hasNote ? html`<p class="note">${richText(state, this.note(context, state))}</p>` : nothing}${footer}
    </section>`;
  }
}
