// Cutting a node's name to the room that a picture has for it.

import { sequence } from "../support/numbers.js";
import { cache, remembered } from "../support/remembered.js";
import type { State } from "./state.js";

/** In characters: what any picture has room for, and more than any has. */
const SHORTEST = 10;
const LONGEST = 40;
const MOST_SAMPLED = 200;
/** The width of a character in a node of a usual size. */
const CHARACTER = 8;

/** `head` characters are kept from the start, and the rest from the end. */
export function shortened(text: string, most = SHORTEST, head = most - 1): string {
  const characters = [...text.slice(0, 2 * most + 2)];
  if (characters.length <= most) return text;
  const tail = most - 1 - head;
  return `${characters.slice(0, head).join("")}…${tail ? [...text].slice(-tail).join("") : ""}`;
}

const samples = cache<string[]>();

const sampledLabels = ({ facts, inspector }: State): string[] =>
  samples(facts, () => sequence(0, Math.min(facts.nodes, MOST_SAMPLED) - 1).map((node) => inspector.label(node)));

/** A layout measures the same labels at many sizes, and each would be a call to the engine. */
const cutterOf = remembered((state: State) => {
  const most = state.longestLabel ?? SHORTEST;
  const long = sampledLabels(state).filter((label) => label.length > most);
  const distinctWith = (head: number): number => new Set(long.map((label) => shortened(label, most, head))).size;
  // Addresses and paths often begin alike, so the cut goes where it leaves the most names apart.
  const [head] = [most - 1, most >> 1, 1].sort((a, b) => distinctWith(b) - distinctWith(a));
  return { most, head, known: new Map<number, string>() };
});

export function shortLabel(state: State, node: number): string {
  const { most, head, known } = cutterOf(state);
  const label = known.get(node) ?? shortened(state.names.label(node), most, head);
  known.set(node, label);
  return label;
}

/** The same position with each length of label that is worth trying, the longest first. The last is the state itself. */
export function labelChoices(state: State): State[] {
  const longest = Math.min(Math.max(0, ...sampledLabels(state).map(({ length }) => length)), LONGEST);
  const lengths = [longest, 24, 18, 14].filter((length, index) => length > SHORTEST && (!index || length < longest));
  return [...lengths.map((longestLabel) => ({ ...state, longestLabel })), state];
}

/** The position with the longest labels that take no more than this width each. */
export const withLabelsWithin = (state: State, width: number): State =>
  labelChoices(state).find(({ longestLabel = 0 }) => longestLabel * CHARACTER <= width) ?? state;
