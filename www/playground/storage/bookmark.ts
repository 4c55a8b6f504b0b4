import { recallJson, store } from "../../support/preferences.js";
import type { State } from "../state.js";

const KEY = "rootward.2.bookmark";

/** What to open next time: a recent input by its id, or a text that is not the user's own. */
export type Bookmark = { input: string } | { state: State; example?: string };

/** A reload brings back what this tab had, and a new tab what was last used in any. */
export function loadBookmarks(): Bookmark[] {
  const found = [recallJson(KEY, "sessionStorage"), recallJson(KEY)];
  return found.filter((value): value is Bookmark => typeof value === "object" && value !== null);
}

export function saveBookmark(bookmark: Bookmark, scope: "tab" | "everywhere"): void {
  store(KEY, JSON.stringify(bookmark), "sessionStorage");
  if (scope === "everywhere") store(KEY, JSON.stringify(bookmark));
}
