import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, openSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { read } from "../docs.js";
import { test } from "../suite.js";

const BIN = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));

function rootward(args, input = "", LC_ALL = "C") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL },
  });
  return { status, stdout, stderr };
}

test("solve answers every case, or the one named, under the strategy named", () => {
  const cases = "2\n1\n1 1\n2\n1 1\n5 5\n";
  assert.deepEqual(rootward(["solve"], cases), { status: 0, stdout: "1 0\n1 1\n", stderr: "" });
  assert.equal(rootward(["solve", "--case=2"], cases).stdout, "1 1\n");
  assert.equal(rootward(["solve", "--tie", "second"], "union a %s; find a").stdout, "%s\n");
  assert.equal(rootward(["solve"], "union a b").stdout, "");
});

test("warnings and errors go to standard error, with their place", () => {
  assert.deepEqual(rootward(["solve"], "2 2\n1 1 R\n1 1 R\n"), {
    status: 0,
    stdout: "2\n",
    stderr: "<stdin>:3:1: warning: Line 3 draws the edge of line 2 again. That counts as a cycle and ends the game.\n",
  });
  assert.deepEqual(rootward(["solve"], "3 1\n0 0 D\n"), {
    status: 1,
    stdout: "",
    stderr: "<stdin>:2:1: Expected a row number from 1 to 3, but found 0. Numbering starts at 1 here, not 0.\n",
  });
  assert.match(rootward(["solve"], "3 1\n0 0 D\n", "zh_CN.UTF-8").stderr, /行号/);
  assert.match(rootward(["solve", "no-such-file"]).stderr, /^no-such-file: .*there is no such file.*ENOENT/);
});

test("bad usage exits with 2", () => {
  for (const args of [
    [],
    ["fly"],
    ["solve", "--link"],
    ["solve", "--link", "x"],
    ["solve", "--port", "1"],
    ["solve", "a", "b"],
    ["solve", "--case", "0"],
    ["serve", "--port", "x"],
    ["serve", "--port", "70000"],
  ]) {
    const { status, stderr } = rootward(args);
    assert.deepEqual([status, stderr.includes("--help")], [2, true], args.join(" "));
  }
});

test("--help and --version", () => {
  assert.match(rootward(["--help"]).stdout, /rootward solve.*food-chain/s);
  assert.equal(rootward(["--version"]).stdout.trim(), JSON.parse(read("package.json")).version);
});

test("control characters in an input or a file name are spelled out", () => {
  assert.match(rootward(["solve"], "(;GM[\x1bc])").stderr, /GM\[\\x1bc\]/);
  assert.match(rootward(["solve", "a\x1b[2J\nb"]).stderr, /^a\\x1b\[2J\\x0ab: [^\n]*\n$/);
  assert.match(rootward(["solve", "--link", "\x07"]).stderr, /\\x07/);
  assert.equal(rootward(["solve"], "find a\x9bb").stdout, "a\\x9bb\n");
});

test("output that cannot be written is a failure", { skip: !existsSync("/dev/full") }, () => {
  for (const args of [["solve"], ["--help"]]) {
    const options = { input: "find a", stdio: ["pipe", openSync("/dev/full", "w"), "pipe"], env: { LC_ALL: "C" } };
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
    assert.deepEqual([status, `${stderr}`], [1, "rootward: Cannot write the output: the disk is full (ENOSPC).\n"]);
  }
});

const lastArray = (args, input) =>
  rootward(["trace", ...args], input)
    .stdout.trim()
    .split("\n")
    .at(-1);

test("trace prints the parents by label after each move", () => {
  assert.equal(rootward(["trace"], "union a b; union c b; find c").stdout, "1: a a c\n2: a a a\n3: a a a\n");
  assert.equal(rootward(["trace"], "3 1\n0 0 D").status, 1);
  assert.equal(rootward(["program"]).status, 2);
});

test("each book's worked example comes out as published", () => {
  // Sedgewick and Wayne, Algorithms, section 1.5: tinyUF by quick-find, quick-union and weighted quick-union.
  const tiny = "10; 4 3; 3 8; 6 5; 9 4; 2 1; 8 9; 5 0; 7 2; 6 1; 1 0; 6 7";
  assert.equal(lastArray(["--book=sedgewick", "--link=quick-find"], tiny), "11: 1 1 1 8 8 1 1 1 8 8");
  assert.equal(lastArray(["--book=sedgewick", "--link=naive"], tiny), "11: 1 1 1 8 3 0 5 1 8 8");
  assert.equal(lastArray(["--book=sedgewick"], tiny), "11: 6 2 6 4 4 6 6 2 4 4");

  // CLRS, third edition, exercise 21.3-1: both finds return x16.
  const pairs = (gap) =>
    Array.from({ length: 8 / gap }, (_, index) => `union ${2 * gap * index + 1} ${2 * gap * index + 1 + gap}`);
  const clrs = ["nodes 1..16", ...pairs(1), ...pairs(2), "union 1 5; union 11 13; union 1 10; find 2; find 9"].join(
    "; ",
  );
  assert.equal(rootward(["solve", "--book=clrs"], clrs).stdout, "16\n16\n");

  // CS61B's discussion exercise under its lab's tie rule, where both finds return 3 and the root ends as -9.
  const joins = (list) =>
    list
      .split(",")
      .map((pair) => `connect ${pair}`)
      .join("; ");
  const cs61b = `nodes 0..8; ${joins("2 3,1 2,5 7,8 4,7 2")}; find 3; ${joins("0 6,6 4,6 3")}; find 8`;
  assert.equal(rootward(["solve", "--book=cs61b"], cs61b).stdout, "3\n3\n");
  assert.equal(lastArray(["--book=cs61b"], cs61b), "10: 6 3 3 -9 3 7 4 3 3");

  // The sample of Luogu P3367, with the usual `fa[find(x)] = find(y)`.
  const luogu = "4 7; 2 1 2; 1 1 2; 2 1 2; 1 3 4; 2 1 4; 1 2 3; 2 1 4";
  assert.equal(rootward(["solve", "--book=oi", "--format=luogu"], luogu).stdout, "N\nY\nN\nY\n");
  assert.equal(lastArray(["--book=oi", "--format=luogu"], luogu), "7: 4 4 4 4");
});
