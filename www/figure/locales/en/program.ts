// What is said of a user's own program. `at` is a line's number, and the other texts come marked up.

import { count, number } from "../../support/grammar.js";

const listed = (names: string[], more: number): string =>
  more ? `${names.join(", ")} and ${number(more)} more` : names.join(", ").replace(/, ([^,]*)$/, " and $1");

export const program = {
  title: "Your program",
  forest: "Your forest",
  onBoard: "Your pointers on the board",
  drawnFrom: (name: string, at: number) => `drawn from ${name}, line ${at}`,
  forestMenu: "Which forest to draw",
  reference: "Rootward's run",
  referenceAt: (move: number, last: number) => `after move ${number(move)} of ${number(last)}`,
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
  noForestHint: "It looks for an array or a map in which values are used as keys, and needs to see at least one union.",
  missingModule: (name: string) => `The program needs the module ${name}, which is not installed here.`,
  refused: (at: number | undefined) => `*The program could not start${at ? `: see line ${at}` : ""}.*`,
  crashed: (at: number | undefined) => `*The program crashed${at ? ` on line ${at}` : ""}.*`,
  timedOut: (at: number | undefined) => `*The program ran out of time${at ? `, and was stopped on line ${at}` : ""}.*`,
  stopped: (at: number | undefined) => `You stopped the program${at ? ` on line ${at}` : ""}.`,
  "output-limit": () =>
    "Rootward stopped the program, because it keeps at most 16 MiB of output. That limit is Rootward's.",
  "stack-limit": () =>
    "The calls went deeper than Rootward can follow. That limit is Rootward's, and a judge may allow more.",
  lacksReads: "This run is long, so its later moves show only their writes.",
  isCut: "Rootward could not record all of this run, so only its first part is shown.",
  intro: (name: string) => `This is ${name} once your program has set it up.`,
  call: (text: string) => `The program calls ${text}.`,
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
  noFault: "No write splits a set or makes a cycle.",
};
