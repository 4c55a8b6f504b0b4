import type { Words } from "../locales/index.js";
import type { Player } from "../player/player.js";
import type { Position, Session, Source } from "../player/session.js";
import type { Attributes } from "./attributes.js";

/** What the element does for its controls. */
export interface Owner {
  attributes(): Attributes;
  redraw(): void;
  load(source: Source, position: Position): void;
  undo(): void;
}

/** What every control is drawn from. */
export interface Context {
  host: HTMLElement & { open(file: Blob): Promise<void> };
  owner: Owner;
  session: Session;
  player: Player;
  words: Words;
}
