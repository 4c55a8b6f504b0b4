import { languageFor, OBSERVED_ATTRIBUTES, POSITION_ATTRIBUTES, SOURCE_ATTRIBUTES } from "../attributes.js";
import type { ExampleName } from "../catalog.js";
import { CATALOG } from "../catalog.js";
import type { RootwardError } from "../engine/errors.js";
import {
  type Book,
  type Code,
  type Input,
  type Pace,
  type Pointers,
  type Strategy,
  strategiesOf,
} from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { Format, Mistake } from "../engine/types.js";
import { toCanvas } from "../paint/canvas.js";
import { toSvgString } from "../paint/svg-string.js";
import { nameOfPlace, PLACE_NAME } from "../player/places.js";
import { SCORE, type Score } from "../player/quiz.js";
import { isLarge } from "../player/runs.js";
import { Session } from "../player/session.js";
import type { Bounds } from "../scene/board/camera.js";
import { yieldToBrowser } from "../support/browser.js";
import { CHOSEN_AREA, COMPANION, Figure } from "./figure.js";
import { followAddress, PLAY_TO } from "./links.js";
import { adoptEarlyProperties, defineProperties, reflect } from "./properties.js";
import { PageRequest } from "./request.js";
import { isShown } from "./slides.js";
import { type OpenOptions, touchesText } from "./source.js";
import { WorkQueue } from "./work-queue.js";

// Node has no HTMLElement, and importing the module there must not throw.
const Base: new () => HTMLElement = globalThis.HTMLElement ?? Object;

/** `<union-find>`: attributes in, views out. */
export class UnionFindElement extends Base {
  static readonly observedAttributes = OBSERVED_ATTRIBUTES;

  // These are defined in `properties.ts`.
  declare input: string | undefined;
  declare src: string | undefined;
  declare example: ExampleName | undefined;
  declare format: Format | undefined;
  declare case: number | undefined;
  declare upTo: number | undefined;
  declare link: Strategy["link"] | undefined;
  declare tie: Strategy["tie"] | undefined;
  declare compress: Strategy["compress"] | undefined;
  declare compare: string | boolean | undefined;
  declare book: Book | undefined;
  declare code: Code | undefined;
  declare mistake: Mistake | undefined;
  declare at: string | undefined;
  declare mark: string | string[] | undefined;
  declare functions: string | string[] | undefined;
  declare from: number | undefined;
  declare to: number | undefined;
  declare pace: Pace | undefined;
  declare pointers: Pointers | undefined;
  declare layout: "full" | "inline" | "present" | "intro" | undefined;
  declare panels: string | string[] | undefined;
  declare theme: "light" | "dark" | "auto" | undefined;
  declare autoplay: boolean;
  declare editable: boolean;
  declare editing: boolean;
  declare quiz: boolean;

  /** Of several positions asked for during a load, the last one counts. */
  #positionRequests = 0;
  #isDrawQueued = false;
  /** Set while a draw is being done in slices. */
  #nextSlice: Promise<unknown> | undefined;
  /** Drawing is the slow part, so it waits until the figure nears the view, or a script waits for it. */
  #isAwake = false;
  #reported: unknown[] = [];
  #reportedError: unknown;

