// What `rootward run` says of a program, and on what evidence.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { load } from "rootward";
import { execute, lacking, scratch } from "../compilers.js";
import { rootward } from "../programs/running.js";
import { describe, test } from "../suite.js";

const FIND = `def find(x):
    while p[x] != x:
        x = p[x]
    return x
`;
/** It moves a node and not its root, on line 9. */
const SPLITS = `${FIND}n, m = map(int, input().split())
p = list(range(n + 1))
for _ in range(m):
    a, b = map(int, input().split())
    p[a] = find(b)
print(len({find(x) for x in range(1, n + 1)}))
`;
const stating = (input, output) => `Input:\n${input}\nOutput:\n${output}\n`;

/** The JSON, with the exit status and the text for a person. */
async function run(context, source, input = "", flags = [], name = "a.py") {
  const file = scratch(context);
  const command = ["run", file(name, source), file("in.txt", input), ...flags];
  const { status, stdout, stderr } = await rootward([...command, "--json", "-o", file("run.json")]);
  const overview = async () => (await load(readFileSync(file("run.json")))).inspector.overview;
  return {
    ...JSON.parse(stdout || "{}"),
    status,
    stderr,
    overview,
    text: async () => (await rootward(command)).stdout,
  };
}

describe("verdicts", { concurrency: 2, skip: lacking("python") }, () => {
  test("only an equal answer is as expected @sweep", async (context) => {
    for (const [expected, verdict, status, sentence] of [
      ["[1,2,3]", "right", 0, /The answer is as expected/],
      ["[3,2,1]", "reordered", 0, /Expected:\n {2}\[3,2,1\][\s\S]*the expected items, in another order/],
      ["[1,2,4]", "wrong", 1, /not the expected one/],
    ]) {
      const found = await run(
        context,
        "class Solution:\n  def f(self, n):\n    return [1, 2, n]\n",
        stating("n = 3", expected),
      );
      assert.deepEqual([found.verdict, found.status], [verdict, status]);
      assert.match(await found.text(), sentence);
    }
  });

  test("a format that is only detected is offered, and neither judges nor stands beside the run @sweep", async (context) => {
    for (const [input, output, format] of [
      ["1\n3\n1 2\n2 3\n3 1\n", "NO", "infinite-go"],
      ["3 3\n0 0 1\n1 0 1\n1 1 2\n", "Yes No", "library-checker"],
      ["3 3\n1 2 5\n2 3 7\n1 3 9\n", "9", "edges"],
    ]) {
      const found = await run(context, `print("${output}")`, input);
      const { program } = await found.overview();
      assert.deepEqual(
        [found.verdict, found.status, program.reference, program.expected],
        ["unjudged", 0, undefined, undefined],
      );
      assert.match(await found.text(), new RegExp(`not judged.*The input fits ${format}`));
      const named = await run(context, `print("${output}")`, input, ["--format", format]);
      assert.deepEqual(
        [named.verdict, named.status, (await named.overview()).program.reference[1]],
        ["wrong", 1, format],
      );
    }
  });

  test("an input that is not of the named problem is refused with its place", async (context) => {
    const { status, stderr } = await run(context, "print(1)", "3 1\n9 9 D\n", ["--format=grid"]);
    assert.deepEqual([status, /in\.txt:2:1: Expected a row/.test(stderr)], [2, true]);
  });

  test("a finding is a fault only in a run that went wrong @sweep", async (context) => {
    const input = "3 2\n1 2\n1 3";
    for (const [text, status, sentence] of [
      [input, 0, /:9: Line 9 moves 1 out of its set, away from 2\. If you did not mean that, another input will fail/],
      [stating(input, 2), 0, /If you did not mean that/],
      [stating(input, 1), 1, /:9: Line 9 splits a set/],
    ]) {
      const found = await run(context, SPLITS, text);
      assert.deepEqual([found.status, found.findings], [status, [{ kind: "splits-set", line: 9 }]]);
      assert.match(await found.text(), sentence);
    }
  });

  test("seeded leftist and skew heaps get no finding, even with a wrong answer @sweep", async (context) => {
    const heap = (seed, swaps) => `import random
random.seed(${seed})
n = ${[6, 9, 30][seed % 3]}
v = [0] + random.sample(range(99), n)
ls, rs, d, p, gone = [0] * (n + 1), [0] * (n + 1), [-1] + [0] * n, list(range(n + 1)), set()
${FIND}def merge(x, y):
    if not x or not y: return x + y
    if v[x] > v[y]: x, y = y, x
    rs[x] = merge(rs[x], y)
    if ${swaps}:
        ls[x], rs[x] = rs[x], ls[x]
    d[x] = d[rs[x]] + 1
    return x
for turn in range(4 * n):
    a, b = random.randint(1, n), random.randint(1, n)
    if {a, b} & gone: continue
    x, y = find(a), find(b)
    if turn % 4 == 3:
        gone.add(x)
        ${seed % 2 ? "p[ls[x]] = p[rs[x]] = p[x]" : "p[x] = p[rs[x]] = p[ls[x]]"} = merge(ls[x], rs[x])
    elif x != y:
        p[x] = p[y] = merge(x, y)
`;
    for (let seed = 0; seed < 8; seed++) {
      const { findings, forests } = await run(
        context,
        heap(seed, seed < 4 ? "True" : "d[ls[x]] < d[rs[x]]"),
        stating(0, 1),
      );
      assert.deepEqual([findings, forests], [[], ["p"]], `seed ${seed}`);
    }
  });

  test("setting up again is no split, and a chain that is compressed onto 0 keeps its set", async (context) => {
    const source = `p = []
def find(x):
    if p[x] != x:
        p[x] = find(p[x])
    return p[x]
for n, edges in [(3, [(0, 1), (0, 2)]), (9, [(3, 4), (2, 3), (1, 2), (0, 1), (6, 7)])]:
    p += [0] * (n - len(p))
    for i in range(n): p[i] = i
    for a, b in edges: p[find(b)] = find(a)
print(find(4))
`;
    const { findings, sets } = await run(context, source, stating(0, 1));
    assert.deepEqual(
      [findings, sets],
      [
        [],
        [
          [0, 1, 2, 3, 4],
          [6, 7],
        ],
      ],
    );
  });

  test("tracing is never the cause of a program's result @sweep", async (context) => {
    for (const source of [
      "import sys\nsys.setrecursionlimit(2100)\nclass N:\n  def __init__(s, up): s.up = up\n  @property\n  def top(s): return s.up.top if s.up else s\n  @top.setter\n  def top(s, v): s.up = v\na = b = N(None)\nfor _ in range(2000): b = N(b)\nc = N(None)\nb.top.top = c\nprint(b.top is c)",
      "class Memo(dict):\n  def __missing__(s, n):\n    s[n] = s[n - 1] + 1 if n else 0\n    return s[n]\nprint(Memo()[300])",
      "from collections import OrderedDict\no = OrderedDict()\no[1] = 2\nprint(o.setdefault(key=3, default=4), o.pop(key=1))",
      "class N:\n  def __del__(s): print('gone', s.x)\ndef f(x):\n  a = N()\n  a.x = x\n  return a.x\nprint(f(1))\nlast = N()\nlast.x = 2",
      "import sys\nb = [[0]]\nb[0][0] = 1\nprint(sys.getrefcount(b))",
    ]) {
      const { output, status, cut } = await run(context, source);
      assert.deepEqual([output, status, cut], [execute("python3", ["-c", source]), 0, undefined], source);
    }
  });

  test("a program that is too slow only under the tracer has not timed out", async (context) => {
    const source = `import builtins, time\np = [0, 1, 2]\n${FIND}p[find(0)] = find(1)\ntime.sleep(9 * hasattr(builtins, "_rootward_read"))\nprint(find(0))`;
    const { verdict, status, ending, cut, sets } = await run(context, source, stating(0, 1), ["--timeout=1"]);
    assert.deepEqual([verdict, status, ending, cut, sets], ["right", 0, undefined, true, [[0, 1]]]);
  });

  test("a cap of ours is named as ours", async (context) => {
    const much = "for _ in range(20): print('x' * 2 ** 20)";
    const [capped, tooLong] = [await run(context, much), await run(context, much, stating(0, "x"))];
    assert.deepEqual([capped.ending, capped.verdict, capped.status], ["output-limit", "unjudged", 0]);
    assert.match(await capped.text(), /16 MiB of output\. That limit is Rootward's/);
    assert.deepEqual([tooLong.ending, tooLong.verdict, tooLong.status], ["output-limit", "wrong", 1]);
  });

  test("a tall tree gets its remark at a time-out and at an overflow @sweep", async (context) => {
    const chain = (n, find) =>
      `p = list(range(${n}))\n${find}for i in range(1, ${n}):\n    p[find(i - 1)] = find(i)\nfor i in range(${n}): find(0)`;
    const recursive = "def find(x):\n    return x if p[x] == x else find(p[x])\n";
    for (const [source, ending, height] of [
      [chain(40_000, FIND), "timed-out", "39,999"],
      [chain(2000, recursive), "crashed", "1,999"],
    ]) {
      const found = await run(context, source, "", ["--timeout=3"]);
      assert.deepEqual([found.ending, found.findings.map(({ kind }) => kind)], [ending, ["tall-trees"]]);
      assert.equal((await found.overview()).findings[0].height.toLocaleString("en"), height);
    }
    const otherCrash = await run(context, `${chain(500, FIND).replace(/\n.*$/, "")}\np[500]`);
    assert.deepEqual([otherCrash.ending, otherCrash.findings], ["crashed", []]);
  });

  test("with a named problem, the smallest failure is shown even if all inputs fail @sweep", async (context) => {
    const { status, stdout } = await rootward(["run", scratch(context)("a.py", "print(-7)"), "--format=grid"]);
    assert.equal(status, 1);
    assert.match(stdout, /Input:\n {2}2 [01]\n[\s\S]*Expected:\n {2}draw/);
  });

  test("a Solution that nothing calls is said to need an example, and one that calls itself runs", async (context) => {
    const source = "class Solution:\n    def f(self, n):\n        return n\n";
    const { status, stderr } = await run(context, source);
    assert.deepEqual([status, /Nothing has called this Solution/.test(stderr)], [2, true]);
    assert.equal((await run(context, `${source}print(Solution().f(2))`)).output, "2\n");
  });

  test("a Solution has LeetCode's names, and takes and gives its lists and trees", async (context) => {
    for (const [parameter, body, value, output] of [
      ["n: int", "setrecursionlimit(9999) or [maxsize, sys.maxsize > 0]", "1", `[${2n ** 63n - 1n},true]`],
      ["n: Optional[ListNode]", "ListNode(0, n.next)", "[1,2,3]", "[0,2,3]"],
      ["n: Optional[TreeNode]", "TreeNode(0, None, n.right)", "[1,null,2,3]", "[0,null,2,3]"],
    ]) {
      const source = `class Solution:\n    def f(self, ${parameter}):\n        return ${body}\n`;
      assert.equal((await run(context, source, `n = ${value}`)).output, output);
    }
  });
});

describe("verdicts on C++", { concurrency: 2, skip: lacking("cpp") }, () => {
  test("a vector that grows between cases is set up again", async (context) => {
    const source = `#include <cstdio>
#include <vector>
std::vector<int> p;
int find(int x) { return p[x] == x ? x : p[x] = find(p[x]); }
int main() {
  for (int n : {3, 7, 4, 9}) {
    p.resize(n);
    for (int i = 0; i < n; i++) p[i] = i;
    for (int i = 1; i < n; i++) { int a = find(i / 2), b = find(i); p[b] = a; }
  }
}`;
    const { findings, sets } = await run(context, source, stating(0, 1), [], "a.cpp");
    assert.deepEqual([findings, sets.flat().length], [[], 9]);
  });

  test("an endless output meets our cap, and does not time out", async (context) => {
    const { ending, status } = await run(
      context,
      '#include <cstdio>\nint main() { for (;;) puts("xxxxxxxxxxxxxxxxxxxx"); }',
      "",
      [],
      "a.cpp",
    );
    assert.deepEqual([ending, status], ["output-limit", 0]);
  });
});
