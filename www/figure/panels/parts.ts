// What the layouts arrange. Each is nothing where the view does not have it.

import { html, nothing } from "lit-html";
import { CATALOG } from "../catalog.js";
import type { State } from "../scene/state.js";
import { editButton } from "./board/playing.js";
import { codeControls, codePanel } from "./code/code-panel.js";
import type { Context } from "./context.js";
import { cutNotice, errorNotice, progressNotice, warningNotices } from "./editor/notice.js";
import { findingsLine, readingLine } from "./editor/reading.js";
import type { Trimmings } from "./forest/forest-panel.js";
import { originLine } from "./forest/origin.js";
import { sideBadge, strategyControls } from "./forest/strategy.js";
import { costsPanel } from "./lesson/costs-panel.js";
import { quizBar } from "./lesson/quiz-bar.js";
import { changedLine, mistakeBanner, mistakeMenus } from "./mistakes/mistake.js";
import { captionCard, hasCaptionCard, hasNotes, narrationPanel } from "./narration/narration-panel.js";
import type { Panels } from "./panels.js";
import { jumps, paceMenu } from "./timeline/timeline-tools.js";
import { hasReferenceArray, hasTwoArrays, type PanelName, type RunView, takesMoves, type View } from "./view.js";

/** An open editor shows the errors itself. */
export function notices(context: Context, { isEditable, isEditing }: View): unknown {
  return [
    progressNotice(context),
    isEditing ? nothing : [errorNotice(context), isEditable ? cutNotice(context) : nothing],
  ];
}

export class Parts {
  constructor(
    readonly context: Context,
    readonly panels: Panels,
    readonly view: RunView,
  ) {}

  has(panel: PanelName): boolean {
    return this.view.shown.includes(panel);
  }

  /** Whether the reader may change the strategy. */
  get isAdjustable(): boolean {
    return this.has("forest") && this.view.state.facts.hasStrategy && (this.view.isEditable || this.has("code"));
  }

