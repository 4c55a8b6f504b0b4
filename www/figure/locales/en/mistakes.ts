import type { Difference, Mistake, Verdict } from "../../engine/types.js";
import { number } from "../../support/grammar.js";

export interface Told {
  name: string;
  /** Why the changed line is wrong. */
  why: string;
  /** What that line has just done, to these nodes. If it is a test, `holds` is its result. */
  step(a: string, b: string, holds: boolean): string;
}

const about: Record<Mistake, Told> = {
  "link-element": {
    name: "linking the element, not its root",
    why: "Pointing a node elsewhere overwrites the pointer that it had. Only a root has no pointer to lose, which is why a union links roots.",
    step: (a, b, isRoot) =>
      isRoot
        ? `${a} itself is pointed at ${b}. It happens to be a root, so nothing is lost.`
        : `${a} itself is pointed at ${b}. That overwrites its pointer, and *the rest of its set is left behind.*`,
  },
  "compare-parents": {
    name: "comparing parents, not roots",
    why: "Two nodes of one tree can have different parents. Compression flattens only the paths that a find has just walked.",
    step: (a, b, holds) =>
      holds
        ? `${a} and ${b} have the same parent, so the program says that they are joined.`
        : `${a} and ${b} have different parents, so the program says that they are apart.`,
  },
  "link-before-check": {
    name: "joining before checking",
    why: "After a union the two roots are always equal, so every edge seems to close a cycle.",
    step: (a, b) => `Only now are the roots of ${a} and ${b} compared. They are equal, so the program sees a cycle.`,
  },
  "seen-before": {
    name: "taking “both ends were seen” for “connected”",
    why: "Two ends can both have edges and still lie in different pieces.",
    step: (a, b, holds) =>
      holds
        ? `${a} and ${b} have both been seen, so the program sees a cycle.`
        : `${a} and ${b} have not both been seen, so the program joins them.`,
  },
  "rank-on-loser": {
    name: "raising the rank of the root that went under",
    why: "Every root then keeps rank 0, so each union is a tie, and chains grow as if there were no ranks.",
    step: (a, b) => `The rank of ${a} is raised, where it is never read again. The root ${b} keeps its old one.`,
  },
  "reversed-weights": {
    name: "hanging the larger tree under the smaller",
    why: "With the comparison the wrong way round, each union pushes the larger tree a level down.",
    step: (a, b) => `${b} has the larger tree, but the comparison is the wrong way round, so ${a} stays a root.`,
  },
  "no-write-back": {
    name: "finding the root and not storing it",
    why: "Without the assignment no path is ever compressed, and each find walks the whole way again.",
    step: (a, b) => `The find returns ${b} and stores it nowhere, so ${a} is as far from the root as before.`,
  },
  "small-array": {
    name: "n cells for n² dots",
    why: "n is the side of the board, so the array has room for its first row only.",
    step: (a) => `The array has no cell for ${a}. *The program stops.*`,
  },
  "wrong-index": {
    name: "a row that is one dot short",
    why: "With n − 1 nodes for each row, the last dot of each row and the first of the next share one node.",
    step: (a, b) => `Each row is counted one dot short, so the dot ${a} is given the node ${b}.`,
  },
  "wrong-player": {
    name: "odd and even swapped",
    why: "Player 1 draws the odd moves, counting from 1.",
    step: (_a, _b, isFirst) =>
      `The move is ${isFirst ? "odd" : "even"}, but the program *names player ${isFirst ? 2 : 1}.*`,
  },
  "no-stop": {
    name: "playing on after the win",
    why: "The first cycle ends the game. A later one must not overwrite its move.",
    step: (a, b) => `The edge from ${a} to ${b} closes a cycle. The program notes this move, and *does not stop.*`,
  },
  "no-reset": {
    name: "keeping the last case's forest",
    why: "Each case needs fresh parents, or it starts with the sets that the case before it left.",
    step: () => "The parents are not reset.",
  },
  "suicide-first": {
    name: "checking for suicide before captures",
    why: "Enemy groups fall first and give their points back. Only then may the mover's own group be judged.",
    step: (a, b) =>
      `The group whose root is ${a} has a count of 0 and is checked first, so the one whose root is ${b} *is not captured.*`,
  },
  "reuse-node": {
    name: "reusing the node of a point that is played again",
    why: "A captured stone's node keeps its old pointer and count, so each stone needs a fresh one.",
    step: (a, b) => `This point has had a stone before, so the program takes its old node ${a}, whose parent is ${b}.`,
  },
  "count-at-node": {
    name: "giving a liberty back to the stone, not to its root",
    why: "Only the count at the root is ever read, so a liberty that is added elsewhere is lost.",
    step: (a, _b, isRoot) =>
      isRoot
        ? `The liberty goes to ${a} itself, which happens to be a root.`
        : `The liberty goes to ${a} itself, so *the count at its root does not rise.*`,
  },
  "stale-offset": {
    name: "adding the offset after moving the pointer",
    why: "Once the pointer has moved, the parent is the root, whose offset is 0. The old parent's must be added first.",
    step: (a, b) =>
      `${a} now points at ${b}. It adds that root's offset, which is 0, and *the offsets that it skips are lost.*`,
  },
  "negative-mod": {
    name: "taking % of a negative number",
    why: "In C, C++ and Java the remainder of a negative number is negative. Add the modulus first.",
    step: (a, b) =>
      `The offset of ${a} less that of ${b} is negative, and so is its remainder. That matches no claim, so the program *calls it a lie.*`,
  },
};

