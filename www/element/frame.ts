import { html, nothing, render } from "lit-html";
import { WORDS } from "../locales/index.js";
import { TAGS } from "../locales/language.js";
import { isYesOrNo, takesMany } from "../player/quiz.js";
import type { Session } from "../player/session.js";
import { ArrayPicture } from "../views/array.js";
import { callStack, codeListing, revealLitLine } from "../views/code.js";
import { ForestPicture } from "../views/forest.js";
import { classes } from "../views/glyphs.js";
import { isMotionReduced } from "../views/motion.js";
import {
  lookSentence,
  mention,
  narration,
  plainText,
  rankSentence,
  richText,
  stepSentence,
} from "../views/narration.js";
import type { Gestures, Picture } from "../views/picture.js";
import { PRESENTATIONS } from "../views/presentation.js";
import { type Look, type Scene, sceneOf } from "../views/scene.js";
import { BarsPicture, PlotPicture } from "../views/timeline.js";
import { languageFor, PANELS, type Panel } from "./attributes.js";
import { BoardPanel } from "./board-panel.js";
import type { Context, Owner } from "./context.js";
import { Editor } from "./editor.js";
import { handleKeys } from "./keys.js";
import { errorNotice, progressNotice } from "./notice.js";
import { Playing } from "./playing.js";
import { quizBar } from "./quiz-bar.js";
import { costTable, strategyControls, strategyName } from "./strategy.js";
import styles from "./styles.css?inline";
import { timelineTools, transport } from "./transport.js";
import { button } from "./widgets.js";

const GLIDE_MS = 480;
/** Two forests and a table leave no room for the rest, unless the author asks for it. */
const COMPARED_PANELS: Panel[] = ["forest", "narration", "timeline"];

let sheet: CSSStyleSheet | undefined;

