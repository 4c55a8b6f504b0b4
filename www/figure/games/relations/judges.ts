import { cases, type Judge, reading, repeating } from "../../listings/judge.js";

export const judges = {
  "food-chain": {
    main: () => [
      ...reading("n", "m"),
      "reset(n + 1)",
      "int lies = 0",
      ...repeating("m", [...reading("kind", "a", "b"), "if not holds(a, b, kind - 1): lies += 1"]),
      "print(lies)",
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
} satisfies Record<string, Judge>;
