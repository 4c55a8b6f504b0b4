import { indented } from "../../listings/core.js";
import { type Judge, reading, repeating } from "../../listings/judge.js";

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

export const judges = {
  "infinite-go": go,
  // No judge takes SGF, so its program is the other one of its game.
  sgf: go,
  diagram: go,
} satisfies Record<string, Judge>;
