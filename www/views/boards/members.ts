import { rowsOf } from "../../engine/inspector.js";
import { operandsOf, type Scene } from "../scene.js";

export interface Members {
  root: number;
  /** The nodes that have each value, taking the root's as 0. */
  byValue: Map<number, number[]>;
}

const remembered = new WeakMap<object, Map<string, Members>>();

/** A set's members. Listing them costs the set's size, so a set is listed again only when it has changed. */
function membersOf({ inspector, facts }: Scene, root: number, size: number): Members {
  const known = remembered.get(facts) ?? new Map<string, Members>();
  remembered.set(facts, known);
  const key = `${root} ${size}`;
  let members = known.get(key);
  if (!members) {
    const byValue = new Map<number, number[]>();
    rowsOf(
      inspector.engine.members(root),
      2,
      (cell) => byValue.get(cell(1))?.push(cell(0)) ?? byValue.set(cell(1), [cell(0)]),
    );
    for (const nodes of byValue.values()) nodes.sort((a, b) => a - b);
    members = { root, byValue };
    if (known.size > 32) known.clear();
    known.set(key, members);
  }
  return members;
}

/** The sets that the move touches, then others up to `most`, in the order of their roots. */
export function setsInView(scene: Scene, most: number, showsLone: boolean, also: number[] = []): Members[] {
  const { inspector } = scene;
  const pins = Uint32Array.from([...operandsOf(scene), ...also]);
  const roots = inspector.engine.fold(pins, 60, 3, showsLone).filter(({ above }) => above === undefined);
  const infos = inspector.describe(roots.slice(0, most).map(({ node }) => node));
  return infos.sort((a, b) => a.node - b.node).map(({ node, size }) => membersOf(scene, node, size));
}
