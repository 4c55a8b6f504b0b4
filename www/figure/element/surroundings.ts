import { type PageLook, pageLook, parentOf } from "./page-look.js";
import { roomOnSlide, slideOf } from "./slides.js";

const IDLE_MS = 2500;
/** Below either, the cards of the full layout would not fit on one screen. */
const LEAST_WIDTH = 560;
const LEAST_HEIGHT = 480;
/** Below this the cards wrap into rows, which cannot give way when the height is short. */
const WIDTH_FOR_ONE_ROW = 900;
const TOO_TALL = 10_000;
const DARK_SYSTEM = "(prefers-color-scheme: dark)";

/** The most height that the page lets a figure have, found by asking for far too much. */
function roomGiven(host: HTMLElement): number {
  const sizer = host.shadowRoot?.querySelector<HTMLElement>(".sizer");
  sizer?.style.setProperty("height", `${TOO_TALL}px`);
  const height = host.clientHeight;
  sizer?.style.removeProperty("height");
  return height < TOO_TALL ? height : Number.POSITIVE_INFINITY;
}

/** What a figure's layout depends on besides its attributes: its room, the screen, the page's theme and the pointer. */
export class Surroundings {
  /** It takes the page's text colour by a transition, whose end tells of a switch however the page has made it. */
  readonly probe = Object.assign(document.createElement("span"), { className: "probe" });
  /** Whether the pointer has rested for a while. */
  isIdle = false;
  /** The height that the figure must keep within, once it has been found to need more. */
  room: number | undefined;
  #width = 0;
  #page: PageLook | undefined;
  #idling: ReturnType<typeof setTimeout> | undefined;
  #fitting: ReturnType<typeof setTimeout> | undefined;
  #watching: AbortController | undefined;

  constructor(
    readonly host: HTMLElement,
    readonly changed: () => void,
  ) {
    for (const type of ["pointermove", "pointerdown"]) host.addEventListener(type, () => this.wake(), true);
    host.addEventListener("fullscreenchange", () => this.#refit());
    this.probe.addEventListener("transitionend", () => this.#restyle());
  }

  /** It is kept while the figure is hidden. */
  get width(): number {
    this.#width ||= this.host.clientWidth;
    return this.#width || innerWidth;
  }

  /** Whether the height that it was given leaves no room for one picture over another. */
  get isLow(): boolean {
    return this.room !== undefined && this.room < LEAST_HEIGHT;
  }

  get isCramped(): boolean {
    return this.width < (this.room ? WIDTH_FOR_ONE_ROW : LEAST_WIDTH) || innerHeight < LEAST_HEIGHT;
  }

  get page(): PageLook {
    this.#page ??= pageLook(this.host);
    return this.#page;
  }

  /** The page's, or the system's where the page has no colours of its own. */
  get scheme(): PageLook["scheme"] {
    return this.page.isOwn ? this.page.scheme : matchMedia(DARK_SYSTEM).matches ? "dark" : "light";
  }

  wake(): void {
    const setIdle = (isIdle: boolean): void => {
      if (isIdle !== this.isIdle && this.host.matches('[layout="present" i]')) this.changed();
      this.isIdle = isIdle;
    };
    clearTimeout(this.#idling);
    this.#idling = setTimeout(setIdle, IDLE_MS, true);
    setIdle(false);
  }

  /** After the frame, when measuring costs no layout. A deck may count its pages before then, so a slide cannot wait. */
  checkFit(): void {
    if (slideOf(this.host)) queueMicrotask(() => this.#fit());
    this.#fitting ??= setTimeout(() => {
      this.#fitting = undefined;
      this.#fit();
    }, 40);
  }

  #fit(): void {
    const { host } = this;
    const frame = this.host.shadowRoot?.querySelector<HTMLElement>(".frame");
    // A slide's menus lie over its edge.
    const needed = frame?.matches(".present") ? frame.offsetHeight : (frame?.scrollHeight ?? 0);
    if (this.room !== undefined || !host.clientHeight) return;
    // A menu or a progress bar may stick out of a figure that is free to grow.
    const room = Math.min(needed > host.clientHeight + 2 ? roomGiven(host) : needed, roomOnSlide(host));
    if (needed <= room + 2) return;
    this.room = room;
    this.changed();
  }

  #refit(): void {
    this.room = undefined;
    this.changed();
  }

  #restyle(): void {
    this.#page = undefined;
    this.changed();
  }

  watch(): void {
    this.stop();
    this.#watching = new AbortController();
    this.#page = undefined;
    this.room = undefined;
    const { signal } = this.#watching;
    const { host } = this;
    const resizes = new ResizeObserver(() => {
      if (!host.clientWidth) return;
      this.checkFit();
      if (host.clientWidth === this.#width && (this.room ?? host.clientHeight) === host.clientHeight) return;
      this.#width = host.clientWidth;
      // Later, since a new layout resizes the figure again.
      requestAnimationFrame(() => this.#refit());
    });
    resizes.observe(host);
    // A page switches its theme or its language by an attribute of an ancestor, and gives a height by one of the figure.
    const attributes = new MutationObserver((changes) => {
      if (changes.some(({ target }) => target === host)) this.room = undefined;
      this.#restyle();
    });
    attributes.observe(host, { attributeFilter: ["style", "class"] });
    for (let above = parentOf(host); above; above = parentOf(above)) attributes.observe(above, { attributes: true });
    for (const query of [`(max-height: ${LEAST_HEIGHT - 1}px)`, DARK_SYSTEM])
      matchMedia(query).addEventListener("change", () => this.#restyle(), { signal });
    // A background may still have been fading when its switch was noticed.
    const isAbove = ({ target }: Event): boolean => target !== host && (target as Node).contains(host);
    document.addEventListener("transitionend", (event) => isAbove(event) && this.#restyle(), { signal });
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      attributes.disconnect();
    });
  }

  stop(): void {
    this.#watching?.abort();
  }
}
