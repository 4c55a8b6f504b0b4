import type { Format } from "../engine/types.js";
import type { Words } from "../locales/index.js";
import type { Player } from "../player/player.js";
import type { Session } from "../player/session.js";
import type { Position, Source } from "../player/source.js";

/** What the element does for its panels. */
export interface Owner {
  /** The format that the page's author has named. */
  namedFormat(): Format | undefined;
  redraw(): void;
  /** The source is the present one at once. */
  load(source: Source, position: Position): void;
  travel(direction: "undo" | "redo"): void;
}

/** What every panel is drawn from. */
export interface Context {
  host: HTMLElement & { editing: boolean; open(file: Blob): Promise<void> };
  owner: Owner;
  session: Session;
  player: Player;
  words: Words;
}
