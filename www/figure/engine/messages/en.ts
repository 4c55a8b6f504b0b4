import { count, number } from "../../support/grammar.js";
import { type Countable, type Messages, sentenceFor } from "../problems.js";
import type { Field, Foreign, Limit } from "../types.js";

const fields: Record<Field, string> = {
  side: "the length of the board's side",
  nodes: "the number of nodes",
  length: "the length of the sequence",
  moves: "the number of moves",
  cases: "the number of cases",
  row: "a row number",
  column: "a column number",
  direction: "D (down) or R (right)",
  command: "union, find or same",
  name: "a node's name",
  span: "a rising span such as 1..16 or A..H",
  node: "a node's number",
  operation: "an operation code",
  weight: "a weight such as 7 or -0.25 (at most 19 digits, and 18 decimals)",
  order: "M (move) or C (count)",
  ship: "a ship's number",
  position: "a position",
  parity: "even or odd",
  point: "a point of two letters, such as pd",
  "board-size": "a board size from 1 to 52",
  bit: "0 or 1",
  parent: "a node's parent",
  queries: "the number of queries",
  symbol: "a point such as X, O, a dot or a digit",
};

const limits: Record<Limit, (maximum: string) => string> = {
  bytes: () => "The input is over the limit of 128 MiB.",
  nodes: (maximum) => `This is over the limit of ${maximum} nodes.`,
  moves: (maximum) => `This is over the limit of ${maximum} moves a case.`,
  coordinate: (maximum) => `This number is over the limit of ${maximum}.`,
  hops: (maximum) =>
    `The finds pass the limit of ${maximum} hops here, because they climb the same long chain again and again. With compress=full or link=rank the run would finish.`,
  reads: (maximum) =>
    `Quick-find passes the limit of ${maximum} reads here, because each union scans the whole array. With link=rank the run would finish.`,
  "set-up": (maximum) => `This game passes the limit of ${maximum} points set up or rebuilt.`,
  "file-set-up": (maximum) =>
    `The games of this file pass the limit of ${maximum} points set up or rebuilt. Choose one game to play.`,
  cases: (maximum) => `This is over the limit of ${maximum} cases.`,
  memory: () => "There is not enough memory left for this input. Close another large one first.",
  writes: (maximum) => `The run passes the limit of ${maximum} writes here.`,
};

const foreign: Record<Foreign, string> = {
  program:
    "This looks like a program's source code. Paste the input that the program reads, or its calls of union and find. To find its bug, use “Find my bug” in the playground, or “rootward check”.",
  list: "This is one list of numbers, and fits no format. If it is a parent array, put “parent =” before it.",
  "array-table":
    "This looks like a parent array as a book prints it. Leave out the row of indices, and write “parent =” before the entries.",
  operations:
    "These rows begin with a letter, which looks like an operation that Rootward does not know. Write union, find or same. If the letters are vertices, name the format.",
  drawing: "This looks like Graphviz or Mermaid. Leave only the edges, one on each line, as in “a b”.",
  "adjacency-list":
    "This looks like an adjacency list, in which row i lists the neighbours of vertex i. Rootward reads each row as one edge, so write the list as edges.",
  page: "This looks like a web page or a post, and not like one input. “rootward convert PAGE -o OUT” turns its figures into pictures.",
  dimacs:
    "This looks like a DIMACS file. Without the letter on each line, and with only the two counts in its header, it reads as edges.",
};

const tallies: Record<Countable, (actual: number) => string> = {
  cycle: (actual) => `this run has ${actual ? count(actual, "cycle") : "no cycle"}`,
  capture: (actual) => `this run has ${actual ? count(actual, "capture") : "no capture"}`,
  compression: (actual) =>
    `${actual ? count(actual, "find") : "no find"} in this run ${actual > 1 ? "move" : "moves"} a pointer`,
  "longest-find": () => "no find in this run follows a pointer",
  move: (actual) => `this run has ${count(actual, "move")}`,
  step: (actual) => `that move has ${count(actual, "step")}`,
};