  get #sides(): State[] {
    const { state, compared } = this.view;
    return compared ? [state, compared] : [state];
  }

  /** With the timeline, each move's bar stands on it. */
  track(): unknown {
    const { track, bars } = this.panels;
    const { width, layout } = this.view;
    // It shares its row with the buttons, and in a wide figure with the tools too.
    const room = (layout === "full" || layout === "program") && width > 900 ? 0.35 * width : width - 110;
    return track.render(room, this.has("timeline") ? bars.element : undefined);
  }

  /** An example needs no telling how it was read, and under Predict the findings would give the answers away. */
  summary(): unknown {
    const { context, view } = this;
    const { session, player } = context;
    const tellsReading = view.isEditable && !session.source.strategy;
    const hasFindings = CATALOG[view.state.run.format].hasFindings && !player.quiz && this.has("timeline");
    if (session.error || view.compared?.run.mistake || !(tellsReading || hasFindings)) return nothing;
    return html`<div class="summary" tabindex="0" role="group" aria-label=${context.words.summary}>${tellsReading ? readingLine(context, view.state) : nothing}${hasFindings ? findingsLine(context, view.state) : nothing}</div>`;
  }

  /** An open editor shows them itself. */
  warnings(): unknown {
    return this.view.isEditable && !this.view.isEditing ? warningNotices(this.context, 2) : nothing;
  }

  origin(): unknown {
    const { context, view, panels } = this;
    const isWanted =
      !view.compared?.run.mistake && view.state.facts.hasGivenForest && this.has("timeline") && !context.session.error;
    const pointAt = (node: number): void => {
      context.player.jump(0);
      panels.gestures.select(node);
    };
    return (isWanted && originLine(context, view.state, view.isEditable, pointAt)) || nothing;
  }

  /** What is said above the pictures: of a mistake, or by the page. */
  banners(): unknown {
    const { state, compared, layout } = this.view;
    const menus = layout === "full" ? this.#mistakeMenus() : nothing;
    return html`<slot name="above"></slot>${compared?.run.mistake ? mistakeBanner(this.context, state, compared, menus) : nothing}`;
  }

  #mistakeMenus(): unknown {
    const { state, compared, isEditable } = this.view;
    return compared?.run.mistake && isEditable ? mistakeMenus(this.context, state, compared.run.mistake) : nothing;
  }

  editor(): unknown {
    return this.view.isEditing ? this.panels.editor.render() : nothing;
  }

  /** The editor takes its place, and marks the same line. */
  moves(): unknown {
    const { compared, isEditable, isEditing } = this.view;
    const state = compared && compared.move > this.view.state.move ? compared : this.view.state;
    if (!this.has("moves") || isEditing) return nothing;
    return this.panels.moves.render(state, isEditable ? editButton(this.context, state.words.editBriefly) : nothing);
  }

  caption(): unknown {
    return hasCaptionCard(this.view) ? captionCard(this.view.state) : nothing;
  }

  /** Whether the controls for playing are out of sight, so that the main picture carries what a player needs. */
  get #isAtHand(): boolean {
    return takesMoves(this.view) && this.view.layout !== "inline" && this.view.layout !== "full";
  }

  /** A slide stays bare until a move has been made on it. */
  #atHand(): unknown {
    const isWanted = this.view.layout !== "present" || this.context.session.history.canUndo;
    return this.#isAtHand && isWanted ? this.panels.playing.renderAtHand(this.view) : nothing;
  }

  board(footer?: unknown): unknown {
    const { view, panels } = this;
    const lead = view.layout === "full" ? panels.playing.notice() : this.#atHand();
    const isBare = view.layout === "inline" && !view.isEditable;
    return view.board ? panels.board.render(view.board, footer, lead, isBare) : nothing;
  }

  index(): unknown {
    if (!this.has("index")) return nothing;
    return html`<section class="card index" part="index">
      <header class="plain"><b>${this.context.words.panels.index}</b></header>
      <div class="pictures">${this.panels.index.element}</div>
    </section>`;
  }

  playing(): unknown {
    const { view } = this;
    if (!takesMoves(view) || (view.compared && !this.has("board"))) return nothing;
    const isAtHand = this.#isAtHand;
    const hasNotice = !isAtHand && !(view.board && view.layout === "full");
    return this.panels.playing.render(view, { hasEditButton: !this.has("moves"), hasNotice, isAtHand });
  }

  forests(hasStrategy = false, trimmings: Trimmings = {}): unknown {
    if (!this.has("forest")) return nothing;
    const { context, panels, view } = this;
    const wrong = view.compared?.run.mistake && view.compared;
    const forests = this.#sides.map((state, side) => {
      const footer = wrong
        ? [hasTwoArrays(view) ? panels.arrays[side]?.render(state) : nothing, changedLine(wrong, side)]
        : hasStrategy
          ? strategyControls(context, state.run, side > 0)
          : view.board || view.compared
            ? nothing
            : this.#atHand();
      return panels.forests[side]?.render(context, state, side, hasNotes(view), { ...trimmings, footer });
    });
    const footer = view.reference && hasReferenceArray(view) ? panels.arrays[1].render(view.reference) : nothing;
    const reference = view.reference
      ? panels.forests[1].render(context, view.reference, 1, false, { footer })
      : nothing;
    return [forests, reference, html`<slot name="beside"></slot>`];
  }

  /** The strategies' menus, apart from their forests. */
  strategies(): unknown {
    if (!this.view.state.facts.hasStrategy) return nothing;
    if (this.view.compared?.run.mistake) return this.#mistakeMenus();
    return this.#sides.map(({ run }, side) =>
      strategyControls(this.context, run, side > 0, this.view.compared ? sideBadge(side) : nothing),
    );
  }

  costs(): unknown {
    const { compared } = this.view;
    const { costs } = this.context.session;
    return compared && costs ? costsPanel(this.context, costs, compared.run, this.panels.plot.element) : nothing;
  }

  code(): unknown {
    const { state, compared, code } = this.view;
    return this.has("code") ? codePanel(this.context, compared?.run.mistake ? compared : state, code) : nothing;
  }

  /** The menus of the book and of the language. */
  codeMenus(): unknown {
    return codeControls(this.context, this.view.state, this.view.code);
  }

  array(): unknown {
    return this.has("array") && !hasTwoArrays(this.view) ? this.panels.arrays[0].render(this.view.state) : nothing;
  }

  narration(longest?: string): unknown {
    return this.has("narration") ? narrationPanel(this.context, this.view, longest) : nothing;
  }

  quiz(): unknown {
    const { panels, context } = this;
    const { quiz } = context.player;
    if (!quiz) return nothing;
    const picture = this.has("forest") ? panels.forests[0] : this.has("board") ? panels.board.pictures[0] : undefined;
    const areDrawn = (quiz.question?.choices ?? []).every((node) => picture?.isDrawn(node));
    return quizBar(quiz, this.view.state, context, panels.gestures.pick, areDrawn);
  }

  /** Where there is no timeline to hold it, a figure with cards that has a pace still lets the reader change it. */
  pace(): unknown {
    return this.context.host.hasAttribute("pace") ? paceMenu(this.context) : nothing;
  }

  jumps(): unknown {
    return this.has("timeline") ? jumps(this.context, this.view.state, () => this.panels.board.reveal()) : nothing;
  }
}
