import { recall, store } from "../preferences.js";
import { isState, type State } from "./state.js";

const KEY = "rootward.draft";
const VERSION = 1;
/** About what browsers allow a site. Trying more only wastes time. */
const MOST_CHARACTERS = 2_500_000;

/** An untouched example is kept by name as well, so that its strategy stays its own, with the input that it displaced. */
export type Draft = State & { example?: string; own?: State };

export function loadDraft(): Draft | undefined {
  try {
    const draft = JSON.parse(recall(KEY) ?? "null");
    return draft?.version === VERSION && isState(draft) ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** False if the text is too large to keep, in which case the earlier draft stays. */
export function saveDraft(draft: Draft): boolean {
  if (draft.text.length > MOST_CHARACTERS) return false;
  const own = draft.own && draft.own.text.length <= MOST_CHARACTERS ? draft.own : undefined;
  store(KEY, JSON.stringify({ version: VERSION, ...draft, own }));
  return true;
}
