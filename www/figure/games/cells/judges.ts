import { indented } from "../../listings/core.js";
import { type Judge, reading, repeating } from "../../listings/judge.js";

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

export const judges = {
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
} satisfies Record<string, Judge>;
