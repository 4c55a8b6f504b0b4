// An export has no buttons to zoom with, so a board that is too large to read is cropped to where the play is.

import { subjectOf } from "../scene/board/board.js";
import { type Bounds, boundsOf, fitting, LEGIBLE_SCALE, overlap, type Subject } from "../scene/board/camera.js";
import type { Plane } from "../scene/board/plane.js";
import type { Size } from "../scene/geometry.js";
import type { State } from "../scene/state.js";

/** A board that is drawn smaller than this is shown whole, since a close-up would say nothing of it. */
const LEAST_CROPPED_SCALE = 6;
/** In board units, round the nodes in play. */
const MARGIN = 1.4;

/** The part of the board that the moves so far and the marks have used. */
export function playOf(state: State, plane: Plane): Bounds | undefined {
  const nodes = plane.played?.() ?? [];
  if (!nodes.length) return undefined;
  return overlap(boundsOf([...nodes, ...state.marked].map(plane.spotOf), MARGIN), plane.bounds);
}

/** The whole board if it can be read, or else all the play if that can, or else what lies round the move. */
export function croppedSubject(state: State, size: Size, plane: Plane, play: Bounds | undefined): Subject {
  const subject = subjectOf(state, size, plane);
  if (play && fitting(play, subject.size).scale >= subject.legible)
    return { ...subject, action: play, isCloseUp: true };
  const { scale } = fitting(subject.board, subject.size);
  const isTooSmall = plane.played && scale >= LEAST_CROPPED_SCALE && scale < LEGIBLE_SCALE;
  return isTooSmall ? { ...subject, action: subject.action ?? play, isCloseUp: true } : subject;
}
