import { type ExampleName, examples, type UnionFindElement } from "rootward";
import { type Draft, loadDraft, type OwnInputs, saveDraft } from "./draft.js";
import { exampleOf, restore, type State, stateOf } from "./state.js";

/** Keeps the draft in step with the figure, and holds the user's own input for each game while they look elsewhere. */
export class Keeper {
  own: OwnInputs = {};
  hasOpened = false;
  /** The text of the link that is open. Until it is changed, the draft is left alone. */
  #linkedText: string | undefined;

  constructor(readonly figure: UnionFindElement) {}

  #recall(): Draft | undefined {
    const draft = loadDraft();
    const { own, game, example, ...state } = draft ?? { text: "" };
    this.own = { ...own, ...(game && !example ? { [game]: state } : {}) };
    return draft;
  }

  async openDraft(): Promise<void> {
    const [{ figure }, draft] = [this, this.#recall()];
    const name = (draft?.example ?? "grid") as ExampleName;
    if (draft) restore(figure, draft);
    if (!draft || (draft.example && examples[name]?.input === draft.text)) {
      if (draft) Object.assign(figure, { move: draft.move, step: draft.step });
      figure.setAttribute("example", name);
    }
    await figure.ready;
    this.hasOpened = true;
  }

  async openLink(state: State): Promise<void> {
    this.keep();
    this.#recall();
    this.#linkedText = state.text;
    await restore(this.figure, state);
    this.hasOpened = true;
  }

  /** False if the input is too large to keep. */
  keep(): boolean {
    const { figure, own } = this;
    if (!this.hasOpened || figure.source.text === this.#linkedText) return true;
    if (this.#linkedText !== undefined) history.replaceState(null, "", location.href.split("#")[0]);
    this.#linkedText = undefined;
    // The format is kept only where it was chosen, so that it does not cling to later input.
    const state = { ...stateOf(figure), format: figure.source.format };
    const [example, game] = [exampleOf(figure), figure.run?.game ?? "grid"];
    if (example && example === figure.getAttribute("example")) {
      const chosen = ["link", "tie", "compress"].map((name) => [name, figure.getAttribute(name) ?? undefined]);
      return saveDraft({ ...state, ...Object.fromEntries(chosen), example, own });
    }
    if (example || !state.text) return saveDraft({ ...state, own });
    own[game] = state;
    return saveDraft({ ...state, game, own: { ...own, [game]: undefined } });
  }
}