const amountOf = (amount: number, field: Field): string =>
  field === "queries" ? count(amount, "query", "queries") : count(amount, field === "cases" ? "case" : "move");

export const messages: Messages = {
  empty: () => "The input is empty.",
  "not-unicode": () => "This file is not in UTF-8 or UTF-16, and its charset is in doubt. Save it as UTF-8.",
  "unknown-format": ({ found }) =>
    `No format fits this input, which begins “${found}”. Check the counts in its header, or name the format.`,
  ambiguous: ({ formats }) =>
    formats.length > 1
      ? `This input fits more than one format: ${formats.join(", ")}. Choose one.`
      : `This input fits only ${formats}, and that may be by chance. Choose it, or name the format you meant to see its error.`,
  expected: ({ expected, found }) => `Expected ${fields[expected]}, but found “${found}”.`,
  "out-of-range": ({ expected, found, low, high }) =>
    `Expected ${fields[expected]} from ${low} to ${high}, but found ${found}.${
      found === "0" && low === 1
        ? " Numbering starts at 1 here, not 0."
        : low === 0 && found === `${high + 1}`
          ? " Numbering starts at 0 here, not 1."
          : ""
    }`,
  "cut-short": ({ expected }) => `Expected ${fields[expected]}, but the line ends here.`,
  extra: ({ found }) => `Expected the end of the line, but found “${found}”.`,
  "too-many": ({ expected, declared }) => `The header says ${amountOf(declared, expected)}, but more follows here.`,
  limit: ({ limit, maximum }) => limits[limit](number(maximum)),
  "no-such-case": ({ cases }) => `There is no such case: the input has ${count(cases, "case")}.`,
  "off-board": ({ point, size }) => `This reaches (${point.join(", ")}), which is off the ${size.join(" × ")} board.`,
  "not-neighbours": ({ from, to }) =>
    `(${from.join(", ")}) and (${to.join(", ")}) are not neighbours. An edge goes one step across or down.`,
  occupied: ({ point }) => `There is already a stone at (${point.join(", ")}).`,
  "game-over": () => "The game is over. Go back a move to play on from there.",
  "out-of-order": () => "Edges are taken by weight, so the next one cannot be lighter than the last.",
  "no-game": () => "Expected an SGF game, which begins with “(;”, but found none.",
  "no-diagram": () => "Expected a Go diagram, whose lines start with “$$”, but found none.",
  "repeated-number": ({ number: move }) => `Move ${move} is in this diagram twice.`,
  "diagram-full": () => "A diagram has room for ten moves, and for one stone on each point.",
  "not-go": ({ found }) => `This record is of another game, GM[${found}]. Go is GM[1].`,
  "unclosed-quote": () => "This quote is never closed.",
  unopened: ({ found }) => `This “${found}” closes no bracket.`,
  foreign: ({ kind }) => foreign[kind],
  "rows-of": ({ width }) =>
    `This looks like rows of ${width} numbers, which fit no format that was tried. An edge is two vertices, and perhaps a weight.`,
  "unknown-name": ({ found }) =>
    `No format has a value called “${found}”. A graph has its size n and one list of edges, and may ask about a source and a destination.`,
  "second-list": () => "Here is a second list. To make it another case, put its number of vertices before each list.",
  ragged: ({ expected, actual }) => `This row has ${count(actual, "cell")}, but the others have ${number(expected)}.`,
  "wrong-size": ({ expected, actual }) => `Expected ${expected.join(" × ")} cells, but found ${actual.join(" × ")}.`,
  "too-many-names": ({ declared, found }) =>
    `The header says ${count(declared, "vertex", "vertices")}, but “${found}” is one more.`,
  "parent-cycle": ({ nodes, length }) =>
    `These parents form a cycle, so they are no forest: ${[...nodes, ...(length > nodes.length ? ["…"] : []), nodes[0]].join(" → ")}.`,
  unwritable: () => "This format has no place for that move here. Queries, for one, come after all the edges.",
  "already-there": () => "The input has this already.",
  "unclosed-value": () => "This bracket is never closed. The file may have been cut short.",
  "too-few": ({ expected, declared, actual }) =>
    `The header says ${amountOf(declared, expected)}, but the input has ${number(actual)}.`,
  "repeated-edge": ({ first, second }) =>
    `Line ${second} draws the edge of line ${first} again. That counts as a cycle and ends the game.`,
  "pass-off-board": ({ found }) => `“${found}” is just off the board, so it is read as a pass.`,
  "guessed-charset": ({ charset }) =>
    `The file is not valid UTF-8 and names no other known charset. It was read as ${charset}.`,
  disconnected: ({ parts }) =>
    `The graph is in ${number(parts)} parts, so it has no spanning tree. The weight is that of a spanning forest, where a judge may expect orz or -1.`,
  "odd-name": ({ found }) =>
    `“${found}” is read as a name, though every other node is a number. Is a letter in it meant to be a digit?`,
  "twin-names": ({ names: [first, second] }) =>
    `“${first}” and “${second}” are read as two nodes. If they are one, write it the same way each time.`,
  "mistake-elsewhere": ({ mistake }) =>
    `The mistake “${mistake}” belongs to another game, and cannot be made in this one.`,
  "outside-array": ({ index, length }) =>
    `The mistaken program stops, at index ${number(index)} of an array of ${count(length, "cell")}.`,
  "unclosed-game": () => "This game has no closing “)”. The file may have been cut short.",
  "not-read": ({ found }) => `“${found}” is not read, because a property needs both a name and a value in brackets.`,
  "doubtful-title": ({ found }) =>
    `“${found}” is read as a title, and left out. If it is an edge, put the rows in brackets and the names in quotes.`,
  "doubtful-header": ({ found }) =>
    `“${found}” is read as an edge. If it is the header of a table, call its columns “from” and “to”.`,
  "doubtful-comma": ({ found, read }) =>
    `“${found}” is read as ${read}. If that is wrong, write the weights with a decimal point, commas between the fields, and nothing between thousands.`,
  "unread-column": ({ found }) =>
    `The column “${found}” holds numbers, but is not read. If they are the weights, call it “weight”.`,
  "doubtful-index": ({ first }) =>
    first
      ? "This array is read as starting at index 1, because from index 0 its parents would form a cycle."
      : "This array is read as starting at index 0, but it could start at 1. If it does, put a 0 before its first entry.",
  "doubtful-length": ({ length }) =>
    `This line is read as more of the parent array, which then has ${number(length)} entries. If it is another array, leave it out.`,
  "unread-array": ({ found }) => `“${found}” is not read. Sizes and ranks are worked out from the parents.`,
  "unread-example": ({ reason }) => `This example is left out. ${sentenceFor(messages, reason)}`,
  "damaged-recording": () => "This recording is damaged or cut short. Make it again.",
  "recording-version": ({ version }) =>
    `This recording is of version ${version}, which this release of Rootward cannot read.`,
  "bad-option": ({ name, found, allowed }) =>
    `“${name}” cannot be “${found}”. It takes ${
      typeof allowed === "number" ? `a whole number, ${allowed} or more` : allowed.join(", ")
    }.`,
  "no-wasm": () =>
    "WebAssembly is blocked or missing here. If the page has a content security policy, its script-src needs 'wasm-unsafe-eval'.",
  "old-browser": () => "This figure needs a newer browser: Chrome 109, Firefox 115, Safari 16.4 or later.",
  "too-many-steps": ({ most, pace, move }) =>
    `An animation may have ${most} ${pace}s, and this one passes that in move ${number(move)}. End its range before that move, or use a larger pace.`,
  "no-such-place": ({ found, kind, actual }) => `There is no place “${found}”: ${tallies[kind](actual)}.`,
  "outside-range": ({ found, move }) =>
    `The place “${found}” is in move ${number(move)}, outside the range that “from” and “to” give.`,
  "no-such-node": ({ found }) => `There is no node “${found}” to mark. Name a node by its label in the picture.`,
  freed: () => "This run has been freed.",
  "no-source": ({ found, reason }) => `Could not fetch “${found}” (${reason}). The src attribute needs a web server.`,
  failed: ({ reason }) => `The input could not be opened (${reason}).`,
};
