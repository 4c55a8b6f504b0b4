import { load } from "../../dist/rootward.mjs";

export function seeded(seed) {
  let state = seed * 7919 + 1;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join("\n");

/** One case in a judge's plain format. */
export async function judgeInput(format, seed) {
  const random = seeded(seed);
  const [n, m, side] = [8 + random(12), 10 + random(25), 3 + random(3)];
  const pair = (first = 1) => `${first + random(n)} ${first + random(n)}`;
  const edge = (spell) => {
    const [along, across] = [1 + random(side + 2), 1 + random(side + 3)];
    return random(2) ? spell(along, across, 1, 0) : spell(across, along, 0, 1);
  };
  const span = () => [1 + random(n), 1 + random(n)].sort((a, b) => a - b).join(" ");
  if (format === "infinite-go") {
    const run = await load("", { format });
    while (run.length < 2 * m) {
      try {
        run.play(`${1 + random(4)} ${1 + random(4)}`);
      } catch {
        if (!random(200)) break;
      }
    }
    const moves = run.inspector.listedMoves(1, run.length).map(({ text }) => text);
    return `1\n${moves.length}\n${moves.join("\n")}`;
  }
  const joined = rows(n, () => pair(0)).split("\n");
  const isJoined = (a, b) => Number(a === b || joined.includes(`${a} ${b}`) || joined.includes(`${b} ${a}`));
  return {
    grid: () =>
      `${side + 3} ${m}\n${rows(m, () => edge((row, column, down) => `${row} ${column} ${down ? "D" : "R"}`))}`,
    "grid-endpoints": () =>
      `${side + 3} ${m}\n${rows(m, () => edge((row, column, down, right) => `${row + down} ${column + right} ${row} ${column}`))}`,
    script: () =>
      rows(m, () => [`union ${pair()}`, `union ${pair()}`, `same ${pair()}`, `find ${1 + random(n)}`][random(4)]),
    pairs: () => `${n}\n${rows(m, () => pair(0))}`,
    "library-checker": () => `${n} ${m}\n${rows(m, () => `${random(2)} ${pair(0)}`)}`,
    luogu: () => `${n} ${m}\n${rows(m, () => `${1 + random(2)} ${pair()}`)}`,
    graph: () => `${n} ${m}\n${rows(m, () => pair())}`,
    relatives: () => `${n} 9 ${m}\n${rows(9 + m, () => pair())}`,
    matrix: () => `${n}\n${rows(n, (a) => rows(n, (b) => isJoined(a, b)).replaceAll("\n", " "))}`,
    edges: () => `${n} ${m}\n${rows(m, () => `${pair()} ${random(9)}`)}`,
    "food-chain": () => `${n} ${m}\n${rows(m, () => `${1 + random(2)} ${1 + random(n + 1)} ${1 + random(n)}`)}`,
    galaxy: () => `${m}\n${rows(m, () => `${"MC"[random(2)]} ${pair()}`)}`,
    parity: () => `${n}\n${m}\n${rows(m, () => `${span()} ${random(9) ? "even" : "odd"}`)}`,
    islands: () =>
      `${side} ${side + 1}\n${rows(side, () => rows(side + 1, () => Math.min(1, random(3))).replaceAll("\n", ""))}`,
    percolation: () => `${side}\n${rows(m, () => `${1 + random(side)} ${1 + random(side)}`)}`,
  }[format]();
}

/** The programs of these formats number their nodes from 1, and leave the first cell unused. */
export const FROM_ONE = ["luogu", "graph", "relatives", "edges", "food-chain", "galaxy"];
