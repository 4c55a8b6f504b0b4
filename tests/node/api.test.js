import assert from "node:assert/strict";
import { maze } from "../../bench/inputs.js";
import { load, RootwardError } from "../../dist/rootward.mjs";
import { read } from "../docs.js";
import { test } from "../suite.js";

const GRID = "3 5; 1 1 D; 1 1 R; 1 2 D; 2 1 R; 2 2 D";

test("a run seeks, steps and snapshots", async () => {
  const run = await load(GRID);
  assert.deepEqual([run.length, run.answer, run.move, run.warnings], [4, "4", 0, []]);
  run.seek(3);
  const { move, steps, cycle, captured } = run.next();
  assert.deepEqual(
    [move, cycle, captured],
    [
      4,
      [
        [2, 1],
        [1, 1],
        [1, 2],
        [2, 2],
      ],
      [],
    ],
  );
  assert.equal(run.next(), null);
  run.back();
  assert.deepEqual([steps.length, steps.at(0).kind, steps.at(-1).kind, steps.at(6)], [6, "edge", "cycle", undefined]);
  const snapshot = run.snapshot();
  assert.deepEqual(snapshot.parent, Uint32Array.of(0, 0, 2, 0, 0, 5, 6, 7, 8));
  assert.deepEqual(
    [[...snapshot.roots], snapshot.size[0], snapshot.rank[0], snapshot.cycle],
    [[0, 2, 5, 6, 7, 8], 4, 1, null],
  );
  for (const [wanted, reached] of [
    [-1, 0],
    [Number.NaN, 0],
    [2 ** 32, 4],
    [Number.POSITIVE_INFINITY, 4],
  ]) {
    run.seek(wanted);
    assert.equal(run.move, reached);
  }
  run.free();
  assert.throws(() => run.next(), { code: "freed" });
});

test("play replaces the later moves, and a refused move changes nothing", async () => {
  const run = await load(GRID);
  run.seek(2);
  assert.throws(() => run.play("3 3 D"), { code: "off-board", line: 1, column: 5 });
  assert.equal(run.length, 4);
  assert.equal(run.play("2 2 D").move, 3);
  assert.deepEqual([run.answer, run.text], ["draw", "3 3; 1 1 D; 1 1 R; 2 2 D"]);
});

test("Go reports captures, and leaves captured groups out of the roots", async () => {
  const run = await load("1; 3; 1 2; 1 1; 2 1");
  run.seek(2);
  assert.deepEqual(run.next().captured, [{ color: "white", stones: [[1, 1]], suicide: false }]);
  assert.deepEqual([...run.snapshot().roots], [0, 2]);
});

test("errors say where, and which move", async () => {
  const text = "1\n3\n2 2\n3 3\n2 2";
  await assert.rejects(load(text), RootwardError);
  await assert.rejects(load(text, { lang: "zh" }), {
    line: 5,
    column: 1,
    code: "occupied",
    move: 3,
    message: /已经有棋子/,
  });
  assert.equal((await load(text, { upTo: 2 })).answer, "1 1");
  await assert.rejects(load(GRID, { case: 2 }), { code: "no-such-case" });
  for (const options of [{ link: "height" }, { case: 0 }, { upTo: 1.5 }, { format: "csv" }]) {
    await assert.rejects(load(GRID, options), { code: "bad-option" });
  }
  await assert.rejects(load(null), { code: "bad-option" });
});

test("long work reports progress and can be aborted", async () => {
  const [controller, seen] = [new AbortController(), []];
  const onProgress = (fraction) => seen.push(fraction) && controller.abort();
  await assert.rejects(load(maze(500), { signal: controller.signal, onProgress }), { name: "AbortError" });
  assert.ok(seen.length === 1 && seen[0] >= 0 && seen[0] <= 1);
});

test("bytes are decoded before they are read", async () => {
  const sgf = (before, ...bytes) =>
    Buffer.concat([Buffer.from(`(;${before}C[`), Buffer.from(bytes), Buffer.from("];B[cc];W[dd])")]);
  for (const [bytes, comment, guess] of [
    [sgf("", ...Buffer.from("82b182ea82cd8d9582cc955c", "hex")), "これは黒の表", "Shift_JIS"],
    [sgf("", ...Buffer.from("badac6e5cce1b5f4d2bbd7d3", "hex")), "黑棋提掉一子", "GBK"],
    [sgf("", 0x63, 0x61, 0x66, 0xe9), "café", "windows-1252"],
    [Buffer.from("(;PB[Jürgen Müller]C[Jürgen];B[cc];W[dd])", "latin1"), "Jürgen", "windows-1252"],
    [sgf("CA[CP949]", 0xb9, 0xd9, 0xb5, 0xcf), "바둑"],
    [sgf("CA[Big5]", 0xb3, 0x5c), "許"],
    [Buffer.from("(;C[棋];B[cc];W[dd])", "utf16le").swap16(), "棋"],
  ]) {
    const run = await load(bytes);
    assert.deepEqual(
      [run.answer, run.text.includes(`C[${comment}]`), run.warnings[0]?.details.charset],
      ["1 1", true, guess],
    );
  }
  // One character is too little to tell the charset by, and a wrong guess would swallow the next move.
  await assert.rejects(load(sgf("", 0x95, 0x5c)), { code: "not-unicode" });
  const games = [
    sgf("CA[Big5]", 0xb3, 0x5c),
    sgf("", 0xb3, 0x5c),
    sgf("CA[GBK]", 0xc6, 0xe5),
    sgf("CA[UTF-8]", 0xc3, 0xa9),
  ];
  assert.deepEqual((await load(Buffer.concat(games))).text.match(/(?<=C\[)./g), ["許", "許", "棋", "é"]);
  const titled = Buffer.concat([Buffer.from([0xca, 0xe4, 0xc8, 0xeb, 10]), Buffer.from(GRID)]);
  assert.equal((await load(new Uint8Array(titled).buffer)).text, `输入\n${GRID}`);
});

test("each example in the formats page gives its output", async () => {
  const rows = [...read("docs/formats.md").matchAll(/^\| `([a-z-]+)` \| `([^`]+)` \| `([^`]+)` \|$/gm)];
  assert.equal(new Set(rows.map(([, format]) => format)).size, 18);
  for (const [, format, input, output] of rows)
    assert.equal((await load(input, { format })).answer, output.replaceAll("; ", "\n"), format);
});

test("a long text keeps a character that lies across two slices", async () => {
  for (const padding of [999_992, 999_993, 999_994, 999_995]) {
    const text = `${" ".repeat(padding)}find 𠮷田`;
    const run = await load(text, { format: "script" });
    assert.equal(run.label(0), "𠮷田");
    assert.ok(run.text === text);
    run.free();
  }
});
