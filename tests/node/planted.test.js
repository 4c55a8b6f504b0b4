import assert from "node:assert/strict";
import { lacking, scratch } from "../compilers.js";
import { plantedIn, runPlanted } from "../programs/planted.js";
import { rootward } from "../programs/running.js";
import { describe, test } from "../suite.js";

describe("a planted bug is named at its line, and its right program is not accused", {
  concurrency: 2,
  skip: lacking("cpp") || lacking("python"),
}, () => {
  for (const program of plantedIn("planted"))
    test(`${program.name} @sweep`, async (context) => {
      const { framed, bugs } = await runPlanted(program, scratch(context)(""), { runsRight: false });
      assert.deepEqual(framed.lines, []);
      assert.deepEqual(
        program.arrays.filter((name) => !framed.arrays.includes(name)),
        [],
      );
      for (const { text, isNamed, lines, found } of bugs) {
        const [named] = found.lines;
        assert.ok(named === undefined ? !isNamed : lines.includes(named), `${text}: line ${named}`);
      }
    });
});

const KITS = {
  python: {
    "main.py":
      "from kit import Sets\nsets = Sets(3)\nsets.join(0, 1)\nsets.join(0, 2)\nprint(sets.size[sets.find(0)])\n",
    "kit.py": `class Sets:
    def __init__(self, n):
        self.up, self.size = list(range(n)), [1] * n
    def find(self, x):
        return x if self.up[x] == x else self.find(self.up[x])
    def join(self, a, b):
        a, b = self.find(a), self.find(b)
        self.up[a] = b
        self.size[a] += self.size[b]
`,
  },
  cpp: {
    "main.cpp": `#include "kit.h"
int main() { Sets sets;
  sets.join(0, 1);
  sets.join(0, 2);
  printf("%d", sets.size[sets.find(0)]); }
`,
    "kit.h": `#include <cstdio>
struct Sets {
  int up[3] = {0, 1, 2}, size[3] = {1, 1, 1};
  int find(int x) { return up[x] == x ? x : find(up[x]); }
  void join(int a, int b) {
    a = find(a), b = find(b);
    up[a] = b;
    size[a] += size[b];
  }
};
`,
  },
};

for (const [language, files] of Object.entries(KITS))
  test(`a forest in a second ${language} file stands at the lines that call it`, {
    skip: lacking(language),
  }, async (context) => {
    const file = scratch(context);
    const [main] = Object.entries(files).map(([name, text]) => file(name, text));
    const { stdout } = await rootward(["run", main, "-", "--json"], "Input:\n0\nOutput:\n3");
    const { forest, arrays, findings, writes } = JSON.parse(stdout);
    assert.deepEqual(
      [forest, arrays, findings, writes.map(({ line }) => line)],
      ["up", ["size"], [{ kind: "not-a-root", line: 3 }], [3, 4]],
    );
  });

test("`run` names a classic mistake whichever way round it is written", {
  skip: lacking("python"),
}, async (context) => {
  const { source } = plantedIn("planted").find(({ name }) => name === "grid.py");
  for (const [link, moves] of [
    ["f[a] = find(b)", "1 1 D; 1 1 R; 1 2 D; 2 1 R"],
    ["f[b] = find(a)", "1 2 D; 2 1 R; 1 1 D; 1 1 R"],
  ]) {
    const path = scratch(context)("a.py", source.replace("f[find(a)] = find(b)", link));
    const input = `2 4; ${moves}; `.replaceAll("; ", "\n");
    const { stdout } = await rootward(["run", path, "-", "--format=grid", "--json"], input);
    assert.deepEqual(JSON.parse(stdout).mistakes, ["link-element"], link);
  }
});
