import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { BIN, execute, lacking, scratch } from "../compilers.js";
import { read } from "../docs.js";
import { test } from "../suite.js";

const MISTAKES = JSON.parse(read("build/wasm/mistakes.json"));
const needsCpp = { skip: lacking("cpp") };

const rootward = (...args) =>
  spawnSync(process.execPath, [BIN, ...args], {
    encoding: "utf8",
    maxBuffer: 1 << 26,
    env: { ...process.env, LC_ALL: "C" },
  });

function check(...args) {
  const { status, stdout, stderr } = rootward("check", "--json", ...args);
  assert.notEqual(status, 2, stderr);
  return { status, ...JSON.parse(stdout) };
}

function compiled(file, source) {
  execute("g++", ["-o", file("main"), file("main.cpp", source)]);
  return file("main");
}

const FORMATS = {
  "link-element": "luogu",
  "compare-parents": "edges",
  "wrong-player": "grid-endpoints",
  "no-reset": "infinite-go",
};
/** Each of these is made harmless by the other heuristic. */
const SLOW = {
  "rank-on-loser": "--compress=none",
  "reversed-weights": "--compress=none",
  "no-write-back": "--link=naive",
};

for (const [mistake, { formats, smallest }] of Object.entries(MISTAKES)) {
  test(`${mistake} goes from \`program\`, through \`check\`, to its name @sweep`, needsCpp, (context) => {
    const format = SLOW[mistake] ? "library-checker" : (FORMATS[mistake] ?? formats[0]);
    const flags = [
      `--format=${format}`,
      `--mistake=${mistake}`,
      "--code=cpp",
      ...(SLOW[mistake] ? [SLOW[mistake]] : []),
    ];
    const program = compiled(scratch(context), rootward("program", ...flags).stdout);
    const found = check(`--format=${format}`, ...(SLOW[mistake] ? ["--timeout=3"] : []), "--", program);
    if (SLOW[mistake]) {
      assert.deepEqual([found.status, found.ending, found.mistakes.includes(mistake)], [1, "timed-out", true]);
    } else {
      assert.deepEqual([found.status, found.ok, found.mistakes], [1, false, [mistake]]);
      assert.ok(found.input.trim().split("\n").length <= smallest[format].split("\n").length + 2, found.input);
    }
  });
}

const GRID_BY_SEARCH = `#include <cstdio>
#include <vector>
std::vector<int> next[40401]; int seen[40401];
bool reaches(int a, int b, int turn) {
  std::vector<int> stack{a};
  while (!stack.empty()) {
    int x = stack.back(); stack.pop_back();
    if (x == b) return true;
    if (seen[x] != turn) { seen[x] = turn; for (int y : next[x]) stack.push_back(y); }
  }
  return false;
}
int main() {
  int n, m, x, y; char way;
  if (scanf("%d %d", &n, &m) != 2) return 1;
  for (int i = 1; i <= m && scanf("%d %d %c", &x, &y, &way) == 3; i++) {
    int a = x * 201 + y, b = way == 'D' ? a + 201 : a + 1;
    if (a < 0 || b > 40400) return 1;
    if (!next[a].empty() && !next[b].empty() && reaches(a, b, i)) return printf("%d", i), 0;
    next[a].push_back(b); next[b].push_back(a);
  }
  printf("DRAW\\r\\n");
}`;

test("a right program with no union-find passes, and its format is guessed", needsCpp, (context) => {
  const found = check("--", compiled(scratch(context), GRID_BY_SEARCH));
  assert.deepEqual([found.status, found.ok, found.runs > 80, found.mistakes], [0, true, true, []]);
});

test("right programs in other styles pass @sweep", { skip: lacking("cpp") }, (context) => {
  for (const flags of [
    ["--format=infinite-go", "--book=cs61b"],
    ["--format=food-chain", "--link=naive", "--compress=halving"],
    ["--format=script", "--book=oi"],
  ]) {
    const program = compiled(scratch(context), rootward("program", "--code=cpp", ...flags).stdout);
    assert.equal(check("--runs=30", "--", program).ok, true, flags[0]);
  }
});

test("a bug that is not in the list is caught, shrunk from a file, and left unnamed", needsCpp, (context) => {
  const file = scratch(context);
  const program = compiled(file, GRID_BY_SEARCH.replace("i <= m &&", "i < m &&"));
  const input = file("input.txt", "4 7\n3 3 R\n2 2 R\n1 1 D\n2 2 D\n2 3 D\n4 1 R\n3 2 R\n");
  const found = check(input, "--", program);
  assert.deepEqual(
    [found.status, found.mistakes, found.expected, found.move, found.input.slice(0, 4)],
    [1, [], "4\n", 4, "2 4\n"],
  );
  const { stdout, stderr } = rootward("check", input, "--", program);
  assert.match(
    stdout,
    /shrunk from 7 moves to 4.*Expected:\s+4\s+Got:\s+DRAW.*No known mistake.*file:.*index\.html#v=1/s,
  );
  assert.match(stderr, /Shrinking/);
});

const script = (source) => ["--", process.execPath, "-e", source];

