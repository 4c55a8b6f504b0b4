import type { Examples } from "../games/example.js";
import splitsSet from "./splits-set.json";

export const recordingExamples = {
  "my-program": {
    format: "recording",
    input: JSON.stringify(splitsSet),
    title: { en: "A Python solution that splits a set", zh: "一份拆开了集合的 Python 题解" },
  },
} satisfies Examples;
