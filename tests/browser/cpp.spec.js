// C++ in the page: it answers as g++ does or says that the limit is ours, and a program stays confined.

import { readFileSync, writeFileSync } from "node:fs";
import { lacking } from "../compilers.js";
import { plainOutput } from "../programs/cpp-plain.js";
import { HABITS, LIMITS } from "../programs/habits.js";
import { rootward } from "../programs/running.js";
import { samplesIn, sorted } from "../programs/samples.js";
import { button, expect, paste, STRICT, test } from "./site.js";
import { load, news, openProgram, overviewOf, sentence, work } from "./workbench.js";

const SAMPLES = samplesIn("cpp");
const sample = (name) => SAMPLES.find((each) => each.name === `${name}.cpp`);
const HELLO = { source: '#include <cstdio>\nint main() { puts("hello"); }\n' };

const fileIn = (info) => (name, content) => {
  if (content !== undefined) writeFileSync(info.outputPath(name), content);
  return info.outputPath(name);
};

async function run(figure, program) {
  await load(figure, program);
  return work(figure, "Run");
}

test("the compiler is fetched on the first run only, with its size, and is kept", async ({ page, site, figure }) => {
  site.policy = undefined;
  const fetched = [];
  page.on("request", (request) => request.url().includes("/cpp/") && fetched.push(request.url().split("/").at(-1)));
  await site.firstVisit();
  await openProgram(page, figure, HELLO);
  expect(fetched).toEqual([]);

  let release;
  await page.route("**/llvm.core.wasm.bin", (route) =>
    new Promise((resolve) => (release = resolve)).then(() => route.abort()),
  );
  await button(figure, "Run").click();
  await expect(news(figure)).toHaveText(/^Loading the C\+\+ compiler, \d\d MB$/);
  await expect.poll(() => release).toBeDefined();
  release();
  await expect(figure.getByRole("alert")).toContainText("The C++ compiler could not be started");
  await page.unrouteAll();
  expect((await work(figure, "Run")).program.output).toBe("hello\n");

  await page.reload();
  fetched.length = 0;
  expect((await work(figure, "Run")).program.output).toBe("hello\n");
  expect(fetched.filter((name) => name.endsWith(".bin"))).toEqual([]);
});

test("a site with no compiler says how to add it", async ({ page, site, figure }) => {
  await page.route("**/manifest.json", (route) => route.fulfill({ status: 404 }));
  await site.firstVisit();
  await run(figure, HELLO);
  await expect(figure.getByRole("alert")).toContainText(/npm install @yowasp\/clang@\d/);
});

for (const half of [0, 1])
  test(`C++ programs give the output, the sets and the findings that they give under g++, half ${half + 1} @sweep`, async ({
    site,
    figure,
  }, info) => {
    test.skip(Boolean(lacking("cpp")));
    test.setTimeout(480_000);
    site.policy = half ? STRICT : undefined;
    await site.firstVisit();
    for (const each of SAMPLES.filter((_, index) => index % 2 === half)) {
      const { program, variable, findings } = await run(figure, each);
      const { sets } = JSON.parse(await figure.evaluate(({ run }) => run.inspector.programReport()));
      if (each.pageLimit === "compiler-limit") {
        expect.soft(program.ending, each.name).toBe(each.pageLimit);
        continue;
      }
      expect
        .soft(
          [
            program.output,
            program.ending,
            variable?.[0] ?? null,
            sorted(sets),
            findings.map(({ kind, line }) => ({ kind, line })),
          ],
          each.name,
        )
        .toEqual([
          plainOutput(each, fileIn(info)),
          each.pageLimit ?? each.ending ?? "exited",
          each.forest,
          each.sets,
          each.findings,
        ]);
    }
  });

test("what a judge's compiler takes runs as it does there @sweep", async ({ site, figure }, info) => {
  test.skip(Boolean(lacking("cpp")));
  test.setTimeout(240_000);
  await site.firstVisit();
  for (const [name, habit] of Object.entries(HABITS)) {
    const { program } = await run(figure, habit);
    expect
      .soft([program.ending, program.output, program.isUntraced, program.failure], name)
      .toEqual(["exited", plainOutput({ input: "", ...habit }, fileIn(info)), false, undefined]);
  }
});

