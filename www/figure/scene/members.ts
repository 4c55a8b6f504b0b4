import { remembered } from "../support/remembered.js";
import type { State } from "./state.js";

export interface Members {
  root: number;
  /** The nodes that have each value, taking the root's as 0. */
  byValue: Map<number, number[]>;
}

const listed = remembered((_: object) => new Map<string, Members>());

/** A set's members. Listing them costs the set's size, so a set is listed again only when it has changed. */
function membersOf({ inspector, facts }: State, root: number, size: number): Members {
  const known = listed(facts);
  const key = `${root} ${size}`;
  let members = known.get(key);
  if (!members) {
    const byValue = new Map<number, number[]>();
    const { nodes, values } = inspector.members(root);
    for (const [index, node] of nodes.entries()) {
      const value = values[index] as number;
      if (!byValue.has(value)) byValue.set(value, []);
      byValue.get(value)?.push(node);
    }
    for (const alike of byValue.values()) alike.sort((a, b) => a - b);
    members = { root, byValue };
    if (known.size > 32) known.clear();
    known.set(key, members);
  }
  return members;
}

/** The sets that the move touches, then others up to `most`, in the order of their roots. */
export function setsInView(state: State, most: number, showsLone: boolean, also: number[] = []): Members[] {
  const { inspector } = state;
  const pins = [...state.operands, ...also];
  const roots = inspector.fold(pins, { columns: 60, rows: 3, showsLone }).filter(({ above }) => above === undefined);
  const infos = inspector.describe(roots.slice(0, most).map(({ node }) => node));
  return infos.sort((a, b) => a.node - b.node).map(({ node, size }) => membersOf(state, node, size));
}
