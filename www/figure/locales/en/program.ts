// What is said of a user's own program. `at` is a line's number, and the other texts come marked up.

import type { Reason } from "../../engine/types.js";
import { count, number } from "../../support/grammar.js";

const listed = (names: string[], more: number): string =>
  more ? `${names.join(", ")} and ${number(more)} more` : names.join(", ").replace(/, ([^,]*)$/, " and $1");

/** `a`, `b` and `c` are a note's nodes, and `x` to `w` its values. `cell` is that of `a`, and `other` that of `b`. */
export type NoteParts = { at: number; move: number } & Record<
  "cell" | "other" | "a" | "b" | "c" | "x" | "y" | "z" | "w",
  string
>;

const notes: Record<Reason, (parts: NoteParts) => string> = {
  "changed-off-root": ({ at, cell, other, a, b, x, y }) =>
    `*Line ${at} changes ${cell}, but ${a} is not a root.* Its root is ${b}, and ${other} stays ${x}${y && `, where the two sets come to ${y}`}.`,
  "read-off-root": ({ at, cell, other, a, b, x, y }) =>
    `*Line ${at} reads ${cell}, but ${a} is not a root.* It gets ${x}. The root is ${b}, and ${other} is ${y}.`,
  returned: ({ at, a, b, x }) => `*Line ${at} returns ${a} from ${x}, but ${a} is not a root.* Its root is ${b}.`,
  "parent-as-name": ({ at, cell, b, c }) =>
    `*Line ${at} takes ${cell} for a root, but ${b} is only a parent.* A find would go on to ${c}.`,
  "parents-counted": ({ at, cell, b, c }) =>
    `*Line ${at} takes every parent for a root.* But ${cell} is ${b}, and a find would go on to ${c}.`,
  "partial-offset": ({ at, cell, b, c, x }) =>
    `*Line ${at} reads ${cell} with no find before it.* That ${x} is measured from ${b}, and the root is ${c}.`,
  "wrong-total": ({ at, cell, x, y, z, w }) =>
    `*Line ${at} leaves ${cell} at ${x}.* The two sets had ${z} and ${w}, so their root should have ${y}.`,
  undone: ({ at, cell, b, x, y, z }) =>
    `*Line ${at} leaves ${cell} at ${x}.* The tree of ${b} has left with ${z}, so it should be ${y}.`,
  doubled: ({ at, cell, x, y }) =>
    `*Line ${at} adds ${cell} to itself.* It goes from ${y} to ${x}, though its set has not grown.`,
  "moved-offset": ({ at, cell, a, b, x, y }) =>
    `*Line ${at} leaves ${cell} wrong.* The way from ${a} up to ${b} came to ${y} before this find, and now comes to ${x}.`,
  "not-set-up": ({ at, cell, y, z }) =>
    `*Line ${at} does not set up ${cell}.* Line ${z} reads it, and ${y ? `gets ${y}` : "there is no such cell"}.`,
  joined: ({ at, move, a, b }) =>
    `*Line ${at} joins ${a} and ${b}.* The right run has them apart after move ${move}, so look at how your program came here.`,
  apart: ({ move, a, b }) => `*After move ${move}, ${a} and ${b} are apart.* The right run has them in one set.`,
  count: ({ at, move, cell, x, y }) =>
    `*${at ? `Line ${at} leaves ${cell} at ${x}` : `${cell} is ${x}`} after move ${move}.* On the right board, that group's count is ${y}.`,
  offset: ({ at, move, cell, a, b, x, y }) =>
    `*Line ${at} leaves ${cell} at ${x}.* To agree with move ${move}, the offset from ${a} up to ${b} must be ${y}.`,
};

