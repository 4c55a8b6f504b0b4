import { indented } from "../../listings/core.js";
import { cases, type Judge, reading, repeating, replying } from "../../listings/judge.js";

const joining = [...reading("a", "b"), "if union(a, b): sets -= 1"];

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

export const judges = {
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
} satisfies Record<string, Judge>;
