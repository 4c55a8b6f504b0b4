// What each judge's program adds to its game's functions: its arrays, its helpers and its main, in the notation of `translate.ts`.

import type { Format } from "../engine/types.js";
import { indented } from "../listings/core.js";

export interface Judge {
  /** Each with a new node's value, in which `x` is the node. */
  arrays?: Record<string, string>;
  numbers?: string[];
  /** Other globals, in Python and in C++. */
  globals?: string[];
  /** Nodes are words, which `node_of` numbers in order of first mention. */
  hasNames?: boolean;
  /** The main does not know how many there will be, so each new name makes its own node. */
  isUnbounded?: boolean;
  helpers?: string[][];
  main(): string[];
}

const reading = (...names: string[]): string[] => names.map((name) => `int ${name} = next_int()`);
const repeating = (count: string, body: string[]): string[] => [`for i in range(${count}):`, ...indented(body)];
const replying = (test: string, yes: string, no: string): string[] => [
  `if ${test}: print("${yes}")`,
  `else: print("${no}")`,
];
/** Cases until the end of the file, or a header that begins with `last`. */
const cases = (last: number, body: string[]): string[] => [
  "while has_more():",
  ...indented([...reading("n"), `if n == ${last}: break`, ...body]),
];

const joining = [...reading("a", "b"), "if union(a, b): sets -= 1"];

const gridGame = (move: string[], answer: string[]): Judge => ({
  main: () =>
    cases(0, [
      ...reading("m"),
      "reset(n * n)",
      "int stride = n",
      "int winning = 0",
      ...repeating("m", [
        ...reading("row", "column"),
        "int a = (row - 1) * stride + column - 1",
        ...move,
        "if winning == 0 and closes_loop(a, b): winning = i + 1",
      ]),
      'if winning == 0: print("draw")',
      "else:",
      ...indented(answer),
    ]),
});

const operations = (first: number, yes: string, no: string): Judge => ({
  main: () => [
    ...reading("n", "m"),
    `reset(${first ? "n + 1" : "n"})`,
    ...repeating("m", [
      ...reading("code", "a", "b"),
      `if code == ${first}: union(a, b)`,
      `elif same(a, b): print("${yes}")`,
      `else: print("${no}")`,
    ]),
  ],
});

const go: Judge = {
  arrays: { count: "0", ring: "x", side: "0" },
  globals: [
    "row_of, column_of = [], []¦std::vector<int> row_of, column_of;",
    "board = {}¦typedef std::pair<long long, long long> Point;\nstd::map<Point, int> board;",
    "stones = [0, 0]¦int stones[2];",
    "STEPS = [(-1, 0), (0, -1), (0, 1), (1, 0)]¦const int STEPS[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};",
  ],
  helpers: [
    [
      "list stones_beside(n):",
      "  list found",
      "  for k in range(4):",
      "    long row = row_of[n] + STEPS[k][0]¦long row = 0LL + row_of[n] + STEPS[k][0]",
      "    long column = column_of[n] + STEPS[k][1]¦long column = 0LL + column_of[n] + STEPS[k][1]",
      "    if (row, column) in board:¦if board.count(Point(row, column)):",
      "      append(found, board[row, column])¦append(found, board[Point(row, column)])",
      "  return found",
    ],
    [
      "int empty_beside(n):",
      "  list taken = stones_beside(n)",
      "  return 4 - (row_of[n] == 1) - (column_of[n] == 1) - len(taken)",
    ],
    [
      "list members(root):",
      "  list group",
      "  int t = root",
      "  while len(group) == 0 or t != root:",
      "    append(group, t)",
      "    t = ring[t]",
      "  return group",
    ],
    ["int new_node(row, column):", "  append(row_of, row)", "  append(column_of, column)", "  return len(row_of) - 1"],
    [
      "void put(n, color):",
      "  board[row_of[n], column_of[n]] = n¦board[Point(row_of[n], column_of[n])] = n",
      "  side[n] = color",
      "  stones[color] += 1",
    ],
    [
      "void lift(t):",
      "  point = row_of[t], column_of[t]¦Point point(row_of[t], column_of[t])",
      "  if board.get(point) != t: return¦if !board.count(point) or board[point] != t: return",
      "  del board[point]¦board.erase(point)",
      "  stones[side[t]] -= 1",
    ],
  ],
  main: () => [
    ...reading("games"),
    "for game in range(games):",
    ...indented([
      ...reading("m"),
      "reset(m)",
      ...["row_of", "column_of", "board"].map((name) => `clear(${name})`),
      "stones[0] = stones[1] = 0",
      ...repeating("m", [...reading("row", "column"), "play(row, column, i % 2)"]),
      "print(stones[0], stones[1])",
    ]),
  ],
};

const cells = {
  arrays: { is_open: "0" },
  helpers: [
    [
      "list open_beside(a):",
      "  list found",
      "  int column = a % columns",
      "  if a >= columns and is_open[a - columns]: append(found, a - columns)",
      "  if column > 0 and is_open[a - 1]: append(found, a - 1)",
      "  if column + 1 < columns and is_open[a + 1]: append(found, a + 1)",
      "  if a + columns < rows * columns and is_open[a + columns]: append(found, a + columns)",
      "  return found",
    ],
  ],
};

