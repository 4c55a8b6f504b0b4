// Places by name, as `at` and links give them.

import { RootwardError } from "../engine/errors.js";
import { PLACE_EVENTS, type PlaceEvent } from "../engine/inspector.js";
import type { BadOption, Countable } from "../engine/problems.js";
import type { Run } from "../engine/run.js";
import type { Position } from "../engine/types.js";
import type { Language } from "../support/language.js";
import type { Player } from "./player.js";

/** The key of the name of an element's position. It is no part of the public interface. */
export const PLACE_NAME: unique symbol = Symbol("place name");

const FIXED = ["start", "end", "longest-find"];
const EVENT = new RegExp(`^(${PLACE_EVENTS.join("|")})(?:-([1-9]\\d*))?$`);
const NUMBERS = /^(\d+)(?:\.(\d+))?$/;
const SAMPLES = ["start", "end", "cycle", "capture", "capture-2", "longest-find", "compression", "12", "12.3"];
/** Past this, a name such as `capture-40` is no easier to keep right than a number. */
const MOST_NAMED = 20;

export function findBadPlace(at: string | undefined): BadOption | undefined {
  const isPlace = at === undefined || FIXED.includes(at) || EVENT.test(at) || NUMBERS.test(at);
  return isPlace ? undefined : { code: "bad-option", name: "at", found: at, allowed: SAMPLES };
}

/** Whether it means the same under any strategy. */
export const isName = (at: string): boolean => !NUMBERS.test(at);

function positionInRun(player: Player, { inspector, length }: Run, at: string, lang?: Language): Position {
  const lacking = (kind: Countable, actual: number): never => {
    throw new RootwardError({ code: "no-such-place", found: at, kind, actual }, lang);
  };
  const endOf = (move: number): Position => ({ move, step: player.stepsOf(move) });
  if (at === "start" || at === "end") return endOf(at === "start" ? player.first : player.last);
  if (at === "longest-find") return inspector.longestFind().move ? inspector.longestFind() : lacking(at, 0);

  const [, event, number = 1] = EVENT.exec(at) ?? [];
  if (event) {
    const places = inspector.places(event as PlaceEvent, Number(number));
    const place = places[Number(number) - 1] ?? lacking(event as PlaceEvent, places.length);
    // A compared run may need more steps to finish the move.
    return place.step === inspector.stepCount(place.move) ? endOf(place.move) : place;
  }

  const [named = 0, step] = at.split(".").map(Number);
  // No stone has a number below the first one's, so such a number can only count the input's own moves.
  const { earlierMoves } = inspector.facts;
  const move = named > earlierMoves ? named - earlierMoves : named;
  const moves = Math.max(length, player.compared?.length ?? 0);
  const end = move > moves ? lacking("move", moves) : endOf(move);
  if (step === 0) return endOf(Math.max(move - 1, 0));
  return step === undefined ? end : step > end.step ? lacking("step", end.step) : { move, step };
}

/** Throws if the player's run has no such place within its range. */
export function positionOf(player: Player, at: string, lang?: Language): Position {
  const bad = findBadPlace(at);
  if (bad) throw new RootwardError(bad, lang);
  const { move, step } = positionInRun(player, player.run as Run, at, lang);
  const isBefore = move < player.first || (move === player.first && step < player.stepsOf(move));
  if (isBefore || move > player.last) throw new RootwardError({ code: "outside-range", found: at, move }, lang);
  return { move, step };
}

/** The name that leads to where a player stands, if one does. */
export function nameOfPlace(player: Player): string | undefined {
  const { run, move, step } = player;
  if (!run || !move) return undefined;
  const { inspector } = run;
  const namesOf = (event: PlaceEvent): string[] =>
    inspector
      .places(event, MOST_NAMED)
      .flatMap((place, index) => (place.move !== move ? [] : index ? `${event}-${index + 1}` : event));
  const names = [...PLACE_EVENTS.flatMap(namesOf), ...(inspector.longestFind().move ? ["longest-find"] : [])];
  // A compared run may have more steps than the one that the names are of.
  return [...names, "end"].find((name) => {
    const place = positionInRun(player, run, name);
    return place.move === move && place.step === step;
  });
}
