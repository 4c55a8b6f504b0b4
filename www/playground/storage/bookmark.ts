import type { Score } from "../../figure/player/quiz.js";
import { recall, recallJson, store } from "../../figure/support/preferences.js";
import type { Settings, State } from "../state.js";
import { MOST_CHARACTERS } from "./recent.js";

const KEY = "rootward.2.bookmark";
/** Apart from the bookmark, since it is long and changes less often. */
const TAB_TEXT = "rootward.2.tab-text";

/** What to open next time: a recent input by its id, or a text that is not the user's own. */
export type Bookmark = ({ input: string } | { state: State; example?: string }) & {
  /** What only this tab has. Other tabs may change the input and its settings meanwhile. */
  tab?: { settings: Settings; score?: Score };
};

/** A reload brings back what this tab had, and a new tab what was last used in any. */
export function loadBookmarks(): Bookmark[] {
  const found = [recallJson(KEY, "sessionStorage"), recallJson(KEY)];
  return found.filter((value): value is Bookmark => typeof value === "object" && value !== null);
}

export function saveBookmark(bookmark: Bookmark, scope: "tab" | "everywhere"): void {
  store(KEY, JSON.stringify(bookmark), "sessionStorage");
  if (scope === "everywhere") store(KEY, JSON.stringify({ ...bookmark, tab: undefined }));
}

export function saveTabText(text: string): void {
  // A text that storage refuses must not leave the one before it behind.
  if (text.length > MOST_CHARACTERS || !store(TAB_TEXT, text, "sessionStorage")) store(TAB_TEXT, "", "sessionStorage");
}

/** What this tab had on screen, if the bookmark is its own. */
export function tabStateOf({ tab }: Bookmark): State | undefined {
  const text = recall(TAB_TEXT, "sessionStorage");
  return tab && text ? { ...tab.settings, text } : undefined;
}
