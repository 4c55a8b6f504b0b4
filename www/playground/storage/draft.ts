// Version 1 kept one draft, with a slot for each game. It is read here, and never written.

import type { Game } from "rootward";
import { forget, recall, recallJson, store } from "../../figure/support/preferences.js";
import { isState } from "../share/link.js";
import { isExample, type State } from "../state.js";
import type { Bookmark } from "./bookmark.js";
import type { RecentInputs } from "./recent.js";

const KEY = "rootward.draft";
/** A copy of the draft as it was last migrated. A tab that still runs release 1 may write another. */
const MIGRATED = "rootward.2.migrated";
/** A longer draft is moved and not copied, since storage may have room for it only once. */
const LONGEST_COPIED = 100_000;

interface Draft extends State {
  version: 1;
  /** An untouched example is kept by name as well. */
  example?: string;
  /** The game that the text is the user's own input for, and their input for the others. */
  game?: Game;
  own?: Partial<Record<Game, State>>;
}

export const hasDraft = (): boolean => recall(KEY) !== undefined;

/** The stored draft, if it is of a version that this release cannot read. */
export function laterDraft(): string | undefined {
  return Number((recallJson(KEY) as Partial<Draft> | undefined)?.version) > 1 ? recall(KEY) : undefined;
}

/** Adds a draft's inputs to the recent ones, once. Returns what it had open. */
export function migrateDraft(inputs: RecentInputs): Bookmark | undefined {
  const stored = recall(KEY);
  const draft = recallJson(KEY) as Draft | undefined;
  if (stored === undefined || stored === recall(MIGRATED) || draft?.version !== 1 || !isState(draft)) return undefined;
  const isMoved = stored.length > LONGEST_COPIED;
  if (isMoved) forget(KEY);
  const added: string[] = [];
  const add = ({ text, ...settings }: State, game: Game | undefined): string => {
    const known = inputs.withText(text)?.id;
    if (known) inputs.touch(known, { settings, game });
    else added.push(inputs.add(text, { settings, game }));
    return known ?? (added.at(-1) as string);
  };
  const { version, own, game, example, ...state } = draft;
  for (const [itsGame, input] of Object.entries(own ?? {})) if (isState(input)) add(input, itsGame as Game);
  const bookmark = isExample(example, state.text) || !state.text ? { state, example } : { input: add(state, game) };
  if (added.every((id) => inputs.isSaved(id))) {
    if (!isMoved) store(MIGRATED, stored);
  } else if (isMoved) {
    for (const id of added) inputs.unsave(id);
    store(KEY, stored);
  }
  return bookmark;
}
