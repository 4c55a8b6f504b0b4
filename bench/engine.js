import { readFileSync } from "node:fs";
import GoBoard from "@sabaki/go-board";
import { judgeInputs, maze, pastedInputs, seeded, spacedStones } from "./inputs.js";
import { compared, figure, percentile, race, row } from "./measure.js";
import { plainGrid } from "./plain-grid.js";

const BUILT = new URL("../dist/rootward.mjs", import.meta.url).href;
/** @type {typeof import("rootward")} */
const { load } = await import(BUILT);

/** @param {string} text */
export async function benchMaze(text) {
  const run = await load(text);
  if (run.answer !== plainGrid(text)) throw new Error("The engine and its peer disagree on the maze.");
  const [ours, peer, forward, back] = await race(
    9,
    async () => (await load(text)).free(),
    () => plainGrid(text),
    () => run.seek(run.length),
    () => run.seek(0),
  );
  compared("Read, play and record the large maze, warm", ours, "`split` and `union-find`", peer, "≤ 0.5×");
  compared("Seek from the start to the end", forward, "loading it", ours, "≤ 0.15×, or < 50 ms");
  compared("Seek from the end to the start", back, "loading it", ours, "≤ 0.15×, or < 50 ms");

  const small = await load(maze(10));
  for (const method of /** @type {const} */ (["next", "back"])) {
    const costs = [run, small].map(() => /** @type {number[]} */ ([]));
    for (let round = 0; round < 400; round++) {
      for (const [index, each] of [run, small].entries()) {
        // Fifty at a time, since one is quicker than the clock can tell.
        each.seek(Math.floor((each.length - 50) * (round / 400)) + (method === "back" ? 50 : 0));
        const start = performance.now();
        for (let count = 0; count < 50; count++) each[method]();
        costs[index]?.push(((performance.now() - start) * 1000) / 50);
      }
    }
    const [large, little] = costs.map((samples) => percentile(samples, 0.5));
    compared(`One \`${method}()\` at 1000×1000`, large, "at 10×10", little, "≤ 3×", "µs");
  }
  run.free();
}

/** @param {string} large */
export async function benchPasted(large) {
  for (const [name, text] of pastedInputs()) {
    const [ours, peer] = await race(5, ...[text, large].map((input) => async () => (await load(input)).free()));
    compared(name, ours, "the large maze", peer, "≤ 2×");
  }
}

/** The time that a run takes to add moves, where a graph might read its text again for each and a grid never does. */
export async function benchAddedMoves() {
  /** @param {string} text @param {import("rootward").Format} format @param {(index: number) => string} moveAt */
  const adding = (text, format, moveAt) => async () => {
    const run = await load(text, { format });
    for (let index = 0; index < 2000; index++) run.play(moveAt(index));
    run.free();
  };
  const [grid, sized, unsized] = await race(
    9,
    adding("50 0", "grid", (index) => `${1 + (index % 49)} ${1 + Math.floor(index / 49)} D`),
    adding("2500 0", "graph", (index) => `${index + 1} ${index + 2}`),
    adding("[[0,1]]", "graph", (index) => `${index + 1} ${index + 2}`),
  );
  compared("2,000 moves added to a graph", sized, "to a grid", grid, "≤ 3×");
  compared("The same with no size, where each brings a new vertex", unsized, "to a grid", grid, "");
}

export async function benchGo() {
  const random = seeded();
  const [game, moves] = [await load("", { format: "infinite-go" }), /** @type {[number, number][]} */ ([])];
  while (moves.length < 10_000) {
    const [row, column] = [random(100), random(100)];
    try {
      game.play(`${row + 1} ${column + 1}`);
      moves.push([column, row]);
    } catch {}
  }
  const { text, answer } = game;
  const sabaki = () => {
    // One more row and column, always empty, stand for the open sides.
    const board = moves.reduce(
      (before, vertex, index) => before.makeMove(index % 2 ? -1 : 1, vertex),
      GoBoard.fromDimensions(101, 101),
    );
    const stones = [1, -1].map((sign) => board.signMap.flat().filter((point) => point === sign).length);
    if (stones.join(" ") !== answer) throw new Error("The engine and its peer disagree on Go.");
  };
  const [ours, peer] = await race(5, async () => (await load(text)).free(), sabaki);
  compared("10,000 Go moves on 100×100 points", ours, "`@sabaki/go-board`", peer, "≤ 0.02×");

  const [many, few] = await race(
    5,
    ...[200_000, 20_000].map(spacedStones).map((input) => async () => (await load(input)).free()),
  );
  compared("200,000 stones at multiples of 2^20", many, "a tenth of them", few, "≤ 15×");
}

/**
 * A new instance for each input, since wasm memory never shrinks. Pictures are asked for too, as they build caches.
 * @param {string} text
 */
async function memoryFor(text) {
  /** @type {typeof import("../build/wasm/rootward.js")} */
  const bindings = await import(`../build/wasm/rootward.js?${text.length}`);
  const exports = bindings.initSync({ module: readFileSync(new URL("../dist/rootward.wasm", import.meta.url)) });
  const task = new bindings.Task(Buffer.from(text), {
    isText: true,
    history: true,
    link: "rank",
    tie: "first",
    compress: "full",
  });
  while (!task.advance(1e6));
  const engine = task.intoEngine();
  const size = () => exports.memory.buffer.byteLength / 2 ** 20;
  const loaded = size();
  engine?.seek(engine.length());
  engine?.describe(Uint32Array.of(0));
  engine?.cycle(engine.length());
  return [loaded, size()];
}

/** @param {string} text */
export async function benchMemory(text) {
  const [large, tenth] = [await memoryFor(text), await memoryFor(maze(316))];
  compared("Wasm memory, the large maze loaded", large[0], "a tenth of the moves", tenth[0], "≤ 64 MiB, ≤ 12×", "MiB");
  compared("The same, drawn with its loop", large[1], "a tenth of the moves", tenth[1], "≤ 128 MiB, ≤ 12×", "MiB");
}

export async function benchJudges() {
  for (const [work, format, text] of judgeInputs()) {
    const run = await load(text, { format });
    const [loading, seeking] = await race(
      5,
      async () => (await load(text, { format })).free(),
      () => run.seek(run.move ? 0 : run.length),
    );
    row(`${work} (\`${format}\`)`, `${figure(loading)} ms`, `${figure(seeking)} ms`);
    run.free();
  }
}
