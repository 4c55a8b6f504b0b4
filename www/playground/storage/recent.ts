// The user's recent inputs. Each has keys of its own, so a tab writes only to the input that it is working on.
// The keys have the format's version in them, so no release reads or overwrites a later one's.

import type { Game } from "rootward";
import { forget, keysStartingWith, recall, recallJson, store } from "../../figure/support/preferences.js";
import type { Settings } from "../state.js";

const ABOUT = "rootward.2.input.";
const TEXT = "rootward.2.text.";
/** About what browsers allow a site. Trying more only wastes time. */
export const MOST_CHARACTERS = 2_500_000;
const TITLE_CHARACTERS = 80;

/** All that is kept of an input but its text. */
export interface Recent {
  id: string;
  /** The start of the text. */
  title: string;
  length: number;
  /** In milliseconds since 1970. */
  usedAt: number;
  settings: Settings;
  /** Known once it has been read without an error. */
  game?: Game;
  /** It was made by playing on an example, a link or the middle of another input. */
  isVariation?: boolean;
  /** It was typed or edited here, so edits replace its text. Any other stays as it came, and its edits go to a copy. */
  isScratch?: boolean;
  /** The input whose later moves were dropped to make it. */
  parent?: string;
}

const titleOf = (text: string): string => text.slice(0, TITLE_CHARACTERS);

const isRecent = (value: unknown): value is Recent =>
  typeof (value as Recent | undefined)?.title === "string" && typeof (value as Recent).usedAt === "number";

export class RecentInputs {
  /** Those that storage has refused. They last as long as this page does. */
  readonly #unsaved = new Map<string, { recent: Recent; text: string }>();

  /** The latest first. */
  all(): Recent[] {
    const ids = new Set([...this.#unsaved.keys(), ...keysStartingWith(ABOUT).map((key) => key.slice(ABOUT.length))]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.usedAt - a.usedAt);
  }

  get(id: string): Recent | undefined {
    const recent = this.#unsaved.get(id)?.recent ?? recallJson(ABOUT + id);
    return isRecent(recent) ? recent : undefined;
  }

  textOf(id: string): string | undefined {
    return this.#unsaved.get(id)?.text ?? recall(TEXT + id);
  }

  isSaved(id: string): boolean {
    return !this.#unsaved.has(id);
  }

  withText(text: string): Recent | undefined {
    return this.all().find(
      ({ id, title, length }) => length === text.length && title === titleOf(text) && this.textOf(id) === text,
    );
  }

  /** Returns the new input's id. No other makes way for it: if storage is full, the user is told. */
  add(text: string, about: Partial<Recent>): string {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.write({ settings: {}, ...about, id, title: titleOf(text), length: text.length, usedAt: this.#now() }, text);
    return id;
  }

  edit(id: string, text: string): void {
    const recent = this.get(id);
    if (recent) this.write({ ...recent, title: titleOf(text), length: text.length, usedAt: this.#now() }, text);
  }

  /** Marks an input as just used, with these changes. */
  touch(id: string, changes: Partial<Recent>): void {
    const recent = this.get(id);
    const unsaved = this.#unsaved.get(id);
    if (!recent) return;
    const touched = { ...recent, ...changes, usedAt: this.#now() };
    if (unsaved) unsaved.recent = touched;
    else store(ABOUT + id, JSON.stringify(touched));
  }

  /** Gives an input's room in storage back, and keeps it in this page. */
  unsave(id: string): void {
    const recent = this.get(id);
    const text = this.textOf(id);
    this.remove(id);
    if (recent && text !== undefined) this.#unsaved.set(id, { recent, text });
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    forget(ABOUT + id);
    forget(TEXT + id);
  }

  /** Later than every other, even if the clock has been put back. */
  #now(): number {
    return Math.max(Date.now(), (this.all()[0]?.usedAt ?? 0) + 1);
  }

  /** Stores an input as it is given, which also takes a removal back. */
  write(recent: Recent, text: string): void {
    const { id } = recent;
    const isStored =
      text.length <= MOST_CHARACTERS && store(TEXT + id, text) && store(ABOUT + id, JSON.stringify(recent));
    if (isStored) this.#unsaved.delete(id);
    else this.#unsaved.set(id, { recent, text });
    if (recall(ABOUT + id) === undefined) forget(TEXT + id);
  }
}
