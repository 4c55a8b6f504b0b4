import { type Judge, reading, repeating } from "../../listings/judge.js";

export const judges = {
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
} satisfies Record<string, Judge>;
