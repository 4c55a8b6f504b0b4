import { indented } from "../../listings/core.js";
import { cases, type Judge, reading, repeating } from "../../listings/judge.js";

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

export const judges = {
  grid: gridGame(["string way = next_word()", "int b = a + 1", 'if way == "D": b = a + stride'], ["print(winning)"]),
  "grid-endpoints": gridGame(
    [...reading("row2", "column2"), "int b = (row2 - 1) * stride + column2 - 1"],
    ["print(winning)", "print(2 - winning % 2)"],
  ),
} satisfies Record<string, Judge>;
