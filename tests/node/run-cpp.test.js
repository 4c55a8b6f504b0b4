import assert from "node:assert/strict";
import { chmodSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { load } from "rootward";
import { lacking, scratch } from "../compilers.js";
import { read } from "../docs.js";
import { rootward } from "../programs/running.js";
import { samplesIn } from "../programs/samples.js";
import { describe, test } from "../suite.js";

const sample = (name) => samplesIn("cpp").find((each) => each.name === `${name}.cpp`);
const run = ({ path, input }, flags = [], env = {}) => rootward(["run", path, ...flags], input, env);
const json = async (program, env) => JSON.parse((await run(program, ["--json"], env)).stdout);

/** The label that a program gives each point of the board, or undefined where that is not known. */
async function labelsOnBoard(recording) {
  const own = await load(recording);
  const [text, format] = own.inspector.overview.program.reference;
  const placement = (await load(text, { format })).inspector.placementOf(own.inspector);
  return Array.from(placement, (node) => (node < 0 ? undefined : own.label(node)));
}

describe("rootward run on C++", { concurrency: 2, skip: lacking("cpp") }, () => {
  test("goes from a wrong Go program to a small input and its line, and leaves no file", async (context) => {
    const file = scratch(context);
    mkdirSync(file("tmp"));
    const flags = ["--format=infinite-go", "-o", file("run.json")];
    const { status, stdout } = await run(sample("wrong-go"), flags, { TMPDIR: file("tmp") });
    assert.equal(status, 1);
    assert.match(stdout, /Input:\n {2}1\n {2}6\n[\s\S]*go\.cpp:36: Line 36 splits a set/);
    assert.deepEqual(readdirSync(file("tmp")), []);
    assert.deepEqual(await labelsOnBoard(readFileSync(file("run.json"))), ["1", "2", "3", "4", "5", "6"]);
  });

  test("a figure can show one function of a recorded program @sweep", async (context) => {
    const file = scratch(context);
    await run(sample("wrong-links-node"), ["-o", file("run.json")]);
    await rootward(["render", file("run.json"), "--panels=code", "--functions=find", "-o", file("a.svg")], "");
    const shown = readFileSync(file("a.svg"), "utf8").replace(/<title>.*?<\/title>|<.*?>/g, "");
    assert.deepEqual([/int find\(/.test(shown), /main\(/.test(shown)], [true, false]);
  });

  test("works out how a program numbers the dots, and places none that is in doubt @sweep", async (context) => {
    const [file, { source }] = [scratch(context), sample("grid-index")];
    const labelsWith = async (index, input) => {
      const path = file("a.cpp", source.replace("x * n + y", index).replace("n * n", "N"));
      await run({ path, input }, ["-o", file("run.json")]);
      return labelsOnBoard(readFileSync(file("run.json")));
    };
    const square = "2 3\n1 2 D\n1 1 R\n1 1 D\n";
    assert.deepEqual(await labelsWith("(x + 1) * 201 + y + 1", square), ["202", "203", "403", "404"]);
    assert.deepEqual(await labelsWith("y * n + x", square), ["0", "2", "1", "3"]);
    assert.deepEqual(await labelsWith("x * n + y", "2 1\n1 1 R\n"), ["0", "1", undefined, undefined]);
    assert.deepEqual(await labelsWith("(x * n + y) * (x * n + y)", square), []);
  });

  test("the manual's example gives what the manual says @sweep", async (context) => {
    const [, source] = /```cpp\n(.*?)```/s.exec(read("docs/programs.md"));
    const { stdout } = await run({ path: scratch(context)("main.cpp", source) }, ["--format=grid"]);
    assert.match(stdout, /Input:\n {2}2 4\n[\s\S]*main\.cpp:14: Line 14 splits a set/);
  });

  test("names a bad index with its line, and keeps what came before", async () => {
    const { status, stdout } = await run(sample("wrong-index"));
    assert.equal(status, 1);
    assert.match(stdout, /crashed on line 11\.\s+Line 11 uses index 10 of fa, which has 10 cells\.\s+The forest is fa/);
  });

  test("shows the chain that overflows the stack @sweep", async (context) => {
    const count = 1_200_000;
    const unions = Array.from({ length: count - 1 }, (_, index) => `1 ${index + 1} ${index + 2}\n`).join("");
    const input = `${count} ${count}\n${unions}2 1 2\n`;
    const { status, stdout } = await run(
      { path: sample("global-array").path, input },
      ["--timeout=60", "-o", scratch(context)("run.json")],
      { CXXFLAGS: "-O0" },
    );
    assert.equal(status, 1);
    assert.match(stdout, /crashed on line 5\.\s+The stack overflowed: find[\s\S]*The forest is fa/);
  });

  test("shows a compile error as the compiler gave it, and names a compiler that is missing @sweep", async (context) => {
    const path = scratch(context)("a.cpp", "int a[3];\nint main() {\n  return a[0] + b;\n}\n");
    const [broken, missing] = [await run({ path }), await run({ path }, [], { CXX: "no-such-c++" })];
    assert.match(broken.stderr, /a\.cpp:3:17: error: [\s\S]*return a\[0\] \+ b;[\s\S]*does not compile/);
    assert.doesNotMatch(broken.stderr, /rootward::/);
    assert.match(missing.stderr, /Cannot start “no-such-c\+\+”/);
    assert.deepEqual([broken.status, missing.status], [2, 2]);
  });

  test("gives the answer alone if only the traced program does not compile, and takes the blame", async (context) => {
    const picky = scratch(context)(
      "picky",
      '#!/bin/sh\ncase "$*" in *.ii*) echo "error: no" >&2; exit 1;; esac\nexec g++ "$@"\n',
    );
    chmodSync(picky, 0o755);
    const { status, stdout } = await run(sample("global-array"), ["-", "--format=luogu"], { CXX: picky });
    assert.equal(status, 0);
    assert.match(
      stdout,
      /The answer is as expected[\s\S]*could not trace this program, which is no fault of the program/,
    );
  });

  test("leaves alone a line that the hooks do not suit, and honours CXXFLAGS", async (context) => {
    const { source, input } = sample("global-array");
    const jump = 'goto start;\n    typedef long Long; Long late;\n    start: printf("%d\\n", GIVEN);\n    while (m--)';
    const path = scratch(context)("a.cpp", source.replace("while (m--)", jump));
    const { output, forest } = await json({ path, input }, { CXXFLAGS: "-DGIVEN=7 -std=c++11 -Wall" });
    assert.deepEqual([output.slice(0, 4), forest], ["7\nN\n", "fa"]);
  });

  test("takes a file with GBK comments and Windows line breaks @sweep", async (context) => {
    const { source, input, findings } = sample("wrong-links-node");
    // The second character ends in the byte of a backslash.
    const saved = source
      .replace("int fa[10005];", "int fa[10005]; // \xb2\xa2\xb2\xe9\xbc\xaf\xb1\x5c")
      .replaceAll("\n", "\r\n");
    const path = scratch(context)("并查 集.cpp", Buffer.from(saved, "latin1"));
    assert.deepEqual((await json({ path, input })).findings, findings);
  });

  test("takes what judges' compilers take, with either library @sweep", { skip: lacking("clang") }, async (context) => {
    const source = `#pragma GCC target("avx2")
class Solution {
public:
  int parts(int n, vector<vector<int>>& edges) {
    vector<int> up(n);
    iota(up.begin(), up.end(), 0);
    auto find = [&](this auto&& find, int x) -> int { return up[x] == x ? x : up[x] = find(up[x]); };
    for (auto& e : edges) { int a = find(e[0]), b = find(e[1]); if (a != b) up[a] = b, n--; }
    return n * __gcd(4, 7) * std::__lg(2) * string("ab").contains('a');
  }
};`;
    const program = {
      path: scratch(context)("a.cpp", source),
      input: "Input: n = 4, edges = [[0,1],[0,2]]\nOutput: 2",
    };
    for (const CXX of ["g++", "clang++", "clang++ -stdlib=libc++"]) {
      const { verdict, sets } = await json(program, { CXX });
      assert.deepEqual([verdict, sets], ["right", [[0, 1, 2]]], CXX);
    }
  });

  test("on Windows it says what to do", async (context) => {
    const windows = scratch(context)("windows.cjs", 'Object.defineProperty(process, "platform", { value: "win32" });');
    const env = { NODE_OPTIONS: `--require ${windows}`, TEMP: dirname(windows) };
    const { status, stderr } = await run(sample("global-array"), [], env);
    assert.equal(status, 2);
    assert.match(stderr, /^rootward: This command cannot trace C\+\+ on Windows[^\n]*rootward serve[^\n]*\n$/);
  });

  test("says which value of an example does not fit, or that there is none @sweep", async () => {
    const { path } = sample("solution-members");
    for (const [input, message] of [
      ['n = 2\nedges = [["a"]]', /Line 2 of the input: “\[\["a"\]\]” is not of the type that countComponents\(int n, /],
      ["n = 2", /has 1 value, which does not fit countComponents/],
      ["", /Give a file with its example/],
    ]) {
      const { status, stderr } = await run({ path, input });
      assert.match(stderr, message);
      assert.equal(status, 2);
    }
  });
});
