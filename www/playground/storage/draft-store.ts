import type { Game, UnionFindElement } from "rootward";
import { SCORE } from "../../figure/player/quiz.js";
import type { Source } from "../../figure/player/source.js";
import { TOUR } from "../header/intro.js";
import { programIn } from "../program/examples/index.js";
import {
  chosenStrategy,
  exampleOf,
  isExample,
  readable,
  restore,
  type Settings,
  type State,
  stateOf,
} from "../state.js";
import { type Bookmark, loadBookmarks, saveBookmark, saveTabText, tabStateOf } from "./bookmark.js";
import { hasDraft, migrateDraft } from "./draft.js";
import { keepRecording, textToKeep, wholeText } from "./programs.js";
import { type Recent, RecentInputs } from "./recent.js";

/** Where one of the figure's inputs is kept. */
interface Slot extends Pick<Recent, "isVariation" | "isScratch" | "parent"> {
  /** The recent input that has its text, and that text. */
  input?: string;
  text?: string;
  /** Whether edits go to that input. They do not if it only happens to have the same text. */
  isOwner?: boolean;
  /** The text that it was opened with. One that play or typing has made is the user's own, whatever it equals. */
  given?: string;
}

/** Keeps the recent inputs and the bookmark in step with the figure. */
export class DraftStore {
  readonly inputs = new RecentInputs();
  hasOpened = false;
  readonly #slots = new Map<number, Slot>();
  #slot: Slot = {};
  /** The text of the link that is open. Until it is changed, nothing is kept. */
  #linkedText: string | undefined;
  #isRestoring = false;
  /** What was last kept or opened. A tab that has not changed it writes nothing, and so displaces no other's. */
  #kept = "";
  #keptText: string | undefined;

  constructor(readonly figure: UnionFindElement) {}

