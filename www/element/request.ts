import {
  type Attributes,
  POSITION_ATTRIBUTES,
  READING_ATTRIBUTES,
  readAttributes,
  SOURCE_ATTRIBUTES,
  STRATEGY_ATTRIBUTES,
} from "../attributes.js";
import type { Session } from "../player/session.js";
import { newSourceId, type Position } from "../player/source.js";
import { isMotionReduced } from "./figure.js";
import { type Opening, sourceOf } from "./source.js";

type Host = HTMLElement & Record<"quiz" | "editable" | "autoplay", boolean>;

/** All that a page has asked of one element, and the part of it that the session has yet to follow. */
export class PageRequest {
  attributes: Attributes = { strategy: {} };
  /** The input that `open` has put in place of the attributes' own. */
  opening: Opening | undefined;
  /** The attributes that have changed since they were last applied. "connected" stands for being put back on a page. */
  readonly changed = new Set(["input", "autoplay"]);

  constructor(
    readonly host: Host,
    readonly session: Session,
  ) {}

  /** An input that never arrived must not come back over whatever is on screen by then. */
  forgetSource(): void {
    for (const name of SOURCE_ATTRIBUTES) this.changed.delete(name);
  }

  /** Changes are cleared only once they are applied, so work that takes over picks them up. */
  async apply(isCurrent: () => boolean): Promise<void> {
    const { host, session, changed } = this;
    const { player } = session;
    const has = (names: string[]): boolean => names.some((name) => changed.has(name));
    const attributes = readAttributes(host);
    this.attributes = attributes;
    if (session.error?.code === "bad-option") session.error = undefined;
    if (has(["from", "to", ...SOURCE_ATTRIBUTES]))
      player.limits = { from: attributes.from ?? 0, to: attributes.to ?? Infinity };
    player.setPace(attributes.pace ?? "step");
    if (changed.has("quiz")) player.setQuiz(host.quiz);
    const stated: Position = {
      move: attributes.move ?? attributes.from ?? 0,
      step: attributes.step,
      seeksDifference: attributes.move === undefined,
    };
    const here: Position = has(POSITION_ATTRIBUTES)
      ? stated
      : { move: player.move, step: player.step, seeksDifference: changed.has("mistake") };

    if (has(SOURCE_ATTRIBUTES)) {
      session.abort();
      session.owner.changed();
      const opened = this.opening?.options;
      const position = opened
        ? { move: opened.move ?? 0, step: opened.step, seeksDifference: opened.move === undefined }
        : stated;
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
      player.seek(here.move, here.step);
    }
    if (!isCurrent()) return;
    if (host.autoplay && has(["autoplay", ...SOURCE_ATTRIBUTES]) && !isMotionReduced()) player.play();
    else if (changed.has("autoplay") && !host.autoplay) player.pause();
    changed.clear();
  }
}