function isAlive(pid) {
  try {
    // One that has ended and not been collected yet still answers to a signal.
    return (
      process.kill(pid, 0) &&
      !(existsSync(`/proc/${pid}/stat`) && / Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8")))
    );
  } catch {
    return false;
  }
}

const leaver = (
  pids,
) => `const { pid } = require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 99)"]);
require("fs").appendFileSync(${JSON.stringify(pids)}, pid + " " + process.pid + " "); setInterval(() => {}, 99);`;

test("a crash, endless output and a time-out are findings, and leave no process @sweep", {
  skip: process.platform === "win32" && "it sends SIGINT",
}, async (context) => {
  const pids = scratch(context)("pids", "");
  const endingOf = (source, ...flags) => check("--format=matrix", "--runs=1", ...flags, ...script(source)).ending;
  assert.equal(endingOf("process.exit(3)"), "crashed");
  assert.equal(endingOf("for (;;) require('fs').writeSync(1, 'y'.repeat(999))"), "endless");
  assert.equal(endingOf(leaver(pids), "--timeout=1.5"), "timed-out");
  for (const signal of ["SIGINT", "SIGQUIT"]) {
    const args = [BIN, "check", "--format=grid", "--timeout=60", ...script(leaver(pids))];
    const interrupted = spawn(process.execPath, args, { cwd: dirname(pids) });
    for (const before = readFileSync(pids, "utf8"); readFileSync(pids, "utf8") === before; ) await setTimeout(50);
    interrupted.kill(signal);
    await once(interrupted, "exit");
  }
  await setTimeout(200);
  assert.deepEqual(readFileSync(pids, "utf8").trim().split(" ").map(Number).filter(isAlive), []);
});

test("an output or a trace is checked from a file", (context) => {
  const file = scratch(context);
  const input = file("input.txt", "2 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n");
  assert.equal(check(input, "--output", file("right.txt", "4")).status, 0);
  assert.equal(check(input, "--trace", file("right.txt", rootward("trace", input, "--book=cs61b").stdout)).status, 0);
  const { status, move, mistakes, got } = check(
    input,
    "--trace",
    file("wrong.txt", rootward("trace", input, "--mistake=link-element").stdout),
  );
  assert.deepEqual([status, move, mistakes, got], [1, 2, ["link-element"], "2 2 3 4"]);
});

test("what cannot be run exits with 2, and no shell is used @sweep", (context) => {
  const file = scratch(context);
  const input = file("input.txt", "union a b");
  for (const args of [
    [],
    [input],
    ["--", `echo 1 > ${file("made")}`],
    [input, "--trace", file("trace.txt", "7")],
    [file("none"), "--output", input],
    ["--runs=0", "--", "x"],
    script(""),
  ])
    assert.equal(rootward("check", ...args).status, 2, args.join(" "));
  assert.equal(existsSync(file("made")), false);
  assert.equal(rootward("program", "--format=luogu", "--mistake=no-stop").status, 2);
});

test("a program for another question exits with 2, and a dropped -- is explained", needsCpp, (context) => {
  const file = scratch(context);
  const roads = `#include <cstdio>
int label[1001];
int main() {
  for (int n, m, a, b; scanf("%d %d", &n, &m) == 2 && n; printf("%d\\n", n - 1)) {
    int nodes = n;
    for (int i = 1; i <= nodes; i++) label[i] = i;
    while (m-- && scanf("%d %d", &a, &b) == 2) {
      int old = label[a], kept = label[b];
      n -= old != kept;
      for (int i = 1; i <= nodes; i++) if (label[i] == old) label[i] = kept;
    }
  }
}`;
  const [input, program] = [file("input.txt", "4 2\n1 3\n4 3\n999 0\n0\n"), compiled(file, roads)];
  const { status, stderr } = rootward("check", input, "--", program);
  assert.deepEqual([status, /seems to answer another question/.test(stderr)], [2, true]);
  assert.match(rootward("check", input, program).stderr, /PowerShell/);
  const right = rootward("check", input, "--runs=24", "--", compiled(file, roads.replace("n - 1", "n")));
  assert.match(right.stdout, /right on all.*999 nodes; --max-nodes/);
});

test("a program in another language than was asked for comes with a warning", () => {
  const warnings = ["grid", "luogu"].map((format) => rootward("program", `--format=${format}`, "--code=java").stderr);
  assert.deepEqual(
    warnings.map((warning) => /this is Python/.test(warning)),
    [true, false],
  );
});

test("a picture that cannot be written whole leaves the earlier file", {
  skip: process.platform === "win32",
}, (context) => {
  const earlier = scratch(context)("figure.svg", "earlier");
  const render = [process.execPath, BIN, "render", "--example=grid", "-o", earlier];
  const { status } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", ...render]);
  assert.deepEqual(
    [status, readFileSync(earlier, "utf8"), readdirSync(dirname(earlier))],
    [1, "earlier", ["figure.svg"]],
  );
});

test("a PNG is refused where there is no font", { skip: process.platform !== "linux" }, (context) => {
  const file = scratch(context);
  const env = { ...process.env, HOME: file(""), FONTCONFIG_FILE: file("fonts.conf", "<fontconfig></fontconfig>") };
  const { status, stderr } = spawnSync(process.execPath, [BIN, "render", "--example=grid", "-o", file("figure.png")], {
    env,
    encoding: "utf8",
  });
  assert.deepEqual([status, /No font/.test(stderr)], [1, true]);
});