  get #text(): string {
    return textToKeep(this.figure.source.text);
  }

  /** The recent input on screen, if it is one. */
  get current(): string | undefined {
    return this.#slot.text === this.#text ? this.#slot.input : undefined;
  }

  /** Whether an earlier visit has left anything here. */
  get hasStored(): boolean {
    return loadBookmarks().length > 0 || this.inputs.all().length > 0 || hasDraft();
  }

  /** The latest input for a game, preferring what was entered to what was varied. */
  latestFor(game: Game): Recent | undefined {
    const alike = this.inputs.all().filter((recent) => recent.game === game);
    return alike.find(({ isVariation }) => !isVariation) ?? alike[0];
  }

  /** Opens what was open last. Returns whether it had a setting that this release does not know. */
  async openBookmark(): Promise<boolean> {
    const migrated = migrateDraft(this.inputs);
    if (migrated) saveBookmark(migrated, "everywhere");
    const exists = (each: Bookmark): boolean =>
      "input" in each ? Boolean(tabStateOf(each) ?? this.#stateOf(each.input)) : Boolean(each.state?.text);
    const bookmark = (migrated ? [migrated] : loadBookmarks()).find(exists);
    const hadUnknown =
      bookmark && "input" in bookmark
        ? await this.openRecent(bookmark.input, tabStateOf(bookmark))
        : await this.#openGiven(bookmark);
    this.figure[SCORE] = bookmark?.tab?.score;
    this.hasOpened = true;
    this.#keepSettings("tab");
    return hadUnknown;
  }

  async #openGiven(given: { state: State; example?: string } | undefined): Promise<false> {
    const { figure } = this;
    if (given) restore(figure, readable(given.state));
    if (!given || isExample(given.example, given.state.text)) {
      const { move = 0, step }: Settings = given?.state ?? TOUR[0];
      figure.setAttribute("example", given?.example ?? TOUR[0].example);
      figure.seek(move, step);
    }
    await figure.ready;
    return false;
  }

  #stateOf(id: string | undefined): State | undefined {
    const [recent, text] = id === undefined ? [] : [this.inputs.get(id), this.inputs.textOf(id)];
    return recent && text !== undefined ? { ...recent.settings, text } : undefined;
  }

  /** Returns whether it had a setting that this release does not know. */
  async openRecent(id: string, state = this.#stateOf(id)): Promise<boolean> {
    if (!state) return false;
    this.keep();
    // On a new page, the input that it branched from is opened first, so that Undo leads back there.
    const parent = this.hasOpened ? undefined : this.#stateOf(this.inputs.get(id)?.parent);
    const whole = { ...state, text: await wholeText(id, state.text) };
    this.#isRestoring = true;
    for (const each of [parent, whole]) if (each) await restore(this.figure, readable(each));
    this.#isRestoring = false;
    return JSON.stringify(readable(state)) !== JSON.stringify(state);
  }

  async openLink(state: State): Promise<void> {
    this.keep();
    const migrated = migrateDraft(this.inputs);
    if (migrated) saveBookmark(migrated, "everywhere");
    this.#linkedText = textToKeep(state.text);
    await restore(this.figure, state);
    this.hasOpened = true;
  }

  /** To be called as soon as the figure has a new text, so that none is ever only on screen. */
  sourceChanged({ id, branchedFrom, isTyped }: Pick<Source, "id" | "branchedFrom" | "isTyped">): void {
    const parent = branchedFrom === undefined ? undefined : this.#slots.get(branchedFrom);
    this.#slot = this.#slots.get(id) ?? {
      isVariation: parent !== undefined,
      isScratch: parent !== undefined || isTyped || undefined,
      parent: parent?.input,
      given: parent === undefined && !isTyped ? this.#text : undefined,
    };
    this.#slots.set(id, this.#slot);
    this.#keepText(this.#slot, this.#text);
    if (this.#isRestoring) return;
    if (this.current) keepRecording(this.current, this.figure.source.text);
    this.keep();
  }

  /** To be called when the figure shows a run, which tells the input's game. */
  runShown(): void {
    const { figure, current, inputs } = this;
    const game = figure.error ? undefined : figure.run?.game;
    if (current && game && inputs.get(current)?.game !== game) inputs.touch(current, { game });
  }

  #keepText(slot: Slot, text: string): void {
    const { inputs } = this;
    if (!text.trim() || (text === slot.text && slot.input && inputs.textOf(slot.input) === text)) return;
    const known = inputs.withText(text);
    const isEditable = slot.input && slot.isOwner && inputs.get(slot.input)?.isScratch;
    const isOurs = exampleOf(this.figure) ?? programIn(text);
    if (text === this.#linkedText || (text === slot.given && isOurs && !known)) {
      Object.assign(slot, { isVariation: true, input: undefined, text });
    } else if (known) {
      Object.assign(slot, { input: known.id, text, isOwner: this.#isRestoring, isVariation: known.isVariation });
    } else if (slot.input && isEditable && inputs.textOf(slot.input) === slot.text) {
      inputs.edit(slot.input, text);
      slot.text = text;
    } else {
      // It is new, or must stay as it came, or another tab has changed it since. Nothing is overwritten.
      const { isVariation, parent, isScratch = slot.text !== undefined } = slot;
      Object.assign(slot, { input: inputs.add(text, { isVariation, parent, isScratch }), text, isOwner: true });
    }
  }

  /** Lets moves go straight into the input on screen, which is an empty board and need not be kept as it came. */
  makeScratch(): void {
    if (this.current && this.#slot.isOwner) this.inputs.touch(this.current, { isScratch: true });
  }

  /** Tries again to store the input on screen, after room has been made. */
  saveAgain(): void {
    const { current, inputs } = this;
    if (current && !inputs.isSaved(current)) inputs.edit(current, this.#text);
  }

  /** Keeps the position and the settings. */
  keep(): void {
    if (this.hasOpened && !this.#isRestoring) this.#keepSettings("everywhere");
  }

  #keepSettings(scope: "tab" | "everywhere"): void {
    const { figure, inputs, current } = this;
    const { text: _, ...shown } = stateOf(figure);
    const text = this.#text;
    if (text === this.#linkedText || !text.trim()) return;
    if (this.#linkedText !== undefined) history.replaceState(null, "", location.href.split("#")[0]);
    this.#linkedText = undefined;
    // The format is kept only where it was chosen, so that it does not cling to later edits.
    const settings: Settings = { ...shown, format: figure.source.format };
    const bookmark = current ? { input: current } : this.#bookmarkOfExample({ ...settings, text });
    const tab = { settings, score: figure[SCORE] };
    const kept = JSON.stringify([bookmark, tab]);
    if (kept === this.#kept && text === this.#keptText) return;
    if (text !== this.#keptText) saveTabText(text);
    this.#kept = kept;
    this.#keptText = text;
    saveBookmark({ ...bookmark, tab }, scope);
    const isAsStored = current !== undefined && inputs.textOf(current) === text;
    if (isAsStored && scope === "everywhere") inputs.touch(current, { settings });
  }

  /** An example's own strategy is left out, so that only what the user chose becomes an attribute again. */
  #bookmarkOfExample(state: State): Bookmark {
    const { figure } = this;
    const example = exampleOf(figure);
    if (example !== figure.getAttribute("example")) return { state };
    return { state: { ...state, ...chosenStrategy(figure) }, example };
  }
}
