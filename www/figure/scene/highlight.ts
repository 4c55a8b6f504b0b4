import type { Focus, ShownMoment, Step } from "../engine/types.js";

/** What a step or a moment draws attention to, in every panel at once. */
export interface Highlight {
  /** The nodes that the step is about, the main one first. */
  nodes: number[];
  /** Others that it names, which must be in view and are not lit. */
  named?: number[];
  /** The node whose pointer it follows or changes. */
  pointer?: number;
  /** Nodes whose whole way to the root it rests on. */
  paths?: number[];
  /** The root of a set that is lit as a whole. */
  set?: number;
  /** The roots that the move's finds have reached. The forest names them. */
  roots?: number[];
  /** How it changes what roots carry for their sets. */
  carried?: { node: number; from: number; to: number }[];
  closesLoop?: boolean;
  /** The parent that the lit pointer has just left, where it goes to another set. */
  former?: number;
  /** Whether that leaves the former parent's set behind, and is a fault. */
  splits?: boolean;
  /** A node whose pointers lead into a cycle. */
  inCycle?: number;
  /** As a move's last step, it leaves the move's finds with nothing more to say. */
  endsFinds?: boolean;
}

export const isLoneFind = (opening: Step | undefined): boolean =>
  opening?.kind === "ask" && opening.operation === "find";

/** Whether a mistake's changed line has just pointed `a` at `b`. */
export const movesPointer = (step: Step): boolean =>
  step.kind === "slip" && (step.mistake === "link-element" || step.mistake === "stale-offset");

/** The highlight of one of the forest's steps. Any other step is about the nodes that it names. */
export function usualHighlight(step: Step): Highlight {
  switch (step.kind) {
    case "hop":
      return { nodes: [step.to], pointer: step.node };
    case "lookup":
      return step.node === step.root
        ? { nodes: [step.node] }
        : { nodes: [step.node], named: [step.root], pointer: step.node };
    case "relabel":
    case "rewrite":
      return { nodes: [step.node], named: [step.to], pointer: step.node };
    case "link":
      return { nodes: [step.node], named: [step.to], pointer: step.node, endsFinds: true };
    case "scanned":
    case "rank":
      return { nodes: [step.node], endsFinds: true };
    case "slip":
      return { nodes: [step.a, step.b], ...(movesPointer(step) && { pointer: step.a, endsFinds: true }) };
    case "settle":
      return { nodes: [step.node], named: [step.root] };
    case "apart":
      return { nodes: [step.a, step.b], paths: [step.a, step.b] };
    default:
      return { nodes: "a" in step ? [step.a, step.b] : "node" in step ? [step.node] : [] };
  }
}

/** A find is about its start and its root, a link about its new pointer, and any other moment about its last step. */
export function usualMomentHighlight(
  { kind, steps }: ShownMoment,
  { step, climbs }: Focus,
  highlightOf: (step: Step | undefined) => Highlight,
): Highlight {
  const roots = climbs.map(({ root }) => root);
  if (kind === "find") return { nodes: climbs.slice(-1).map(({ start }) => start), roots };
  if (kind === "link") return highlightOf(steps.find((each) => each.kind === "link" || movesPointer(each)) ?? step);
  return { ...highlightOf(step), roots };
}