/** A recording is no judge's input. */
export const JUDGES: Record<Exclude<Format, "recording">, Judge> = {
  grid: gridGame(["string way = next_word()", "int b = a + 1", 'if way == "D": b = a + stride'], ["print(winning)"]),
  "grid-endpoints": gridGame(
    [...reading("row2", "column2"), "int b = (row2 - 1) * stride + column2 - 1"],
    ["print(winning)", "print(2 - winning % 2)"],
  ),
  "infinite-go": go,
  // No judge takes SGF, so its program is the other one of its game.
  sgf: go,
  diagram: go,
  script: {
    hasNames: true,
    isUnbounded: true,
    main: () => [
      "while has_more():",
      "  string command = next_word()",
      "  int a = node_of(next_word())",
      '  if command == "find": print(names[find(a)])¦if command == "find": print(names[find(a)])¦if command == "find": print(names.get(find(a)))',
      '  elif command == "union": union(a, node_of(next_word()))',
      '  elif same(a, node_of(next_word())): print("yes")',
      '  else: print("no")',
    ],
  },
  pairs: {
    main: () => [
      ...reading("sets"),
      "reset(sets)",
      "while has_more():",
      ...indented(joining),
      'print(sets, "components")',
    ],
  },
  "library-checker": operations(0, "1", "0"),
  luogu: operations(1, "Y", "N"),
  graph: {
    main: () =>
      cases(0, [
        ...reading("m"),
        "reset(n + 1)",
        "int sets = n",
        ...repeating("m", joining),
        'print(sets, "components")',
      ]),
  },
  relatives: {
    main: () => [
      ...reading("n", "m", "queries"),
      "reset(n + 1)",
      ...repeating("m", [...reading("a", "b"), "union(a, b)"]),
      ...repeating("queries", [...reading("a", "b"), ...replying("same(a, b)", "Yes", "No")]),
    ],
  },
  matrix: {
    main: () => [
      ...reading("n"),
      "reset(n)",
      "int sets = n",
      "for a in range(n):",
      "  for b in range(n):",
      "    if next_int() == 1 and a < b and union(a, b): sets -= 1",
      'print(sets, "components")',
    ],
  },
  edges: {
    globals: [
      "¦struct Edge {\n    long long weight;\n    int a, b;\n    bool operator<(const Edge &other) const { return weight < other.weight; }\n};",
    ],
    main: () =>
      cases(0, [
        ...reading("m"),
        "reset(n + 1)",
        "edges = []¦std::vector<Edge> edges",
        ...repeating("m", [
          ...reading("a", "b"),
          "edge = next_int(), i, a, b¦Edge edge = {next_int(), a, b}",
          "append(edges, edge)",
        ]),
        "edges.sort()¦std::stable_sort(edges.begin(), edges.end())",
        "long total = 0",
        ...repeating("m", [
          "if take(edges[i][2], edges[i][3]): total += edges[i][0]¦if take(edges[i].a, edges[i].b): total += edges[i].weight",
        ]),
        "print(total)",
      ]),
  },
  "food-chain": {
    main: () => [
      ...reading("n", "m"),
      "reset(n + 1)",
      "int lies = 0",
      ...repeating("m", [...reading("kind", "a", "b"), "if not holds(a, b, kind - 1): lies += 1"]),
      "print(lies)",
    ],
  },
  galaxy: {
    arrays: { ahead: "0" },
    main: () => [
      ...reading("m"),
      "reset(30001)",
      ...repeating("m", [
        "string order = next_word()",
        ...reading("a", "b"),
        'if order == "M": queue_behind(a, b)',
        "else: print(between(a, b))",
      ]),
    ],
  },
  parity: {
    hasNames: true,
    main: () =>
      cases(-1, [
        ...reading("m"),
        "reset(2 * m)",
        "int held = 0",
        ...repeating("m", [
          "¦std::ostringstream left",
          "¦left << next_int() - 1",
          "int a = node_of(str(next_int() - 1))¦int a = node_of(left.str())",
          "int b = node_of(next_word())",
          'int v = next_word() == "odd"',
          "if held == i and holds(a, b, v): held += 1",
        ]),
        "print(held)",
      ]),
  },
  islands: {
    ...cells,
    numbers: ["rows", "columns"],
    main: () => [
      "rows = next_int()",
      "columns = next_int()",
      "reset(rows * columns)",
      'string land = ""',
      "while has_more(): land += next_word()",
      "int islands = 0",
      ...repeating("rows * columns", ["if land[i] == '1': islands += islands_gained(i)"]),
      "print(islands)",
    ],
  },
  percolation: {
    ...cells,
    numbers: ["rows", "columns", "top", "bottom"],
    main: () => [
      "rows = columns = next_int()",
      "top = rows * columns",
      "bottom = top + 1",
      "reset(top + 2)",
      "int moves = 0",
      "while has_more():",
      ...indented([
        ...reading("row", "column"),
        "moves += 1",
        "if gets_through((row - 1) * columns + column - 1):",
        "  print(moves)",
        "  return",
      ]),
      'print("does not percolate")',
    ],
  },
};
