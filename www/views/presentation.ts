import { html } from "lit-html";
import type { Format } from "../../build/wasm/rootward.js";
import type { Words } from "../locales/index.js";
import { EdgeList } from "./boards/edge-list.js";
import { FoodChainBoard } from "./boards/food-chain.js";
import { GalaxyBoard } from "./boards/galaxy.js";
import { GoBoard } from "./boards/go.js";
import { GraphBoard } from "./boards/graph.js";
import { GridBoard } from "./boards/grid.js";
import { ParityBoard } from "./boards/parity.js";
import type { Gestures, Picture } from "./picture.js";
import type { Scene } from "./scene.js";

export type Operation = "union" | "find" | "same";

/** All that the shared views know of a game. */
export interface Presentation {
  /** The board, and anything beside it. */
  boards: (new (
    gestures: Gestures,
  ) => Picture)[];
  /** The move's own function, headed by its signature, in the notation of `code.ts`. */
  listing(code: Words["code"], operation: Operation): string[];
  /** A move, as a hint for typing one. */
  sample: string;
  /** How a move that is made by clicking nodes begins. */
  commands?: Partial<Record<Operation, string>>;
  legend?(scene: Scene): unknown;
  /** Said after the last move. */
  result?(scene: Scene): string;
  /** What the timeline's marks are. */
  event?: keyof Words["nextEvent"];
  /** What a root holds for its set. */
  carries?: "count" | "ahead";
  hasOffsets?: true;
  /** A move has any number of finds, where others have one for each of two nodes. */
  hasManyFinds?: true;
}

const FINDS = ["r = find(a)|0", "s = find(b)|1"];

const key = (className: string, label: string, sign = ""): unknown =>
  html`<span><i class="key ${className}">${sign}</i>${label}</span>`;
const stones = ({ words, focus }: Scene): string => words.stones(...(focus.score as [string, string]));

const scored = (name: keyof Words["score"]): Pick<Presentation, "legend" | "result"> => ({
  legend: ({ words, focus }) => html`<span>${words.score[name]} <b>${focus.score[0]}</b></span>`,
  result: ({ words, run }) => words.result(run.answer),
});

const grid = (sample: string): Presentation => ({
  boards: [GridBoard],
  listing: (code) => ["draw(a, b):|edge", ...FINDS, `if r == s: ${code.wins}|cycle`, "else: link(r, s)|L"],
  sample,
  legend: ({ words }) => [
    key("player-1", words.player(1)),
    key("player-2", words.player(2)),
    key("pointer", words.parent, "→"),
  ],
  result: ({ words, loop }) => (loop ? "" : words.draw),
  event: "win",
});

const go = (sample: string): Presentation => ({
  boards: [GoBoard],
  listing: (code) => [
    "play(p):|pass erase",
    `n = ${code.newStone}|place`,
    `count[n] = ${code.emptyBeside}|place`,
    `for t in ${code.stonesBeside}:`,
    "  r = find(t); count[r]--|count-",
    `  if ${code.friend}, r != find(n):|together`,
    `    link; ${code.addCounts}|L pool`,
    `for ${code.enemyAtZero}:|capture`,
    `  ${code.lift}; ${code.giveBack}|lift count+`,
    `if count[find(n)] == 0: ${code.lift}|survive suicide`,
  ],
  sample,
  legend: stones,
  result: (scene) => scene.words.result(stones(scene)),
  event: "capture",
  carries: "count",
  hasManyFinds: true,
});

const sets = (sample: string, commands: Presentation["commands"]): Presentation => ({
  boards: [GraphBoard],
  listing: (_, operation) => {
    if (operation === "same") return ["same(a, b):|ask", ...FINDS, "return r == s|together apart"];
    const union = ["union(a, b):|ask", ...FINDS, "if r != s: link(r, s)|L together"];
    // A find lights none of it, but the listing keeps its height.
    return operation === "find" ? union.map((line) => line.replace(/\|.*/, "")) : union;
  },
  sample,
  commands,
});

const claims = (board: Presentation["boards"][number], sample: string, score: keyof Words["score"]): Presentation => ({
  boards: [board],
  listing: (code) => [
    "claim(a, b, v):|claim stranger",
    ...FINDS,
    "if r != s:",
    "  link(r, s, v - d[a] + d[b])|L derive",
    `elif d[a] - d[b] != v: ${code.lie}|contradiction`,
    `else: ${code.holds}|agree`,
  ],
  sample,
  ...scored(score),
  event: "lie",
  hasOffsets: true,
});

export const PRESENTATIONS: Record<Format, Presentation> = {
  grid: grid("2 2 D"),
  "grid-endpoints": grid("2 2 2 3"),
  "infinite-go": go("3 4"),
  sgf: go("B[pd]"),
  script: sets("find 1", { union: "union", find: "find", same: "same" }),
  pairs: sets("0 1", { union: "" }),
  "library-checker": sets("0 0 1", { union: "0", same: "1" }),
  luogu: sets("1 1 2", { union: "1", same: "2" }),
  edges: {
    boards: [GraphBoard, EdgeList],
    listing: (code) => [
      "consider(a, b, w):|weigh",
      ...FINDS,
      `if r == s: ${code.skip}|skip`,
      "else: link(r, s); total += w|L take",
    ],
    sample: "1 2 9",
    ...scored("weight"),
    event: "cycle",
  },
  "food-chain": claims(FoodChainBoard, "2 1 2", "lies"),
  parity: claims(ParityBoard, "1 2 odd", "truths"),
  galaxy: {
    boards: [GalaxyBoard],
    listing: (_, operation) =>
      operation === "union"
        ? [
            "move(a, b):|ask",
            ...FINDS,
            "g = size[s] + ahead[r] - ahead[s]|queue",
            "if r != s: link(r, s, g)|L together ahead",
          ]
        : ["between(a, b):|ask", ...FINDS, "if r != s: return -1|apart", "return abs(d[a] - d[b]) - 1|distance"],
    sample: "M 1 2",
    carries: "ahead",
    hasOffsets: true,
  },
};
