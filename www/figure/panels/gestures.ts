import type { Look } from "../scene/state.js";

/** What a picture can ask of its owner. Looking changes nothing. */
export interface Gestures {
  look(look: Look | undefined, announce?: boolean): void;
  pick(node: number | undefined): void;
  /** Marks a node in every panel, until another is picked. */
  select(node: number): void;
  /** Whether a node can be dragged onto another. */
  canJoin(): boolean;
  join(dragged: number, onto: number): void;
  /** The keyboard's drag: a node is taken up, or with none let go, and the next that is picked is where it lands. */
  takeUp(node: number | undefined): void;
  /** Plays a move given in the format's own words. */
  play(words: string): void;
  /** Says that the picture has changed by itself, in a way that the controls around it may show. */
  changed(): void;
}
