import type { ForestStep } from "../../engine/types.js";
import { count, number } from "../../support/grammar.js";
import { assignment, call, cell } from "../notation.js";
import type { MomentSentences, Sentences, StepContext } from "../sentences.js";
import { added, modulo } from "../sums.js";

/** Why a find stops at a node. */
function isRoot(node: number, c: StepContext): string {
  if (c.terms.hasNegativeRoots)
    return `${cell(c, node)} is negative, −${number(c.sizeOf(node))} for the size of the set, so ${c.n(node)}`;
  return c.terms.book ? `${cell(c, node)} is ${c.n(node)} itself, so it` : `${c.n(node)} is its own parent, so it`;
}

function offsetOfLink(offset: number | undefined, isReversed: boolean, c: StepContext): string {
  const why = isReversed ? `: it runs the other way, so the sign is flipped${modulo(c)}` : "";
  return offset === undefined ? "" : ` The new pointer has offset ${offset}${why}.`;
}

export const moments: MomentSentences = {
  find({ start, root, moved }, before, c) {
    const { n } = c;
    const isSame = before?.root === root;
    const which = before ? (isSame ? "the same" : "another") : "its";
    const found =
      c.strategy.link === "quick-find"
        ? `${cell(c, start)} holds ${before ? which : "the"} label, ${n(root)}.`
        : start === root
          ? `${n(start)} is ${isSame ? `that very root` : `a root itself${before ? ", and a different one" : ""}`}.`
          : `${n(start)} climbs to ${which} root, ${n(root)}${moved ? ", and compression shortens the way" : ""}.`;
    if (!before) return found;
    const pair = `${n(before.start)} and ${n(start)}`;
    if (!isSame) return `${found} So nothing joins ${pair} yet.`;
    return `${found} So ${c.loop > 1 ? `*a path already joins* ${pair}` : `${pair} are in one set already`}.`;
  },
  link: ({ node, to, offset }, c) =>
    `${assignment(c, node, to)}${c.n(node)} was a root and now points at ${c.n(to)}, so two trees become one.${offsetOfLink(offset, false, c)}`,
};

export const steps: Sentences<ForestStep> = {
  hop: ({ node, to, start, hops, sum }, c) => {
    const { n, strategy } = c;
    const tail = sum && node !== start ? ` Offsets so far: ${added(sum, c)}.` : sum ? ` Its offset is ${sum[2]}.` : "";
    if (strategy.compress === "halving" && hops % 2 === 0) {
      return `The find follows the new pointer from ${n(node)} to ${n(to)}, which is two hops at once. The node that it skips does not change.${tail}`;
    }
    if (strategy.compress === "splitting") {
      return `The find moves on to ${n(to)}, the old parent of ${n(node)} (hop ${hops}).${tail}`;
    }
    return node === start
      ? `To find the root of ${n(start)}, follow its pointer up to ${n(to)} (hop 1).${tail}`
      : `${n(node)} is not a root, so the find climbs on to ${n(to)} (hop ${number(hops)}).${tail}`;
  },
  root: ({ node, start, hops, offset }, c) =>
    hops
      ? `${isRoot(node, c)} is the root of ${c.n(start)}, found in ${count(hops, "hop")}.${
          offset === undefined ? "" : ` The offset of ${c.n(start)} to it is ${offset}.`
        }`
      : `${isRoot(node, c)} is a root.`,
  lookup: ({ node, root }, c) =>
    `${cell(c, node)} is ${c.n(root)}, the label of its set. The find needs only that one read.`,
  relabel: ({ node, from, to, sum }, c) =>
    `The scan finds ${c.n(from)} in ${cell(c, node)}, and writes ${c.n(to)} there.${sum ? ` Its offset changes too: ${added(sum, c)}.` : ""}`,
  scanned: ({ node, cells, relabelled }, c) =>
    `The scan ends, and the whole set has the label ${c.n(node)}. It took *${count(cells, "read")}* to change ${count(relabelled, "cell")}.`,
  rewrite: ({ node, from, to, sum }, c) =>
    assignment(c, node, to) +
    (c.strategy.compress === "full"
      ? `On the way back, the pointer of ${c.n(node)} moves from ${c.n(from)} straight to the root, ${c.n(to)}.`
      : `On the way up, the pointer of ${c.n(node)} moves from ${c.n(from)} to its grandparent, ${c.n(to)}.`) +
    (sum ? ` Its offset adds the one that it skips: ${added(sum, c)}.` : ""),
  settle: ({ node, root, before, after }, { n }) =>
    `The path from ${n(node)} to the root, ${n(root)}, is now shorter: ${count(before, "hop")} before, ${number(after)} now.`,
  compare: ({ a, b, weights, keep }, { n, strategy: { link, tie } }) =>
    link === "quick-find"
      ? `The labels ${n(a)} and ${n(b)} differ. The ${tie} is kept, so every cell that holds ${n(keep === a ? b : a)} must become ${n(keep)}.`
      : `The roots ${n(a)} and ${n(b)} differ, so their trees must join. ${
          link === "naive"
            ? `Naive linking keeps the ${tie} root, ${n(keep)}.`
            : weights[0] === weights[1]
              ? `Both have ${link} ${number(weights[0])}, so the ${tie}, ${n(keep)}, stays a root.`
              : `${n(keep)} has the larger ${link} (${number(Math.max(...weights))} against ${number(Math.min(...weights))}), so it stays a root.`
        }`,
  link: ({ node, to, size, offset, reversed }, c) =>
    `${assignment(c, node, to)}${c.n(node)} now points at ${c.n(to)}. That one change makes a set of ${count(size, "node")}.${offsetOfLink(offset, reversed, c)}`,
  rank: ({ node, from, to }, { n }) =>
    `The ranks were equal, so the tree may be a level taller: the rank of ${n(node)} grows from ${from} to ${to}.`,
  together: ({ a, b, root }, c) =>
    `${c.n(a)} and ${c.n(b)} have the same root, ${c.n(root)}, so ${
      c.opening.kind === "ask" && c.opening.operation === "same"
        ? `yes, they are in one set`
        : "there is nothing to link"
    }.`,
  apart: ({ a, b, roots }, c) =>
    `${c.n(a)} and ${c.n(b)} have different roots, ${c.n(roots[0])} and ${c.n(roots[1])}, so no, they are not in one set.`,
  ask: (step, c) => {
    const { operation, a, b } = step;
    const { n } = c;
    return (
      call(c, step) +
      {
        union: `Join the sets of ${n(a)} and ${n(b)}. First find both roots.`,
        find: `Which set is ${n(a)} in? A set is known by its root, so find that.`,
        same: `Are ${n(a)} and ${n(b)} in one set? Only if they have the same root.`,
      }[operation]
    );
  },
};
