import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { examples, load } from "rootward";
import { execute, lacking, scratch } from "../compilers.js";
import { rootward } from "../programs/running.js";
import { samplesIn } from "../programs/samples.js";
import { describe, test } from "../suite.js";

const sample = (name) => samplesIn("python").find((each) => each.name === `${name}.py`);
const run = ({ path, input }, ...flags) => rootward(["run", path, ...flags], input);
const json = async (...request) => JSON.parse((await run(...request, "--json")).stdout);

describe("rootward run", { concurrency: 2, skip: lacking("python") }, () => {
  test("names the line, lists the writes, and gives a link", async () => {
    const splits = sample("wrong-links-element");
    const { status, stdout } = await run(splits);
    assert.equal(status, 1);
    assert.match(stdout, /element\.py:11: Line 11 splits a set\. It moves 0, .*\n {2}parent\[a\] = find\(b\)/);
    assert.match(stdout, /The forest is parent, from line 4\.[\s\S]*index\.html#v=1&s=/);
    const pointers = [
      [0, 1],
      [1, 2],
      [3, 4],
      [0, 4],
      [5, 4],
    ];
    assert.deepEqual(
      (await json(splits)).writes,
      pointers.map(([node, parent]) => ({ node, parent, line: 11 })),
    );
    assert.match((await run(splits, "--lang", "zh")).stdout, /第 11 行拆开了一个集合/);
  });

  test("writes a recording that load and render take, and leaves no temporary file @sweep", async (context) => {
    const file = scratch(context);
    mkdirSync(file("tmp"));
    const { program } = (await load(examples["my-program"].input)).inspector.overview;
    const flags = [file("a.py", program.source), file("in.txt", program.input), "-o"];
    await rootward(["run", ...flags, file("run.json")], "", { TMPDIR: file("tmp") });
    assert.deepEqual(readdirSync(file("tmp")), []);
    const [made, stored] = [await load(readFileSync(file("run.json"))), await load(examples["my-program"].input)];
    // The example is stored without a review, which a new recording has.
    const review = { isAligned: true, strategy: ["naive", "second", "none"] };
    assert.deepEqual(made.inspector.overview, { ...stored.inspector.overview, ...review });
    // The finds that count the sets come after the last edge, so they end its move.
    assert.deepEqual(
      made.moments(4).map(({ kind }) => kind),
      ["ask", "find", "find", "find", "answer", "answer"],
    );
    assert.equal((await rootward(["render", file("run.json"), "-o", file("a.svg")])).status, 0);
    assert.match(readFileSync(file("a.svg"), "utf8"), /Line 12 splits a set[\s\S]*left behind/);
  });

  test("draws the forest that is asked for @sweep", async () => {
    const { forest, sets } = await json(sample("two-forests"), "--forest", "alice");
    assert.deepEqual([forest, sets], ["alice", [[1, 2, 3, 4]]]);
    const { status, stderr } = await run(sample("two-forests"), "--forest", "carol");
    assert.deepEqual([status, stderr], [2, "rootward: --forest cannot be “carol”. This run has bob, alice.\n"]);
  });

  test("with a format and no input, shows the smallest failure @sweep", async (context) => {
    const wrong = sample("recursive").source.replace("fa[find(x)] = find(y)", "fa[x] = find(y)");
    const { status, stdout } = await rootward(["run", scratch(context)("a.py", wrong), "--format", "luogu"]);
    assert.equal(status, 1);
    assert.match(stdout, /Input:\n {2}[34] 3\n[\s\S]*a\.py:11: Line 11 splits a set/);
  });

  test("cannot run a syntax error, a missing module or a wrong example, and says which @sweep", async (context) => {
    const file = scratch(context);
    for (const [path, input, message] of [
      [file("a.py", "x = 1\nif x\n  pass\n"), "", /SyntaxError[\s\S]*a\.py:2: The program could not start/],
      [file("b.py", "\nimport no_such_module\n"), "", /b\.py:2: The program needs the module no_such_module/],
      [sample("absent-roots").path, "n = 1", /does not fit countComponents\(n, edges\)/],
      [sample("absent-roots").path, "n = 1\nedges = [[0,1]", /^<stdin>:2:9: /],
      [file("c.rb", ""), "", /ends in \.py/],
      [file("none.py"), "", /no such file/],
    ]) {
      const { status, stdout, stderr } = await run({ path, input }, "--json");
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, message);
    }
  });

  test("takes files as they are saved on Windows and in China", async (context) => {
    const [file, { source, input }] = [scratch(context), sample("recursive")];
    const gbkComment = Buffer.from([0x23, 0xb2, 0xa2, 0xb2, 0xe9, 0xbc, 0xaf]);
    const path = file("a.py", Buffer.concat([gbkComment, Buffer.from(source.replaceAll("\n", "\r\n"))]));
    const saved = await json({ path, input: `\ufeff${input.replaceAll("\n", "\r\n")}` });
    assert.deepEqual(saved, await json(sample("recursive")));
  });

  test("tracing changes nothing that a program does", async (context) => {
    const source = `import sys
log = []
def say(x):
    log.append(x)
    return x
a = [0, 1, 2]
say(a)[say(0)] = say(a)[say(1)] = say(5)
a[say(2)] += say(1)
a[1:], (a[0], *rest) = [7, 8], [4, 3]
del a[-1]
d = {(1, 2): [1]}
d[1, 2][0] *= 3
print(log[0], log[1:], a, rest, d, d.get(0), (1, 2) not in d, f"{a[0]=}", sys._getframe().f_lineno)
class Box:
    items = [1]
    first = items[0]
    def __init__(self):
        self.__up = self
    def top(self, other: "list[int]" = None) -> list[int]:
        return self.__up.__up is self
print(Box().top(), Box.first, sorted(name for name in globals() if name[0] != "_"), sys.getrecursionlimit(), __name__)
`;
    const path = scratch(context)("a.py", source);
    assert.equal((await json({ path, input: "" })).output, execute("python3", [path]));
  });

  test("a long run keeps its writes, and so its sets and a late fault @sweep", async (context) => {
    const source = `n = 60000
p = list(range(n + 2))
def find(x):
    while p[x] != x:
        p[x] = x = p[p[x]]
    return x
for i in range(1, n):
    p[find(i)] = find(i - 1)
p[5] = find(n)
`;
    const { sets, findings, writes } = await json({ path: scratch(context)("a.py", source), input: "" });
    assert.deepEqual([sets.map(({ length }) => length), writes.length], [[59_999, 2], 60_000]);
    assert.deepEqual(findings, [{ kind: "splits-set", line: 9 }]);
  });
});