/** The shadow tree: lays the panels out and gives them one scene. */
export class Frame {
  readonly root: ShadowRoot;
  scene: Scene | undefined;
  #hovered: Look | undefined;
  #selected: number | undefined;
  #announcesLook = false;
  #announcement = "";
  #wasEditing = false;
  readonly #gestures: Gestures = {
    look: (look, announce = false) => {
      if (!look && !this.#hovered) return;
      [this.#hovered, this.#announcesLook] = [look, announce];
      this.owner.redraw();
    },
    pick: (node) => this.#pick(node),
    play: (words) => this.#playing.play(words),
    changed: () => this.owner.redraw(),
  };
  readonly #board = new BoardPanel(this.#gestures);
  readonly #forests = [new ForestPicture(this.#gestures), new ForestPicture(this.#gestures)] as const;
  readonly #array = new ArrayPicture(this.#gestures);
  readonly #bars = new BarsPicture(this.#gestures);
  readonly #plot = new PlotPicture(this.#gestures);
  readonly #editor = new Editor(() => this.#context);
  readonly #playing = new Playing(() => this.#context);

  constructor(
    readonly host: Context["host"],
    readonly session: Session,
    readonly owner: Owner,
  ) {
    // Adopted sheets pass a strict content policy, where style elements do not.
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
    }
    this.root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.root.adoptedStyleSheets = [sheet];
    handleKeys(host, session.player);
    const takesFiles = (event: DragEvent): boolean =>
      this.#isEditable && Boolean(event.dataTransfer?.types.includes("Files"));
    host.addEventListener("dragover", (event) => takesFiles(event) && event.preventDefault());
    host.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file || !takesFiles(event)) return;
      event.preventDefault();
      host.setAttribute("editing", "");
      host.open(file);
    });
  }

  get #context(): Context {
    const { host, owner, session } = this;
    return { host, owner, session, player: session.player, words: WORDS[languageFor(host)] };
  }

  get #isEditable(): boolean {
    return this.host.hasAttribute("editable");
  }

  #shows(panel: Panel): boolean {
    const chosen: readonly Panel[] =
      this.owner.attributes().panels ?? (this.session.player.rival ? COMPARED_PANELS : PANELS);
    return chosen.includes(panel);
  }

  #pick(node: number | undefined): void {
    const { player } = this.session;
    const { quiz, run } = player;
    if (quiz?.question && !isYesOrNo(quiz.question)) {
      if (node !== undefined && takesMany(quiz.question)) quiz.toggle(node);
      else if (node !== undefined) player.answer([node]);
    } else if (!(run && this.#isEditable && this.#playing.pick(node, run))) {
      this.#selected = node === this.#selected ? undefined : node;
      if (this.#selected !== undefined) this.#board.seek(this.#selected);
    }
    this.owner.redraw();
  }

  #scenes(context: Context, atOnce: boolean): Scene[] {
    const { player, words } = context;
    if (this.scene?.run !== player.run)
      [this.#hovered, this.#selected, this.#playing.held] = [undefined, undefined, undefined];
    if (this.scene?.run !== player.run || this.scene?.move !== player.move) this.#playing.refusal = undefined;
    const isStill = atOnce || isMotionReduced();
    const glide = isStill ? 0 : Math.min(GLIDE_MS, player.playing ? player.pace * 0.7 : GLIDE_MS);
    const look = this.#hovered ?? (this.#selected === undefined ? undefined : { node: this.#selected });
    const picks = player.quiz?.question
      ? player.quiz.picks
      : new Set(this.#playing.held === undefined ? [] : [this.#playing.held]);
    const shown = look && { ...look, isSecret: Boolean(player.quiz?.question) };
    return [player.run, player.rival].flatMap((run) =>
      run ? sceneOf(run, PRESENTATIONS[run.format], words, glide, shown, picks) : [],
    );
  }

  draw(atOnce = false): void {
    const context = this.#context;
    const { player } = context;
    const scenes = this.#scenes(context, atOnce);
    const [scene, rival] = scenes;
    this.scene = scene;
    const pictures = new Map<Picture, Scene>();
    if (scene) {
      this.#bars.span = this.#plot.span = { first: player.first, last: player.last };
      [this.#bars.hidesFuture, this.#plot.rival] = [Boolean(player.quiz), rival];
      const wanted = [
        ...(this.#shows("board") ? this.#board.pictures(scene, this.#isEditable && !player.quiz?.question) : []),
        this.#shows("forest") && this.#forests[0],
        this.#shows("array") && this.#array,
        this.#shows("timeline") && this.#bars,
        rival && this.#plot,
      ];
      for (const picture of wanted) if (picture) pictures.set(picture, scene);
      if (rival && this.#shows("forest")) pictures.set(this.#forests[1], rival);
      this.#announce(scene);
    }
    // Pictures are measured in their boxes, and the words around them depend on what they then show.
    if ([...pictures.keys()].some(({ element }) => !element.isConnected))
      render(this.#template(context, scenes), this.root);
    for (const [picture, its] of pictures) picture.show(its);
    render(this.#template(context, scenes), this.root);
    // After the frame, when measuring costs no layout.
    if (this.#shows("code")) setTimeout(revealLitLine, 40, this.root);
    const isEditing = this.host.hasAttribute("editing");
    if (isEditing && !this.#wasEditing && this.host.matches(":focus-within")) this.#editor.focus();
    this.#wasEditing = isEditing;
  }

  /** Playback is silent; the step that it stops at is read out. */
  #announce(scene: Scene): void {
    if (this.session.player.playing || !this.host.matches(":focus-within")) return;
    const looked = this.#announcesLook && scene.looked && (lookSentence(scene) ?? mention(scene.looked.node));
    const step = `${scene.words.position(scene.move, this.session.player.last)}. ${plainText(scene, narration(scene))} ${scene.focus.caption ?? ""}`;
    this.#announcement = looked ? plainText(scene, looked) : step;
    this.#announcesLook = false;
  }

  #template(context: Context, [scene, rival]: Scene[]): unknown {
    const { words, session, player } = context;
    const isEditing = this.#isEditable && (this.host.hasAttribute("editing") || (!scene && Boolean(session.error)));
    const playing = scene && this.#isEditable ? this.#playing.render(scene.presentation) : nothing;
    const stage = scene && [
      this.#shows("board") ? this.#board.render(context, scene, playing) : nothing,
      this.#shows("forest") ? [scene, rival].map((each, side) => each && this.#forest(context, each, side)) : nothing,
      rival && session.tally
        ? html`<section class="card costs" part="compare"><header><b>${words.totalHops}</b></header><div class="pictures">${this.#plot.element}</div>${costTable(context, session.tally, rival.run)}</section>`
        : nothing,
      this.#shows("code") && !isEditing ? this.#code(scene) : nothing,
    ];
    const className = classes(
      "frame",
      this.owner.attributes().theme,
      rival && "compared",
      session.error && "stale",
      !scene && !session.error && "waiting",
    );
    return html`<div class=${className} part="frame" lang=${TAGS[words.lang]} role="group" aria-label=${words.figure} tabindex="0">
      ${progressNotice(context)}${isEditing ? nothing : errorNotice(context)}
      <div class="stage">${stage}${isEditing ? this.#editor.render() : nothing}</div>
      ${scene && this.#shows("array") ? this.#arrayPanel(scene) : nothing}
      ${
        scene &&
        html`<div class="card dock">
          ${this.#shows("narration") ? this.#narration(scene, rival) : nothing}
          ${player.quiz ? quizBar(player.quiz, scene, context) : nothing}
          ${transport(context, this.#shows("timeline") ? this.#bars.element : undefined)}
        </div>
        <div class="extras">${this.#shows("timeline") ? timelineTools(context, scene) : nothing}${this.#shows("board") || rival ? nothing : playing}</div>`
      }
      <div class="announcer" aria-live="polite">${this.#announcement}</div>
    </div>`;
  }

  #forest(context: Context, scene: Scene, side: number): unknown {
    const { words, player } = context;
    const picture = this.#forests[side] as ForestPicture;
    const { run, focus } = scene;
    const isAdjustable = this.#isEditable || this.#shows("code");
    const hasStopped = player.move > run.length;
    const own = player.rival && scene.step ? (hasStopped ? words.stopped(run.length) : stepSentence(scene)) : undefined;
    const note = lookSentence(scene) ?? own ?? rankSentence(scene, picture.overranked) ?? "";
    const title = player.rival
      ? html`<i class="side-${side}">${"AB".charAt(side)}</i>${strategyName(context, run.strategy)}`
      : words.panels.forest;
    return html`<section class="card forest" part="forest">
      <header><b>${title}</b><span class="legend">${player.rival ? words.hops(focus.totals.hops) : words.sets(focus.sets, ...picture.folded)}</span></header>
      <div class="pictures">${picture.element}</div>
      <p class="note">${richText(scene, note)}</p>
      ${isAdjustable ? strategyControls(context, run, side > 0) : nothing}
    </section>`;
  }

  #code(scene: Scene): unknown {
    const { words, run } = scene;
    return html`<section class="card code ${scene.presentation.hasManyFinds ? "shallow" : ""}" part="code">
      <header><b>${words.panels.code}</b></header>
      <div class="listing" tabindex="0" role="group" aria-label=${words.panels.code}>${codeListing(scene)}</div>
      ${run.strategy.compress === "full" ? html`<div class="calls"><b>${words.calls}</b>${callStack(scene)}</div>` : nothing}
    </section>`;
  }

  #arrayPanel({ words, presentation }: Scene): unknown {
    const array = this.#array;
    const pager = [
      button(words.earlier, () => array.page(-1), {}, "back"),
      button(words.later, () => array.page(1), {}, "forward"),
    ];
    return html`<section class="card array ${presentation.hasOffsets ? "offsets" : ""}" part="array">${array.element}${array.isPaged ? html`<div class="segments">${pager}</div>` : nothing}</section>`;
  }

  /** Compared runs each tell their own step under their forest, so here the score is kept. */
  #narration(scene: Scene, rival: Scene | undefined): unknown {
    const { focus, facts, words } = scene;
    const sentence =
      rival && this.session.player.step > 1 ? words.race(focus.totals.hops, rival.focus.totals.hops) : narration(scene);
    return html`<div class="narration ${scene.presentation.hasOffsets ? "offsets" : ""} ${facts.hasCaptions ? "captioned" : ""}" part="narration" tabindex="0" role="group" aria-label=${words.panels.narration}>
      <div>${focus.caption ? html`<p class="caption">${focus.caption}</p>` : nothing}<p class="sentence">${richText(scene, sentence)}</p></div>
    </div>`;
  }
}
