import { html, nothing, render } from "lit-html";
import { type Attributes, isOn, languageFor } from "../attributes.js";
import { CATALOG } from "../catalog.js";
import type { Question } from "../engine/types.js";
import { drawingOf } from "../export/view.js";
import { wordsFor } from "../locales/index.js";
import { toSvgString } from "../paint/svg-string.js";
import { revealLitLine } from "../panels/code/code-panel.js";
import type { Context, Owner } from "../panels/context.js";
import { Panels } from "../panels/panels.js";
import { THEME_CSS, themeIn } from "../panels/theme.js";
import { takesHands, type View } from "../panels/view.js";
import { isYesOrNo, takesMany } from "../player/quiz.js";
import type { Session } from "../player/session.js";
import type { Bounds } from "../scene/board/camera.js";
import type { Drawing } from "../scene/shapes.js";
import type { Look, State } from "../scene/state.js";
import { DARK, FONT, LIGHT } from "../scene/theme.js";
import { isMotionReduced } from "../support/browser.js";
import { classes } from "../support/classes.js";
import { TAGS } from "../support/language.js";
import { type Act, announcement } from "./announcer.js";
import { handleDrops } from "./drops.js";
import { handleKeys, handleUndoKeys } from "./keys.js";
import { arrange } from "./layouts/index.js";
import { advanceSurvey } from "./layouts/survey.js";
import { roomOnSlide } from "./slides.js";
import styles from "./styles.css?inline";
import { Surroundings } from "./surroundings.js";
import { viewOf } from "./view.js";

/** A click this soon after an answer is an accident, and must not play a move. */
const AFTER_ANSWER_MS = 700;

const PAPER_WIDTH = 720;
/** An image inside the tag shows until there is a run. */
const STAND_IN = html`<slot class="stand-in"></slot>`;

/** The key of the part of the board that the user has brought into view, which Share gives to its pictures. */
export const CHOSEN_AREA: unique symbol = Symbol("chosen area");

/** The key of a page's way to stand a forest of its own beside the run's. */
export const COMPANION: unique symbol = Symbol("companion");

let styleSheet: CSSStyleSheet | undefined;

/** Adopted sheets pass a strict content policy, where style elements do not. */
function attachStyledShadow(host: HTMLElement): ShadowRoot {
  if (!styleSheet) {
    styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(THEME_CSS + styles);
  }
  return Object.assign(host.attachShadow({ mode: "open", delegatesFocus: true }), { adoptedStyleSheets: [styleSheet] });
}

/** The element's shadow tree. For each change, it gives one view to the panels and their layout. */
export class Figure {
  readonly #root: ShadowRoot;
  #builtPanels: Panels | undefined;
  readonly surroundings: Surroundings;
  /** Once a link has moved it, it is read out although the focus is on that link. */
  isDriven = false;
  companion: ((state: State) => State) | undefined;
  #view: View | undefined;
  #hovered: Look | undefined;
  #selected: number | undefined;
  #act: Act = "step";
  #isLooking = false;
  #answeredAt = Number.NEGATIVE_INFINITY;
  /** The question that was open at the last draw. */
  #question: Question | undefined;
  #announcement = "";
  #wasEditing = false;
  #piecesDone = 0;
  /** What is printed in the figure's place. */
  readonly #still = Object.assign(document.createElement("div"), { className: "still" });

