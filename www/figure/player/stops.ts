// The places that Forward stops at, as a track lays them out.

import type { Position } from "../engine/types.js";
import { sequence } from "../support/numbers.js";
import { cache } from "../support/remembered.js";
import type { Player } from "./player.js";

/** Beyond either, a track has no pixel for each stop, and listing them would hold the page. */
const MOST_MOVES = 500;
const MOST_STEPS = 20_000;

export interface Stop extends Position {
  /** How far along the track it is, from 0 to 1. */
  share: number;
}

/** The start and each press after it. */
export interface Stops {
  presses: number;
  at(index: number): Stop;
}

function listed(player: Player, isByMoves: boolean): Stop[] | undefined {
  const { first, last, pace } = player;
  if (last - first > MOST_MOVES) return undefined;
  const moves = sequence(first + 1, last);
  if (moves.reduce((steps, move) => steps + player.stepsOf(move), 0) > MOST_STEPS) return undefined;
  const stops = moves.flatMap((move) => {
    const ends = pace === "step" ? sequence(1, player.stepsOf(move)) : player.momentEnds(move);
    const shareOf = (index: number): number => (move - first - 1 + (index + 1) / ends.length) / moves.length;
    return ends.map((step, index) => ({ move, step, share: shareOf(index) }));
  });
  const spaced = isByMoves ? stops : stops.map((stop, index) => ({ ...stop, share: (index + 1) / stops.length }));
  return [{ move: first, step: player.stepsOf(first), share: 0 }, ...spaced];
}

const lists = cache<Stop[] | undefined>();

/**
 * With `isByMoves` each move has the same length of track, and otherwise each press.
 * In a quiz the stops are whole moves, since how many steps one has would tell how it ends.
 */
export function stopsOf(player: Player, isByMoves: boolean): Stops {
  const { run, compared, first, horizon, pace, quiz } = player;
  const key = `${first} ${horizon} ${pace} ${isByMoves} ${compared?.length}`;
  const facts = (compared ?? run)?.inspector.facts;
  const stops = !facts || quiz || pace === "move" ? undefined : lists(facts, () => listed(player, isByMoves), key);
  if (stops) return { presses: stops.length - 1, at: (index) => stops[index] as Stop };
  const presses = horizon - first;
  return {
    presses,
    at: (index) => ({ move: first + index, step: Number.POSITIVE_INFINITY, share: index / (presses || 1) }),
  };
}

/** The index of the first stop that `isPast` holds for, or else of the last. */
export function firstStop({ presses, at }: Stops, isPast: (stop: Stop) => boolean): number {
  let low = 0;
  let high = presses;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(at(middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}
