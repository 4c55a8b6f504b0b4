import { cache } from "../support/remembered.js";
import type { State } from "./state.js";

const MOST_MOVES = 500;
/** So few unused nodes take little room, and their absence would puzzle. */
const MOST_UNUSED = 8;

const used = cache<number[] | undefined>();

/** The nodes that some move names, in order, where all the others are to be left out of the pictures. */
export const usedNodes = ({ presentation, facts, inspector }: State): number[] | undefined =>
  used(facts, () => {
    if (!presentation.hidesUnused || facts.listed > MOST_MOVES) return undefined;
    const nodes = new Set(inspector.moves(1, facts.listed).flatMap(({ a, b }) => [a, b]));
    return nodes.size && facts.nodes - nodes.size > MOST_UNUSED ? [...nodes].sort((a, b) => a - b) : undefined;
  });