  constructor(
    readonly host: Context["host"],
    readonly session: Session,
    readonly owner: Owner & { attributes(): Attributes },
  ) {
    this.#root = attachStyledShadow(host);
    this.surroundings = new Surroundings(host, () => owner.redraw());
    handleUndoKeys(host, owner.travel);
    handleKeys(host, session.player, () => this.#view?.layout === "present");
    handleDrops(host);
  }

  /** Most figures of a long page are never drawn, so they are built when they are first needed. */
  get #panels(): Panels {
    this.#builtPanels ??= new Panels(
      {
        look: (look, announce) => this.#look(look, announce),
        pick: (node) => this.#pick(node),
        select: (node) => {
          this.#selected = node;
          this.owner.redraw();
        },
        canJoin: () => this.#takesHands,
        join: (dragged, onto) => this.#panels.playing.join(dragged, onto),
        takeUp: (node) => {
          this.#panels.playing.held = node;
          this.#act = "pick";
          this.owner.redraw();
        },
        play: (words) => this.#panels.playing.play(words),
        changed: () => this.owner.redraw(),
      },
      () => this.#context,
      () => this.#nextView(this.#context),
    );
    return this.#builtPanels;
  }

  get #context(): Context {
    const { host, owner, session } = this;
    const { player } = session;
    const words = wordsFor(languageFor(host), player.run && CATALOG[player.run.format].moveName);
    return { host, owner, session, player, words };
  }

  get #takesHands(): boolean {
    return Boolean(this.#view && takesHands(this.#view));
  }

  #look(look: Look | undefined, announce = false): void {
    if (!look && !this.#hovered) return;
    this.#hovered = look;
    if (look) this.#panels.playing.isByKeys = announce;
    this.#isLooking = true;
    if (announce) this.#act = "look";
    this.owner.redraw();
  }

  /** A picked node answers the open question, or else makes a move, or else is selected. */
  #pick(node: number | undefined): void {
    const { player } = this.session;
    const { quiz } = player;
    if (quiz?.question && !isYesOrNo(quiz.question)) {
      if (node !== undefined && takesMany(quiz.question)) quiz.toggle(node);
      else if (node !== undefined) this.#answer(node);
    } else if (performance.now() < this.#answeredAt + AFTER_ANSWER_MS) {
      return;
    } else if (!(this.#takesHands && this.#panels.playing.pick(node))) {
      this.#selected = node === this.#selected ? undefined : node;
      if (this.#selected !== undefined) this.#panels.board.seek(this.#selected);
    }
    this.#act = "pick";
    this.#isLooking = true;
    this.owner.redraw();
  }

  #answer(node: number): void {
    this.#answeredAt = performance.now();
    this.session.player.answer([node]);
  }

  /** Makes whatever has just been typed the present input. */
  flushTyping(): void {
    this.#builtPanels?.editor.typing.flush();
  }

  #nextView(context: Context): View {
    const { player } = context;
    const { playing } = this.#panels;
    const last = this.#view?.state;
    if (last?.run !== player.run) {
      this.#hovered = undefined;
      this.#selected = undefined;
      playing.held = undefined;
    }
    if (last?.run !== player.run || last?.move !== player.move) playing.refusal = undefined;
    if (last?.move !== player.move || last.focus.done !== player.run?.step) {
      this.#act = "step";
      this.#isLooking = false;
    }
    const asking = player.quiz?.question && player.quiz;
    const chosen = this.#hovered ?? (this.#selected === undefined ? undefined : { node: this.#selected });
    const look = chosen && { ...chosen, isSecret: Boolean(asking) };
    const picks = asking ? asking.picks : new Set(playing.held === undefined ? [] : [playing.held]);
    const view = viewOf(context, this.owner.attributes(), this.surroundings, {
      look,
      picks,
      isLooking: this.#isLooking,
    });
    if (view.state && this.companion) view.reference = this.companion(view.state);
    if (view.layout !== this.#view?.layout && view.layout === "present") this.surroundings.wake();
    return view;
  }

  /** The first draw builds everything, with code that has never run, so it goes a piece at a time. True when none is left. */
  prepare(): boolean {
    if (this.#view?.state || !this.session.player.run) return true;
    const context = this.#context;
    const view = this.#nextView(context);
    const isSurveyed = (): boolean =>
      view.layout !== "inline" || Boolean(advanceSurvey(context.player, view.state as State).done);
    if (this.#piecesDone && !isSurveyed()) return false;
    const pieces = [
      () => this.surroundings.page,
      () => this.#render(context, view),
      // This has the browser lay the figure out.
      () => this.host.offsetHeight,
      ...[...this.#panels.picturesFor(view)].flatMap(([picture, state]) => [
        () => picture.prepare(state),
        () => picture.show(state, 0),
      ]),
    ];
    const piece = pieces[this.#piecesDone++];
    piece?.();
    return !piece;
  }

  draw(): void {
    const context = this.#context;
    const { player, host } = context;
    const focused = this.#root.activeElement;
    const view = this.#nextView(context);
    this.#view = view;
    // Playback is silent, and the step that it stops at is read out.
    if (view.state && !player.playing && (this.isDriven || host.matches(":focus-within"))) {
      this.#announcement = announcement(player, view.state, view.compared, this.#act);
    }
    const pictures = this.#panels.picturesFor(view);
    const glide = isMotionReduced() ? 0 : player.glide;
    // Pictures are measured in their boxes, and the words around them depend on what they then show.
    if ([...pictures.keys()].some(({ element }) => !element.isConnected)) this.#render(context, view);
    for (const [picture, state] of pictures) picture.show(state, glide, this.#panels.track.progress);
    this.#render(context, view);
    // After the frame, when measuring costs no layout.
    if (view.shown.includes("code")) setTimeout(revealLitLine, 40, this.#root);
    this.surroundings.checkFit();
    if (focused) this.#placeFocus(focused);
    this.#wasEditing = isOn(host, "editing");
    this.#question = player.quiz?.question;
  }

  /** The focus goes to an editor or a question that has just opened, and never leaves with a control that has gone. */
  #placeFocus(before: Element): void {
    const question = this.session.player.quiz?.question;
    const isInUse = before.isConnected && before.matches("input, select, textarea, svg, [contenteditable]");
    if (isOn(this.host, "editing") && !this.#wasEditing) {
      this.#panels.editor.focus();
    } else if (question && question !== this.#question && !isInUse) {
      // On the question and not on an answer, which a press of Space that was meant as Play would give.
      this.#root.querySelector<HTMLElement>(".asked p")?.focus({ preventScroll: true });
    } else if (!before.isConnected) {
      this.#root.querySelector<HTMLElement>(".frame")?.focus({ preventScroll: true });
    }
  }

  /** Keeps about the room that the figure will take, until it is first drawn. */
  holdPlace(): void {
    if (this.#view || this.#piecesDone) return;
    const isInline = (this.host.getAttribute("layout") || "inline") === "inline";
    this.#renderFrame(classes("frame waiting", isInline && "inline bare"), "", STAND_IN);
  }

  get chosenArea(): Bounds | undefined {
    return this.#builtPanels?.board.chosenArea;
  }

  /** The current step, as a picture that can leave the page. */
  drawing(): Drawing {
    const view = this.#nextView(this.#context);
    if (!this.#view && this.host.isConnected) this.draw();
    const frame = this.#root.querySelector<HTMLElement>(".frame");
    const { theme, font } = frame ? themeIn(frame) : { theme: LIGHT, font: FONT };
    return drawingOf(view, this.chosenArea, theme, font);
  }

  /** The page is laid out again for paper with no time to redraw, so a still that can be scaled takes over. */
  preparePrint(): void {
    const view = this.#nextView(this.#context);
    const room = roomOnSlide(this.host);
    const width = Number.isFinite(room) ? view.width : PAPER_WIDTH;
    const source = view.state && toSvgString(drawingOf({ ...view, width }, this.chosenArea, LIGHT, FONT));
    this.#still.style.cssText = Number.isFinite(room) ? `--room:${room}px` : "";
    this.#still.replaceChildren(source ? new DOMParser().parseFromString(source, "image/svg+xml").documentElement : "");
  }

  #render(context: Context, view: View): void {
    const { session } = context;
    const { state, compared, layout } = view;
    const { surroundings } = this;
    const { theme = "auto" } = this.owner.attributes();
    const { wanted, highlight, accent } = surroundings.page;
    const isBare =
      layout === "inline" && theme === "auto" && (wanted ?? surroundings.page.scheme) === surroundings.page.scheme;
    // With no card under it, a figure must suit even a page that has no colours of its own.
    const page = isBare ? surroundings.page : undefined;
    const scheme = wanted ?? (theme === "auto" ? (page ?? surroundings).scheme : theme);
    const className = classes(
      "frame",
      layout,
      scheme,
      highlight && highlight !== scheme && "toned-down",
      !view.shown.some((panel) => ["board", "index", "forest"].includes(panel)) && "pictureless",
      page && "bare",
      compared && "compared",
      compared?.run.mistake && "mistaken",
      Boolean(this.companion ?? this.host.querySelector(':scope > [slot="beside"]')) && "with-beside",
      session.error && "stale",
      !state && !session.error && "waiting",
      surroundings.room !== undefined && "short",
      surroundings.isLow && "low",
      layout === "present" && surroundings.isIdle && "idle",
    );
    const [font, type] = layout === "inline" ? surroundings.page.font : [];
    const variables = {
      "page-panel": page?.background,
      "page-ink": page?.text,
      "page-onAccent": accent && (accent === "dark" ? LIGHT : DARK).onAccent,
      "page-font": font,
      "page-type": type,
      room: surroundings.room && `${surroundings.room}px`,
    };
    const style = Object.entries(variables)
      .flatMap(([name, value]) => (value ? `--${name}:${value};` : []))
      .join("");
    const announcer = html`<div class="announcer" aria-live="polite">${this.#announcement}</div>`;
    this.#renderFrame(className, style, [arrange(context, this.#panels, view), state ? nothing : STAND_IN, announcer]);
  }

  #renderFrame(className: string, style: string, content: unknown): void {
    const { words } = this.#context;
    render(
      html`<div class="sizer"></div>${this.surroundings.probe}${this.#still}<div class="bounds"><div class=${className} .style=${style} part="frame" lang=${TAGS[words.lang]} role="group" aria-label=${words.figure} tabindex="0">${content}</div></div>`,
      this.#root,
    );
  }
}