function outcome([right, wrong]: Verdict[], [answer, theirs]: string[]): string {
  if (wrong === "crash") return "it reads outside its array, and stops.";
  if (right === "cycle")
    return wrong === "cycle" ? "it names the wrong winner." : "it misses the cycle that this edge closes.";
  if (wrong === "cycle") return "it sees a cycle where there is none.";
  if (right === "lie" || wrong === "lie")
    return right === "lie" ? "it believes a lie." : "it calls a true claim a lie.";
  if (right === "reply") return `it answers “${theirs}”, where the answer is “${answer}”.`;
  return `its result so far is ${theirs}, and should be ${answer}.`;
}

/** What is wrong, as the end of a sentence. `n` names a node. */
function difference(found: Difference, move: number, n: (node: number) => string): string {
  switch (found.kind) {
    case "apart":
      return found.since < move
        ? `${n(found.a)} and ${n(found.b)} were joined ${found.since ? `at move ${number(found.since)}` : "from the start"}, and its array has pulled them apart.`
        : `this move joins ${n(found.a)} and ${n(found.b)}, but in its array they are apart.`;
    case "together":
      return `its array has ${n(found.a)} and ${n(found.b)} in one set, and nothing has joined them.`;
    case "outcome":
      return outcome(found.verdicts, found.answers);
    case "offset":
      return `the offset of ${n(found.node)} to its root is ${found.values[1]}, and should be ${found.values[0]}.`;
    case "carried":
      return `the count at the root ${n(found.node)} is ${found.values[1]}, and should be ${found.values[0]}.`;
    case "pointer":
      return `the parent of ${n(found.node)} is ${n(found.parents[1])}, and should be ${n(found.parents[0])}.`;
    case "plays-on":
      return "the game ends here, and it plays on.";
    case "cycle":
      return `its pointers go round in a cycle, ${[...found.nodes.slice(0, 8).map(n), ...(found.nodes.length > 8 ? ["…"] : []), n(found.nodes[0] as number)].join(" → ")}, so a find there never ends.`;
    case "out-of-range":
      return `the parent of ${n(found.node)} is ${found.value}, which is no node.`;
  }
}

export const mistakes = {
  about,
  difference,
  label: "Mistake",
  none: "No mistake",
  sides: ["Right", "With the mistake"],
  goesWrong: "With this mistake, the program goes wrong at ",
  place: (move: number): string => (move ? `move ${number(move)}` : "the start"),
  after: (move: number): string => (move ? `after move ${number(move)}` : "at the start"),
  otherCase: (right: string, theirs: string) =>
    `It prints “${theirs}” for “${right}”, though, and a judge may count that as wrong.`,
  zeroRoots: "A 0 is read as the mark of a root. If your roots point at themselves, the array was never filled in.",
  colon: ": ",
  unexposed: "This input does not expose the mistake.",
  printsWrongly: (got: string, expected: string) =>
    got
      ? `It prints “${got}” where the answer is “${expected}”.`
      : `It prints nothing where the answer is “${expected}”.`,
  sameAnswer: "Here its answer happens to be right.",
  hops: (wrong: number, right: number) =>
    `Its answer is right. It takes ${number(wrong)} hops in all, against ${number(right)}.`,
  showSmallest: "Show the smallest input that exposes it",
  over: (move: number) => `It ended at move ${number(move)}.`,
};