  readonly #session: Session = new Session({
    settings: (source) => ({ ...strategiesOf(this.#request.attributes, source.strategy), lang: languageFor(this) }),
    loadReference: async (run, options) => CATALOG[run.format].loadReference?.(run, options),
    changed: () => this.#queueDraw(),
    sourceChanged: ({ id, branchedFrom, isTyped }) =>
      this.dispatchEvent(new CustomEvent("sourcechange", { detail: { id, branchedFrom, isTyped } })),
  });
  readonly #request = new PageRequest(this, this.#session);
  readonly #work = new WorkQueue(
    (error) => this.#session.fail(error),
    () => this.#draw(),
  );
  readonly #figure = new Figure(this, this.#session, {
    attributes: () => this.#request.attributes,
    namedFormat: () => this.#request.attributes.format,
    redraw: () => this.#queueDraw(),
    load: (source, position) => {
      this.#request.forgetSource();
      this.#session.abort();
      this.#session.accept(source);
      this.#work.perform(() => this.#session.load(source, position));
    },
    travel: (direction) => this.#work.perform(() => this.#session.travel(direction)),
  });
  readonly #flushTyping = (): void => this.#figure.flushTyping();
  readonly #visibility = new IntersectionObserver((entries) =>
    this.#session.player.suspend(!entries.at(-1)?.isIntersecting),
  );
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#wake(),
    { rootMargin: "100%" },
  );
  readonly #mutations = new MutationObserver((changes) => this.#textChanged(changes));
  readonly #printing = matchMedia("print");
  readonly #preparePrint = (): void => this.#figure.preparePrint();

  constructor() {
    super();
    adoptEarlyProperties(this);
    this.#session.player.isSeen = () => isShown(this);
  }

  /** Resolves once the latest input and attributes are on screen, or their error is, or the element is removed. */
  get ready(): Promise<void> {
    this.#textChanged(this.#mutations.takeRecords());
    this.#wake();
    return this.#work.ready.then(async () => {
      while (this.#nextSlice) await this.#nextSlice;
    });
  }

  /** The run on screen. It stands where the picture does, and the picture follows it. */
  get run(): Run | undefined {
    return this.#session.player.run;
  }

  /** What is wrong with the present input or attributes. */
  get error(): RootwardError | undefined {
    return this.#session.error;
  }

  /** The present input and the options that it is read with, good or bad. `open` takes the same. */
  get source(): { text: string } & Omit<OpenOptions, "move" | "step"> {
    const { text, format, case: number, upTo } = this.#session.source;
    return { text, format, case: number, upTo };
  }

  get move(): number {
    return this.#session.player.move;
  }

  set move(move: number | undefined) {
    // A framework sets an element's first properties in any order, so only a later move drops the step or the place.
    if (this.run) this.removeAttribute("step");
    if (this.run && move !== undefined) this.removeAttribute("at");
    reflect(this, "move", move);
  }

  /** How many of the current move's steps are done. */
  get step(): number {
    return this.#session.player.step;
  }

  set step(step: number | undefined) {
    if (this.run && !this.#request.changed.has("move")) reflect(this, "move", this.#session.player.move);
    if (this.run && step !== undefined) this.removeAttribute("at");
    reflect(this, "step", step);
  }

  get playing(): boolean {
    return this.#session.player.playing;
  }

  /** @internal Predict's score, for a page that keeps it through a reload. */
  get [SCORE](): Score | undefined {
    return this.#session.player.quiz?.score;
  }

  /** @internal */
  set [SCORE](score: Score | undefined) {
    const { quiz, run } = this.#session.player;
    if (score) quiz?.resume(score, run);
    this.#queueDraw();
  }

  /** @internal */
  get [PLACE_NAME](): string | undefined {
    return nameOfPlace(this.#session.player);
  }

  seek(move: number, step?: number): void {
    const request = ++this.#positionRequests;
    this.#work.whenReady(() => request === this.#positionRequests && this.#session.player.seek(move, step));
  }

  /** @internal Plays to the place that a link names. */
  [PLAY_TO](at: string): void {
    const request = ++this.#positionRequests;
    this.#work.whenReady(() => request === this.#positionRequests && this.run && this.#request.playTo(at));
    this.#figure.isDriven = true;
  }

  /** @internal */
  get [CHOSEN_AREA](): Bounds | undefined {
    return this.#figure.chosenArea;
  }

  /** @internal */
  set [COMPANION](companion: Figure["companion"]) {
    this.#figure.companion = companion;
    this.#queueDraw();
  }

  play(): void {
    this.#work.whenReady(() => this.#session.player.play());
  }

  pause(): void {
    this.#work.whenReady(() => this.#session.player.pause());
  }

  /** Shows an input in place of the attributes' own, until one of those changes. */
  open(input: Input | Blob, options: OpenOptions = {}): Promise<void> {
    this.#flushTyping();
    this.#request.opening = { input, options };
    this.#queue("input");
    return this.ready;
  }

  /** The current step as a self-contained SVG document. */
  toSVG(): string {
    return toSvgString(this.#figure.drawing());
  }

  /** The same picture as a PNG, at twice the size. */
  toPNG(): Promise<Blob> {
    return toCanvas(this.#figure.drawing(), 2).convertToBlob();
  }

  /** @internal */
  connectedCallback(): void {
    addEventListener("pagehide", this.#flushTyping);
    this.#visibility.observe(this);
    addEventListener("beforeprint", this.#preparePrint);
    this.#printing.addEventListener("change", this.#preparePrint);
    if (this.#isAwake) this.#figure.surroundings.watch();
    else this.#nearness.observe(this);
    this.#mutations.observe(this, { childList: true, characterData: true, subtree: true });
    this.#figure.holdPlace();
    this.#queue("connected");
    if (!this.run) followAddress(this);
  }

  /** @internal */
  disconnectedCallback(): void {
    removeEventListener("pagehide", this.#flushTyping);
    removeEventListener("beforeprint", this.#preparePrint);
    this.#printing.removeEventListener("change", this.#preparePrint);
    this.#visibility.disconnect();
    this.#nearness.disconnect();
    this.#figure.surroundings.stop();
    this.#mutations.disconnect();
    // An element that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#session.release();
      this.#work.stop();
    });
  }

  /** @internal */
  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const restates = POSITION_ATTRIBUTES.includes(name) || SOURCE_ATTRIBUTES.includes(name);
    if (SOURCE_ATTRIBUTES.includes(name)) {
      this.#flushTyping();
      this.#request.opening = undefined;
    }
    if (POSITION_ATTRIBUTES.includes(name)) this.#positionRequests++;
    if (old !== value || restates) this.#queue(name);
  }

  #wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    this.#nearness.disconnect();
    if (!this.isConnected) return;
    this.#figure.surroundings.watch();
    this.#queueDraw();
  }

  #textChanged(changes: MutationRecord[]): void {
    if (changes.some(touchesText) && !SOURCE_ATTRIBUTES.some((name) => this.hasAttribute(name))) this.#queue("input");
  }

  #queue(change: string): void {
    this.#request.changed.add(change);
    if (this.isConnected) this.#work.perform((isCurrent) => this.#request.apply(isCurrent));
    else this.#work.markBusy();
  }

  #queueDraw(): void {
    if (this.#isDrawQueued) return;
    this.#isDrawQueued = true;
    queueMicrotask(() => this.#isDrawQueued && this.#draw());
  }

  /** After a long jump in a large forest, the pictures are got ready a slice at a time. True once they are. */
  #preparePictures(): boolean {
    const { player } = this.#session;
    const { hasJumped } = player;
    player.hasJumped = false;
    const large = [player.run, player.compared].flatMap((run) => (run && isLarge(run) ? run : []));
    return large.every((run) => !hasJumped && run.inspector.preparePictures());
  }

  #draw(): void {
    this.#isDrawQueued = false;
    if (!this.isConnected) return;
    try {
      this.#drawAndReport();
    } catch (error) {
      reportError(error);
      if (this.run) this.#work.perform(() => this.#session.recover(error));
    }
  }

  #drawAndReport(): void {
    if (this.#nextSlice) return;
    if (this.#isAwake && !(this.#preparePictures() && this.#figure.prepare())) {
      this.#nextSlice = yieldToBrowser().then(() => {
        this.#nextSlice = undefined;
        this.#draw();
      });
      return;
    }
    if (this.#isAwake) this.#figure.draw();
    else this.#figure.holdPlace();
    const { run, move, step, error } = this;
    const state = [run?.inspector.facts, move, step];
    const hasMoved = run && state.some((part, index) => part !== this.#reported[index]);
    const hasFailed = error !== this.#reportedError;
    this.#reported = state;
    this.#reportedError = error;
    if (hasMoved) this.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: { move, step } }));
    // It does not bubble, or the page's `window.onerror` would take it for a script's failure.
    if (hasFailed && error) this.dispatchEvent(new CustomEvent("error", { detail: error }));
  }
}

defineProperties(UnionFindElement.prototype);
