import type { Facts, Focus, Step } from "../../build/wasm/rootward.js";
import type { Inspector, NodeInfo } from "../engine/inspector.js";
import type { Run } from "../engine/run.js";
import type { Words } from "../locales/index.js";
import type { Presentation } from "./presentation.js";

/** A node that the user is looking at. */
export interface Look {
  node: number;
  /** The picture that it is being pointed at in, which must then hold still. */
  from?: unknown;
  /** In a quiz, where its path would give the answer away. */
  isSecret?: boolean;
}

/** Everything that the panels share about one position, so that they all light the same nodes. */
export interface Scene {
  run: Run;
  presentation: Presentation;
  inspector: Inspector;
  facts: Facts;
  words: Words;
  move: number;
  focus: Focus;
  step: Step | undefined;
  isMoveDone: boolean;
  /** The nodes that this step is about, the main one first. */
  lit: number[];
  /** The nodes whose pointers this move has followed. */
  trail: Set<number>;
  /** The node whose pointer this step follows or changes. */
  pointer: number | undefined;
  /** The root of a group that is about to be lifted. */
  doomed: number | undefined;
  loop: Uint32Array | undefined;
  looked: (Look & { info: NodeInfo; path: Uint32Array; onPath: Set<number> }) | undefined;
  picks: ReadonlySet<number>;
  /** How long a change may take to glide, in milliseconds. */
  glide: number;
}

/** Of a very long path, only the two ends can be in a picture. */
function ends(path: Uint32Array): number[] {
  return path.length > 400 ? [...path.subarray(0, 200), ...path.subarray(-200)] : [...path];
}

function subjectsOf(step: Step | undefined): number[] {
  if (!step) return [];
  switch (step.kind) {
    case "pass":
    case "erase":
    case "stranger":
      return [];
    case "hop":
      return [step.to];
    case "rewrite":
    case "link":
      return [step.node, step.to];
    case "settle":
      return [step.node, step.root];
    case "count":
      return [step.node, step.stone];
    case "derive":
      return [step.a, step.b, ...step.roots];
    default:
      return "a" in step ? [step.a, step.b] : [step.node];
  }
}

export function sceneOf(
  run: Run,
  presentation: Presentation,
  words: Words,
  glide: number,
  look?: Look,
  picks: ReadonlySet<number> = new Set(),
): Scene {
  const { inspector, move } = run;
  const { engine, facts } = inspector;
  const focus = engine.focus();
  const { step } = focus;
  const trail = focus.markers.filter(({ active }) => active).flatMap((marker) => marker.trail.slice(0, -1));
  // A verdict on two nodes rests on both their ways to the root.
  const paths = step && ("offsets" in step || step.kind === "apart") ? [step.a, step.b] : [];
  const [info] = look ? inspector.describe([look.node]) : [];
  const path = info && engine.path(info.node).subarray(0, look?.isSecret ? 1 : undefined);
  return {
    run,
    presentation,
    inspector,
    facts,
    words,
    move,
    focus,
    step,
    isMoveDone: focus.done === focus.steps,
    lit: subjectsOf(step),
    trail: new Set([...trail, ...paths.flatMap((node) => ends(engine.path(node)))]),
    pointer: step?.kind === "hop" || step?.kind === "rewrite" || step?.kind === "link" ? step.node : undefined,
    doomed: step?.kind === "capture" ? step.node : undefined,
    loop: step?.kind === "cycle" || step?.kind === "skip" ? inspector.cycle(move) : undefined,
    looked: look && info && path && { ...look, info, path, onPath: new Set(ends(path)) },
    picks,
    glide,
  };
}

/** The nodes that the current move names, whichever step it is at. */
export function operandsOf({ focus: { opening } }: Scene): number[] {
  return subjectsOf(opening);
}
