import type { Color } from "../../../build/wasm/rootward.js";
import { added, modulo } from "../sums.js";
import type { StepContext, StepSentences } from "../types.js";
import { count, number } from "./grammar.js";

const player = (color: Color): string => (color === "black" ? "Black" : "White");

/** What it means for `a`'s value less `b`'s to be `difference`. */
function meaning(a: number, b: number, difference: number, { n, format }: StepContext): string {
  if (format === "parity") return `the bits after ${n(a)} up to ${n(b)} have ${difference ? "odd" : "even"} parity`;
  if (difference === 0) return `${n(a)} and ${n(b)} are the same kind`;
  return difference === 1 ? `${n(a)} eats ${n(b)}` : `${n(b)} eats ${n(a)}`;
}

export const steps: StepSentences = {
  hop: ({ node, to, start, hops, sum }, c) => {
    const { n, strategy } = c;
    const tail = sum && node !== start ? ` Offsets so far: ${added(sum, c)}.` : sum ? ` Its offset is ${sum[2]}.` : "";
    if (strategy.compress === "halving" && hops % 2 === 0) {
      return `The find leaps along ${n(node)}'s new pointer to ${n(to)}, two hops at once. The node it skips keeps its pointer.${tail}`;
    }
    if (strategy.compress === "splitting") {
      return `The find moves on to ${n(to)}, which was ${n(node)}'s parent when it got there (hop ${hops}).${tail}`;
    }
    return node === start
      ? `To find the root of ${n(start)}, follow its pointer up to ${n(to)} (hop 1).${tail}`
      : `${n(node)} is not a root, so the find climbs on to ${n(to)} (hop ${number(hops)}).${tail}`;
  },
  root: ({ node, start, hops, offset }, { n }) =>
    hops
      ? `${n(node)} points to itself, so it is the root of ${n(start)}, found in ${count(hops, "hop")}.${
          offset === undefined ? "" : ` The offset of ${n(start)} to it is ${offset}.`
        }`
      : `${n(node)} points to itself, so it is its own root.`,
  rewrite: ({ node, from, to, sum }, c) =>
    (c.strategy.compress === "full"
      ? `On the way back, ${c.n(node)} lets go of ${c.n(from)} and points straight at the root, ${c.n(to)}.`
      : `In passing, ${c.n(node)} lets go of ${c.n(from)} and points at its grandparent, ${c.n(to)}.`) +
    (sum ? ` Its offset takes in the one it skips: ${added(sum, c)}.` : ""),
  settle: ({ node, root, before, after }, { n }) =>
    `The tree settles. From ${n(node)} to the root ${n(root)}: ${count(before, "hop")} before, ${number(after)} now.`,
  compare: ({ a, b, weights, keep }, { n, strategy: { link, tie } }) =>
    `The roots ${n(a)} and ${n(b)} differ, so their trees must join. ${
      link === "naive"
        ? `Naive linking always keeps the ${tie}: ${n(keep)}.`
        : weights[0] === weights[1]
          ? `Both have ${link} ${number(weights[0])}, and a tie keeps the ${tie}: ${n(keep)}.`
          : `${n(keep)} has the larger ${link} (${number(Math.max(...weights))} against ${number(Math.min(...weights))}), so it stays a root.`
    }`,
  link: ({ node, to, size, offset, reversed }, c) =>
    `${c.n(node)} now points at ${c.n(to)}. With that one write, ${number(size)} nodes are one set.${
      offset === undefined
        ? ""
        : ` The pointer wears ${offset}${reversed ? `: it runs the other way, so the offset is negated${modulo(c)}` : ""}.`
    }`,
  rank: ({ node, from, to }, { n }) =>
    `The ranks were equal, so the tree may be a level taller: the rank of ${n(node)} grows from ${from} to ${to}.`,
  together: ({ a, b, root }, { n, opening }) =>
    `${n(a)} and ${n(b)} already share the root ${n(root)}, so ${
      opening.kind === "ask" && opening.operation === "same" ? "they are in one set: yes" : "there is nothing to link"
    }.`,
  apart: ({ a, b, roots }, { n, format }) =>
    `${n(a)} has the root ${n(roots[0])} and ${n(b)} has ${n(roots[1])}, so they are in different ${
      format === "galaxy" ? "columns: -1" : "sets: no"
    }.`,

  edge: ({ a, b, player }, { n }) =>
    `Player ${player} draws the edge from ${n(a)} to ${n(b)}. Are its ends connected already?`,
  cycle: ({ a, b, root, player }, { n, loop, move }) =>
    `${n(a)} and ${n(b)} already share the root ${n(root)}, so this edge closes a cycle of ${count(loop, "edge")}. *Player ${player} wins on move ${number(move)}.*`,

  place: ({ node, point, color, count: free, setup }, { n }) =>
    `${player(color)} ${setup ? "sets up" : "plays"} ${n(node)} at (${point.join(", ")}), a fresh node. Its count starts at ${free}, one for each empty point beside it.`,
  pass: ({ color }) => `${player(color)} passes.`,
  count: ({ node, stone, point, from, to }, { n }) =>
    `(${point.join(", ")}) beside ${n(stone)} is ${to < from ? "taken" : "empty again"}, so the count at the root ${n(node)} ${
      to < from ? "falls" : "rises"
    } from ${from} to ${to}.`,
  pool: ({ node, from, to }, { n }) =>
    `The root ${n(node)} now speaks for both groups, so it adds their counts: ${from} + ${to - from} = ${to}.`,
  capture: ({ node, color, size, suicide }, { n }) =>
    `The count at the root ${n(node)} is 0, so its group has no liberty: *${count(size, `${color} stone`)} ${
      size === 1 ? "is" : "are"
    } ${suicide ? "lost by suicide" : "captured"}.*`,
  lift: ({ color, size, suicide }) =>
    `*${count(size, `${color} stone`)} ${size === 1 ? "leaves" : "leave"} the board${suicide ? " by suicide" : ""}.* Each freed point goes back to the stones beside it.`,
  survive: ({ node, stone, count: left, captured }, { n }) =>
    `${captured ? `*${count(captured, "stone")} captured.* ` : ""}The group of ${n(stone)} has a count of ${left} at its root ${n(node)}, so it stays.`,
  erase: ({ size }) =>
    `Set-up erases ${count(size, "stone")}. A set cannot be split, so what is left of each group is built anew.`,

  ask: ({ operation, a, b }, { n, format }) =>
    format === "galaxy"
      ? operation === "union"
        ? `Move the column of ${n(a)} behind the column of ${n(b)}. First find both roots.`
        : `How many ships stand between ${n(a)} and ${n(b)}? First find both roots.`
      : {
          union: `Join the sets of ${n(a)} and ${n(b)}. First find both roots.`,
          find: `Which set is ${n(a)} in? Its root names the set.`,
          same: `Are ${n(a)} and ${n(b)} in one set? Only if they have the same root.`,
        }[operation],

  weigh: ({ a, b }, { n, amount }) =>
    `The lightest edge left joins ${n(a)} and ${n(b)} and weighs ${amount}. Are they connected already?`,
  take: ({ a, b }, { n, amount, score }) =>
    `The edge from ${n(a)} to ${n(b)} closes no cycle, so it is taken. It adds ${amount}: *the total is ${score}.*`,
  skip: ({ a, b, root }, { n, loop }) =>
    `${n(a)} and ${n(b)} already share the root ${n(root)}, so this edge would close a cycle of ${count(loop, "edge")}. *It is skipped.*`,

  claim: ({ a, b, claimed }, c) =>
    `The claim is that ${meaning(a, b, claimed, c)}: an offset of ${claimed}. Find both roots to test it.`,
  stranger: ({ id }) => `There is no animal ${id}, so *the claim is a lie.*`,
  derive: ({ a, b, roots, offsets, claimed, gap }, c) =>
    `Nothing relates ${c.n(a)} and ${c.n(b)} yet, so the claim stands. From root ${c.n(roots[0])} to root ${c.n(roots[1])}, the offset is the claim, less the first node's offset, plus the second's: ${claimed} − ${offsets[0]} + ${offsets[1]} = ${gap}${modulo(c)}.`,
  agree: ({ a, b, root, offsets, claimed }, c) =>
    `Both paths lead to ${c.n(root)}, and ${offsets[0]} − ${offsets[1]} = ${claimed}${modulo(c)} says that ${meaning(a, b, claimed, c)}. *The claim holds.*`,
  contradiction: ({ a, b, root, offsets, claimed, implied }, c) =>
    `Both paths lead to ${c.n(root)}, and ${offsets[0]} − ${offsets[1]} = ${implied}${modulo(c)} says that ${meaning(a, b, implied, c)}. The claim was that ${meaning(a, b, claimed, c)}: *a contradiction.*`,
  queue: ({ a, b, length, ahead, gap }, { n }) =>
    `The root ${n(a)} will have ${length} + ${ahead[0]} ships ahead of it, and the root ${n(b)} has ${ahead[1]}. So ${n(a)} stands ${gap} behind ${n(b)}.`,
  ahead: ({ node, from, to }, { n }) =>
    `The root ${n(node)} is not at the head of its column, so it notes the ships ahead of it: ${to}, up from ${from}.`,
  distance: ({ a, b, root, offsets, between }, { n }) =>
    `${n(a)} and ${n(b)} have the offsets ${offsets[0]} and ${offsets[1]} to the root ${n(root)}, which leaves *${count(between, "ship")} between them.*`,
};
