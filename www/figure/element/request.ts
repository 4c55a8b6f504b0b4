import {
  type Attributes,
  NAMING_ATTRIBUTES,
  POSITION_ATTRIBUTES,
  READING_ATTRIBUTES,
  readAttributes,
  SOURCE_ATTRIBUTES,
  STRATEGY_ATTRIBUTES,
} from "../attributes.js";
import { stateAt } from "../catalog.js";
import type { Pace } from "../engine/options.js";
import { checkNames } from "../panels/names.js";
import type { Session } from "../player/session.js";
import { newSourceId, type Position } from "../player/source.js";
import { isMotionReduced } from "../support/browser.js";
import { broughtBy } from "./opening.js";
import { type Opening, sourceOf } from "./source.js";

type Host = HTMLElement & Record<"quiz" | "editable" | "autoplay", boolean>;

const PLACE_ERRORS = ["no-such-place", "outside-range"];

/** All that a page has asked of one element, and the part of it that the session has yet to follow. */
export class PageRequest {
  attributes: Attributes = { strategy: {} };
  /** The input that `open` has put in place of the attributes' own. */
  opening: Opening | undefined;
  /** The attributes that have changed since they were last applied. "connected" stands for being put back on a page. */
  readonly changed = new Set(["input", "autoplay"]);
  /** An example's pace stays with it when a script moves the figure. */
  #broughtPace: Pace | undefined;

  constructor(
    readonly host: Host,
    readonly session: Session,
  ) {}

  /** An input that never arrived must not come back over whatever is on screen by then. */
  forgetSource(): void {
    for (const name of SOURCE_ATTRIBUTES) this.changed.delete(name);
  }

  #forgetBadPlace(): void {
    const { details } = this.session.error ?? {};
    const isOfPlace =
      details?.code === "bad-option" ? details.name === "at" : PLACE_ERRORS.includes(`${details?.code}`);
    if (isOfPlace) this.session.error = undefined;
  }

  playTo(at: string): void {
    this.#forgetBadPlace();
    this.session.player.pause();
    this.#attempt(() => this.session.goTo(at, isMotionReduced() ? "seek" : "playTo"));
  }

  /** Changes are cleared only once they are applied, so work that takes over picks them up. */
  async apply(isCurrent: () => boolean): Promise<void> {
    const { host, session, changed } = this;
    const { player } = session;
    const has = (names: string[]): boolean => names.some((name) => changed.has(name));
    const attributes = readAttributes(host);
    this.attributes = attributes;
    const hadBadValue = session.error?.code === "bad-option" || session.error?.code === "no-such-node";
    if (hadBadValue) session.error = undefined;
    if (has(["from", "to", ...SOURCE_ATTRIBUTES]))
      player.limits = { from: attributes.from ?? 0, to: attributes.to ?? Infinity };
    const brought = this.opening ? undefined : broughtBy(host, attributes);
    if (has(SOURCE_ATTRIBUTES)) this.#broughtPace = brought?.pace;
    player.setPace(attributes.pace ?? this.#broughtPace ?? "step");
    if (changed.has("quiz")) player.setQuiz(host.quiz);
    const stated: Position = {
      move: brought?.move ?? attributes.move ?? attributes.from ?? 0,
      step: brought?.step ?? attributes.step,
      at: attributes.at,
      seeksDifference: attributes.move === undefined,
    };
    const isPlaced = has(POSITION_ATTRIBUTES) || (attributes.at !== undefined && has(["from", "to", "mistake"]));
    const here: Position = isPlaced
      ? stated
      : { move: player.move, step: player.step, seeksDifference: changed.has("mistake") };

    if (has(SOURCE_ATTRIBUTES)) {
      session.abort();
      session.owner.changed();
      const opened = this.opening?.options;
      const unplaced = opened?.move === undefined && { at: attributes.at, seeksDifference: true };
      const position = opened ? { move: opened.move ?? 0, step: opened.step, ...unplaced } : stated;
      const source = await sourceOf(host, attributes, this.opening).catch((error) => {
        if (isCurrent() && player.run) this.forgetSource();
        throw error;
      });
      if (!isCurrent()) return;
      if (host.editable && source.text !== session.source.text) session.remember();
      player.playing = false;
      await session.load({ ...source, id: newSourceId() }, position);
    } else if (has(READING_ATTRIBUTES)) {
      const format = changed.has("format") ? attributes.format : session.source.format;
      await session.load({ ...session.source, format, case: attributes.case, upTo: attributes.upTo }, stated);
    } else if (has(STRATEGY_ATTRIBUTES) || !player.run || session.needsLoad) {
      await session.reload(has([...POSITION_ATTRIBUTES, "mistake"]) || !player.run ? here : undefined);
    } else if (has([...POSITION_ATTRIBUTES, "from", "to"])) {
      this.#forgetBadPlace();
      if (here.at) this.#attempt(() => session.goTo(here.at as string));
      else player.seek(here.move, here.step);
    }
    if (!isCurrent()) return;
    if (hadBadValue || has([...NAMING_ATTRIBUTES, ...SOURCE_ATTRIBUTES, ...READING_ATTRIBUTES])) this.#checkNames();
    if (host.autoplay && has(["autoplay", ...SOURCE_ATTRIBUTES]) && !isMotionReduced()) player.play();
    else if (changed.has("autoplay") && !host.autoplay) player.pause();
    changed.clear();
  }

  #checkNames(): void {
    const { player, error } = this.session;
    const { marks, functions, panels, book, code } = this.attributes;
    const { run } = player;
    if (!run || error || !(marks?.length || functions || panels?.includes("index"))) return;
    this.#attempt(() => checkNames(stateAt(run, { lang: "en", marks, functions, book, code }), panels));
  }

  /** A name that the run does not have is an error, but does not keep the other attributes from being followed. */
  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.session.fail(error);
    }
  }
}
