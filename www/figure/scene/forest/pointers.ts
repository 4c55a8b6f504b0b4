// Where a forest's pointers run, and where their offsets ride.

import type { NodeInfo } from "../../engine/types.js";
import { hasSwung, pointerArrow } from "../arrows.js";
import { cheapest, clearBend, type Footprint, intrusion, plate } from "../clearance.js";
import { alongCurve, around, distance, type Spot } from "../geometry.js";
import { tagRadii } from "../glyphs.js";
import type { Stage } from "../scene.js";
import type { State } from "../state.js";
import { wayUp } from "./climb.js";
import type { ForestLayout, Placed } from "./layout.js";

export interface Pointer {
  info: NodeInfo;
  from: Placed;
  /** A root's pointer ends where it starts. */
  to: Placed;
  bend: number;
  /** Its offset, and how far from the pointer's middle that lies. */
  tag?: { content: string; shift: Spot };
}

/** Shares of the usual bow to try, on either side. */
const BOWS = [1, -1, 0.7, -0.7, 1.3, -1.3, 0.45, -0.45, 0.25, -0.25];
/** Pointers crowd together at the parent, so an offset would rather be nearer the child. */
const TAG_SHARES = [0.45, 0.55, 0.36, 0.65, 0.28];

/** Moved pointers bow, the longer the further, and on alternate sides, so they clear the nodes and each other. */
function bendOf(
  { state, size }: Stage,
  layout: ForestLayout,
  { info, from, to }: Omit<Pointer, "bend">,
  obstacles: Footprint[],
): number {
  const hasMoved = hasSwung(state, info);
  if (from === to || !(hasMoved || layout.isWinding)) return 0;
  const side = wayUp(from).length % 2 ? 1 : -1;
  const bow = side * Math.max(layout.radii[1] + 12, distance(from.spot, to.spot) * 0.24);
  const bends = BOWS.map((share) => share * bow);
  const choices = hasMoved ? bends : [0, ...bends.sort((a, b) => Math.abs(a) - Math.abs(b))];
  return clearBend(from.spot, to.spot, choices, obstacles, size);
}

function offsetText({ step, moment }: State, { node, offset }: NodeInfo): string {
  const sum = !moment && (step?.kind === "rewrite" || step?.kind === "relabel") && step.node === node && step.sum;
  return sum ? `${sum[0]} ${sum[1] < 0 ? "−" : "+"} ${Math.abs(sum[1])} → ${sum[2]}` : `${offset}`;
}

/** Puts an offset on its pointer, or beside it where there is no room, and adds it to what is `taken`. */
function tagOf({ state, size }: Stage, { info, from, to, bend }: Pointer, taken: Footprint[]): Pointer["tag"] {
  const content = state.presentation.offsetOf?.(state, info) ?? offsetText(state, info);
  const radii = tagRadii(content);
  const spotAt = (share: number): Spot => alongCurve(from.spot, to.spot, bend, share);
  const middle = spotAt(0.5);
  const beside = [3, 12, 24, 40].flatMap((reach) =>
    [0, 4, 2, 6, 1, 3, 5, 7].map((eighth) =>
      around(middle, (eighth * Math.PI) / 4, [radii[0] + reach, radii[1] + reach]),
    ),
  );
  const spot = cheapest([...TAG_SHARES.map(spotAt), ...beside], (each) => intrusion(plate(each, radii), taken, size));
  taken.push(plate(spot, radii));
  return { content, shift: [spot[0] - middle[0], spot[1] - middle[1]] };
}

/** `obstacles` are the nodes and the words of the picture at rest. */
export function pointersOf(
  stage: Stage,
  layout: ForestLayout,
  homes: Map<number, Placed>,
  infos: NodeInfo[],
  obstacles: Footprint[],
): Pointer[] {
  const { state } = stage;
  const pointers = infos.flatMap((info): Pointer[] => {
    const from = homes.get(info.node);
    if (!from) return [];
    const to = (info.parent === info.settledParent ? undefined : homes.get(info.parent)) ?? from.above ?? from;
    return [{ info, from, to, bend: bendOf(stage, layout, { info, from, to }, obstacles) }];
  });
  if (!state.hasOffsets) return pointers;
  const lit = pointers.find(({ info }) => info.node === state.highlight.pointer);
  const head = lit && pointerArrow(state, lit.info, lit.from.spot, lit.to.spot, lit.bend, layout.radii)?.point;
  const taken = [...obstacles, ...(head ? [head] : [])];
  // The lit one is last, since it may be a long sum, and the others should not move for it.
  const tagged = [
    ...(layout.hasOffsetTags ? pointers.filter((pointer) => pointer !== lit) : []),
    ...(lit ? [lit] : []),
  ];
  for (const pointer of tagged) if (pointer.from !== pointer.to) pointer.tag = tagOf(stage, pointer, taken);
  return pointers;
}