export const program = {
  title: "Your program",
  forest: "Your forest",
  onBoard: "The right board",
  ownPointers: "your pointers",
  drawnFrom: (name: string, at: number) => `drawn from ${name}, line ${at}`,
  forestMenu: "Which forest to draw",
  reference: "The right run",
  referenceAt: (move: number) => `after move ${number(move)}`,
  sameUnions: "after as many unions",
  rightRow: "right",
  rows: "Rows",
  pickCell: "Pick a cell, to go to the line that last changed it.",
  changedAt: (cell: string, at: number | undefined) => `${cell}: ${at ? `line ${at}` : "as set up"}`,
  likely: (name: string, why: string) => `It does just what a classic mistake does: ${name}. ${why}`,
  notes,
  unblamed: " The evidence singles out no line.",
  callouts: {
    notRoot: "not a root",
    shouldBe: (value: string) => `should be ${value}`,
    said: {
      "not-set-up": "not set up",
      joined: "should be apart",
      apart: "should be joined",
    },
  },
  leftBehind: "left behind",
  input: "Input",
  expected: "Expected",
  returned: "Returned",
  printed: "Printed",
  nothing: "nothing",
  line: (at: number) => `Line ${at}`,
  nextFinding: "Next finding",
  findings: {
    "splits-set": (at: number) => `Line ${at} splits a set`,
    "pointer-cycle": (at: number) => `Line ${at} makes a cycle`,
    "tall-trees": (at: number) => `Line ${at} climbs tall trees`,
    "not-a-root": (at: number) => `Line ${at} misses the root`,
    "wrong-value": (at: number) => `Line ${at} leaves a wrong value`,
    "not-set-up": (at: number) => `Line ${at} leaves a cell out`,
  },
  /** In a run that has not gone wrong, the line may do just what was meant. */
  remarks: {
    "splits-set": (at: number) => `Line ${at} moves a node out of its set`,
    "pointer-cycle": (at: number) => `Line ${at} makes the pointers go round`,
  },
  height: (hops: number) => `A tree here is ${count(hops, "hop")} high. `,
  tallTrees: "Compress the paths, or link by size or by rank.",
  notRun: "This program has not been run.",
  forestToCome: "Its forest is drawn here once it has been run.",
  noForest: "Rootward found no forest in this run.",
  untraced: "Rootward could not trace this program, which is no fault of the program. Only its answer is shown.",
  noForestHint: "It looks for an array or a map in which values are used as keys.",
  missingModule: (name: string) => `The program needs the module ${name}, which is not installed here.`,
  refused: (at: number | undefined) => `*The program could not start${at ? `: see line ${at}` : ""}.*`,
  crashed: (at: number | undefined) => `*The program crashed${at ? ` on line ${at}` : ""}.*`,
  timedOut: (at: number | undefined) => `*The program ran out of time${at ? `, and was stopped on line ${at}` : ""}.*`,
  stopped: (at: number | undefined) => `You stopped the program${at ? ` on line ${at}` : ""}.`,
  "output-limit": () =>
    "Rootward stopped the program, because it keeps at most 16 MiB of output. That limit is Rootward's.",
  "stack-limit": () =>
    "The calls went deeper than Rootward can follow. That limit is Rootward's, and a judge may allow more.",
  "memory-limit": () =>
    "The program needs more memory than it gets here. That limit is Rootward's, and a judge may allow more.",
  "compiler-limit": () =>
    "This page's compiler lacks something that the program uses. That limit is Rootward's, and a judge may have it.",
  lacksReads: "This run is long, so its later moves show only their writes.",
  isCut: "Rootward could not record all of this run, so only its first part is shown.",
  intro: (name: string) => `This is ${name} once your program has set it up.`,
  call: (text: string) => `The program calls ${text}.`,
  move: (text: string) => `The input's next move is ${text}.`,
  store: (at: number, cell: string, value: string, before: string) =>
    before ? `Line ${at} changes ${cell} from ${before} to ${value}.` : `Line ${at} sets ${cell} to ${value}.`,
  keep: (at: number, cell: string, value: string) => `Line ${at} writes to ${cell}, which stays ${value}.`,
  reach: (at: number) => `The program reaches line ${at}.`,
  hop: (at: number, node: string, to: string) => `Line ${at} climbs from ${node} to ${to}.`,
  root: (at: number, node: string) => `Line ${at} finds that ${node} is a root.`,
  lookup: (at: number, node: string, to: string) => `Line ${at} reads that ${node} points at ${to}.`,
  circle: (at: number, node: string, to: string) =>
    `Line ${at} goes from ${node} to ${to}. *This tree has a cycle, so there is no root to reach.*`,
  rewrite: (at: number, node: string, from: string, to: string) =>
    `Line ${at} points ${node} at ${to} in place of ${from}. It stays in its set.`,
  settle: (node: string, depth: number) => `The find is over, and ${node} is now ${count(depth, "hop")} from its root.`,
  link: (at: number, node: string, to: string) =>
    `Line ${at} links the root ${node} under ${to}, so two sets become one.`,
  again: "The same node is looked up again.",
  find: (node: string, root: string, hops: number, moved: number) =>
    hops
      ? `From ${node}, the program climbs ${count(hops, "hop")} to ${root}${moved ? `, and moves ${count(moved, "pointer")}` : ""}.`
      : `The program finds that ${node} is a root.`,
  make: (at: number, node: string) => `Line ${at} makes ${node} a set of its own.`,
  mark: (at: number, node: string, value: string) => `Line ${at} stores ${value} at ${node}, which stays a root.`,
  leave: (at: number, node: string, to: string) => `Line ${at} moves ${node} to the set of ${to}.`,
  detach: (at: number, node: string) => `Line ${at} makes ${node} a root again.`,
  turn: (at: number, node: string, to: string) => `Line ${at} points ${node} at ${to}, which is under it.`,
  unseen: (at: number, node: string) =>
    `By line ${at}, the cell of ${node} has changed in a way that was not recorded.`,
  split: (at: number, node: string, left: string[], more: number) =>
    `*Line ${at} splits a set.* It moves ${node}, which is not a root, and leaves ${listed(left, more)} behind.`,
  splitAdvice: (root: string) => `A union must move the root, which is ${root}.`,
  remade: (at: number, node: string, left: string[], more: number) =>
    `*Line ${at} splits a set.* It makes ${node} a root again, and leaves ${listed(left, more)} behind.`,
  remadeAdvice: "Only a new node should be made a root.",
  cycle: (at: number, node: string, to: string) =>
    `*Line ${at} makes a cycle.* It points ${node} at ${to}, which leads back to ${node}, so a find would never end.`,
  ownCycle: (at: number, node: string) =>
    `*Line ${at} makes a cycle.* It points ${node} at itself, which is not how this program marks a root.`,
  cycleAdvice: "Link one root under another, and only if they differ.",
  leaves: (at: number, node: string, left: string[], more: number) =>
    `Line ${at} moves ${node} out of its set, away from ${listed(left, more)}. If you did not mean that, another input will fail.`,
  goesRound: (at: number, node: string, to: string) =>
    `Line ${at} points ${node} at ${to}, which leads back to ${node}. If you did not mean that, a find from there will never end.`,
  right: "The answer is as expected.",
  wrong: "*The answer is not the expected one.*",
  differsOnlyIn: {
    order: "The answer has the expected items, in another order. Only the problem can say whether that matters.",
    case: "The answer differs from the expected one only in its capitals, which some judges refuse.",
  },
  noEvidence: "The evidence singles out no line, so step through the run to see what it does.",
  noFault: "No write splits a set or makes a cycle.",
};
