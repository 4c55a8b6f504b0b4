import { examples, type Game, type UnionFindElement } from "rootward";
import { loadDraft, saveDraft } from "./draft.js";
import { exampleOf, restore, type State, stateOf } from "./state.js";

/** Keeps the draft in step with the figure, and holds on to the user's own input while they look at examples. */
export class Keeper {
  own: (State & { game?: Game }) | undefined;
  /** The text of the link that is open. Until it is changed, the draft is left alone. */
  #linkedText: string | undefined;
  #hasOpened = false;

  constructor(readonly figure: UnionFindElement) {}

  get hasOpened(): boolean {
    return this.#hasOpened;
  }

  async openDraft(): Promise<void> {
    const [{ figure }, draft] = [this, loadDraft()];
    const name = (draft?.example ?? "grid") as keyof typeof examples;
    if (draft) restore(figure, draft);
    if (!draft || (draft.example && examples[name]?.input === draft.text)) {
      if (draft) Object.assign(figure, { move: draft.move, step: draft.step });
      figure.setAttribute("example", name);
    }
    await figure.ready;
    [this.own, this.#hasOpened] = [draft?.own, true];
  }

  async openLink(state: State): Promise<void> {
    this.keep();
    const draft = loadDraft();
    this.own = draft?.example ? draft.own : draft;
    this.#linkedText = state.text;
    await restore(this.figure, state);
    this.#hasOpened = true;
  }

  /** False if the input is too large to keep. */
  keep(): boolean {
    const { figure } = this;
    if (!this.#hasOpened || figure.source.text === this.#linkedText) return true;
    if (this.#linkedText !== undefined) history.replaceState(null, "", location.href.split("#")[0]);
    this.#linkedText = undefined;
    // The format is kept only where it was chosen, so that it does not cling to later input.
    const state = { ...stateOf(figure), format: figure.source.format };
    const example = exampleOf(figure);
    if (!example || example !== figure.getAttribute("example")) {
      if (!example) this.own = { ...state, game: figure.error ? undefined : figure.run?.game };
      return saveDraft(state);
    }
    const chosen = ["link", "tie", "compress"].map((name) => [name, figure.getAttribute(name) ?? undefined]);
    return saveDraft({ ...state, ...Object.fromEntries(chosen), example, own: this.own });
  }
}