test("a limit of ours is named as ours and gets no verdict, and a compile error is at its line @sweep", async ({
  site,
  figure,
}) => {
  test.setTimeout(240_000);
  await site.firstVisit();
  for (const [ending, line, source] of LIMITS) {
    const { program, verdict, wentWrong } = await run(figure, {
      source,
      input: `Input:\n1\nOutput:\n${"1 ".repeat(ending === "output-limit" ? 0 : 1)}`,
    });
    expect
      .soft([program.ending, program.failure?.line, verdict, wentWrong], source)
      .toEqual([ending, line, "unjudged", false]);
    await expect.soft(sentence(figure)).toContainText("That limit is Rootward's", { timeout: 1000 });
  }
  await load(figure, { source: `${"\n".repeat(80)}int a[3];\nint main() {\n  return a[0] + b;\n}\n`, format: "grid" });
  await work(figure, "Find my bug");
  await expect(sentence(figure)).toHaveText("The program could not start: see line 83.");
  await expect(figure.locator(".failure")).toContainText("undeclared identifier 'b'");
  await expect(figure.locator(".cm-line.running")).toBeInViewport();

  const typo = sample("global-array").source.replace(/find\(fa\[x\]\)/, "find(x)");
  expect((await run(figure, { ...sample("global-array"), source: typo })).verdict).toBe("wrong");
  await expect(figure.locator(".failure")).toContainText("find calls itself with the same arguments");
});

test("each run starts afresh and reaches nothing, and Stop keeps the picture @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.firstVisit();
  const prying = `#include <cstdio>
int runs;
int main() {
  FILE* kept = fopen("kept", "w");
  printf("%d %d %d %d", ++runs, !kept, !fopen("/usr/include/stdio.h", "r"), !fopen("../main.cpp", "r"));
}`;
  await load(figure, { source: prying });
  for (const _ of [1, 2]) expect((await work(figure, "Run")).program.output).toBe("1 1 1 1");
  const importing = '__attribute__((import_module("env"), import_name("fetch"))) void get();\nint main() { get(); }';
  expect((await run(figure, { source: importing })).program.ending).toBe("compiler-limit");

  const endless = `int p[3] = {0, 1, 2};
int find(int x) { while (p[x] != x) x = p[x]; return x; }
int main() {
  p[find(0)] = 1;
  p[find(0)] = 2;
  for (;;) {}
}`;
  await load(figure, { source: endless });
  await button(figure, "Run").click();
  await expect(news(figure)).toHaveText("Running");
  // By then the run has been saved several times.
  await page.waitForTimeout(700);
  await button(figure, "Stop").click();
  await expect.poll(async () => (await overviewOf(figure)).program.ending).toBe("stopped");
  await page.keyboard.press("End");
  await expect(figure.locator(".forest .pointer")).toHaveCount(2);
  expect((await work(figure, "Run")).program.ending).toBe("timed-out");

  await load(figure, HELLO);
  await button(figure, "Run").click();
  await button(figure, "Stop").click();
  await expect(button(figure, "Run")).toBeVisible();
  expect((await work(figure, "Run")).program.output).toBe("hello\n");
});

test("its recording draws its pointers on the board, in the playground and from disk @sweep", async ({
  page,
  site,
  figure,
}, info) => {
  test.skip(Boolean(lacking("cpp")));
  const { path } = sample("wrong-go");
  // The seventh stone splits Black's group, and the program then misses its capture.
  const moves = "5 5; 4 5; 5 6; 4 6; 9 9; 4 7; 6 5; 5 7; 9 8; 6 6; 9 7; 7 5; 9 6; 6 4; 9 5; 5 4";
  const input = `1; 16; ${moves}; `.replaceAll("; ", "\n");
  const [json, html] = [info.outputPath("run.json"), info.outputPath("run.html")];
  await Promise.all(
    [json, html].map((file) => rootward(["run", path, "-", "--format=infinite-go", "-o", file], input)),
  );
  const isDrawn = async () => {
    await expect(figure.locator(".sentence")).toContainText("Line 36 splits a set");
    // The board counts stones from 0, and the program has put the first under the seventh.
    await expect(figure.locator('.board .arrow.lit[data-from="0"]')).toHaveAttribute("data-to", "6");
    await expect(figure.locator(".board .node.wrong")).toHaveText("3");
    await expect(figure.locator(".board header")).toContainText("The right board");
  };
  await site.playground();
  await paste(page, readFileSync(json, "utf8"));
  await isDrawn();
  await figure.locator('.board [data-node="3"]').hover();
  await expect(figure.locator(".forest").first().locator(".node.looked")).toHaveText(["6", "4"]);
  await page.goto(`file://${html}`);
  await isDrawn();
});
