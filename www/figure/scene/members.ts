import { cache } from "../support/remembered.js";
import type { State } from "./state.js";

export interface Members {
  root: number;
  /** The nodes that have each value, taking the root's as 0. */
  byValue: Map<number, number[]>;
}

/** Listing a set's members costs its size, so a set is listed again only when it has changed. */
const listed = cache<Members>(32);

function membersOf({ inspector }: State, root: number): Members {
  const byValue = new Map<number, number[]>();
  const { nodes, values } = inspector.members(root);
  for (const [index, node] of nodes.entries()) {
    const value = values[index] as number;
    if (!byValue.has(value)) byValue.set(value, []);
    byValue.get(value)?.push(node);
  }
  for (const alike of byValue.values()) alike.sort((a, b) => a - b);
  return { root, byValue };
}

/** The sets that the move touches, then others up to `most`, in the order of their roots. */
export function setsInView(state: State, most: number, showsLone: boolean, also: number[] = []): Members[] {
  const { inspector, facts } = state;
  const pins = [...state.operands, ...also];
  const roots = inspector.fold(pins, { columns: 60, rows: 3, showsLone }).filter(({ above }) => above === undefined);
  const infos = inspector.describe(roots.slice(0, most).map(({ node }) => node));
  infos.sort((a, b) => a.node - b.node);
  return infos.map(({ node, size }) => listed(facts, () => membersOf(state, node), `${node} ${size}`));
}
