import { readFileSync } from "node:fs";
import AxeBuilder from "axe-core";
import { plainOutput } from "../programs/running.js";
import { samplesIn, sorted } from "../programs/samples.js";
import { button, DIST, expect, fromMenu, isInside, PHONE, press, saved, seek, set, sourceText, test } from "./site.js";
import { inputField, news, openProgram, overviewOf, runProgram, sentence } from "./workbench.js";

const SAMPLES = samplesIn("python");
const sample = (name) => SAMPLES.find((each) => each.name === `${name}.py`);
const SPLITS = sample("wrong-links-element");
const STORED = readFileSync(new URL("../fixtures/recording-1.json", import.meta.url), "utf8");

test("a pasted solution runs, and opens on the line that splits a set", async ({ page, site, figure }) => {
  await site.firstVisit();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await openProgram(page, figure, SPLITS);
  await expect(sentence(figure)).toHaveText("This program has not been run.");
  expect(requests.filter((url) => url.includes("python"))).toEqual([]);
  await page.keyboard.press("Control+Enter");
  await expect(figure.locator("progress")).toBeVisible();
  await expect(sentence(figure)).toHaveText(
    /^Line 11 splits a set. It moves 0, which is not a root, and leaves 1 and 2 behind/,
    { timeout: 40_000 },
  );
  await expect(figure.locator(".cm-line.running")).toHaveAttribute("data-values", "a = 0, b = 4");
  await expect(figure.locator(".forest header")).toHaveText([
    /Your forest\s*drawn from parent, line 4/,
    /The right run\s*after move 4/,
  ]);
  await expect(figure.locator(".left-behind")).toBeVisible();
  await expect(figure.locator("dd pre")).toHaveText(["2", "3"]);
  await press(page, "ArrowLeft", 4);
  await expect(sentence(figure)).toHaveText("Line 7 climbs from 1 to 2.");
  await button(figure, "Line 11 splits a set").click();
  await expect(sentence(figure)).toContainText("splits a set");

  await figure.locator(".cm-line", { hasText: "parent[a]" }).click();
  await page.keyboard.press("End");
  await press(page, "Backspace", "a] = find(b)  # splits-set".length);
  await page.keyboard.type("find(a)] = find(b)");
  await expect(sentence(figure)).toHaveText("This program has not been run.");
  await page.keyboard.press("Control+Enter");
  await expect(sentence(figure)).toContainText("The answer is as expected. No write splits a set or makes a cycle.");
});

for (const half of [0, 1])
  test(`Python programs give their plain output, their true sets and their findings, half ${half + 1} @sweep`, async ({
    page,
    site,
    figure,
  }) => {
    test.setTimeout(240_000);
    await site.firstVisit();
    for (const each of SAMPLES.filter((_, index) => index % 2 === half)) {
      const { program, variable, findings } = await runProgram(page, figure, each);
      const sets = JSON.parse(await figure.evaluate(({ run }) => run.inspector.programReport())).sets;
      const found = [
        program.output,
        program.ending,
        variable?.[0] ?? null,
        sorted(sets),
        findings.map(({ kind, line }) => ({ kind, line })),
      ];
      expect(found, each.name).toEqual([
        plainOutput(each),
        each.ending ?? "exited",
        each.forest,
        each.sets,
        each.findings,
      ]);
      const told = await figure.evaluate(async (element) => {
        const sentences = [];
        for (let move = 1; move <= Math.min(element.run.length, 12); move++)
          for (let step = 1; step <= element.run.inspector.stepCount(move); step++) {
            element.seek(move, step);
            await element.ready;
            sentences.push(element.shadowRoot.querySelector(".sentence").textContent);
          }
        return sentences;
      });
      expect(
        told.filter((text) => !text || /undefined|NaN|Line 0/.test(text)),
        each.name,
      ).toEqual([]);
    }
  });

test("a detected problem is offered, and judges the run only once it is taken @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.firstVisit();
  const source = sample("recursive").source.replace("fa[find(x)] = find(y)", "fa[x] = find(y)");
  await runProgram(page, figure, { source, input: "3 3\n1 1 2\n1 1 3\n2 1 2\n" });
  await expect(sentence(figure)).toHaveText(/^Line 11 moves 1 out of its set, away from 2\. If you did not mean that/);
  await expect(figure.locator(".forest")).toHaveCount(1);
  await expect(figure.locator(".faulty, .fault")).toHaveCount(0);
  await figure.getByRole("button", { name: /^Judge as.*P3367/ }).click();
  await expect(sentence(figure)).toContainText("Line 11 splits a set");
  await expect(figure.locator(".forest")).toHaveCount(2);
  await page.reload();
  await expect(figure.getByLabel("Problem")).toHaveValue("luogu");
});

test("Stop ends a program that never yields, and the next run works @sweep", async ({ page, site, figure }) => {
  await site.firstVisit();
  await openProgram(page, figure, { source: "def main():\n    print(9 ** 9 ** 9 % 7)\nmain()\n" });
  await button(figure, "Run").click();
  await expect.poll(() => page.workers().length, { timeout: 40_000 }).toBe(1);
  await expect(news(figure)).toHaveText("Running", { timeout: 40_000 });
  await button(figure, "Stop").click();
  await expect(button(figure, "Run")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  const { program } = await runProgram(page, figure, sample("wrong-cycle-crash"));
  expect(program.ending).toBe("crashed");
  await expect(sentence(figure)).toContainText("Line 9 makes a cycle");
  await expect(figure.locator(".failure")).toContainText("RecursionError");
  await expect(figure.locator(".pointer.wrong")).toHaveCount(3);
  await page.keyboard.press("End");
  await expect(sentence(figure)).toHaveText(/The program crashed on line [45]\./);
});

test("what stops a run is named, and is not blamed on the program @sweep", async ({ page, site, figure }) => {
  await site.firstVisit();
  await runProgram(page, figure, { source: "import numpy\ndef f():\n    pass\n" });
  await expect(sentence(figure)).toHaveText("The program needs the module numpy, which is not installed here.");
  await runProgram(page, figure, { source: "def f():\n    pass\nx = (1,\nprint(x]\n" });
  await expect(figure.locator(".cm-line.running")).toHaveText("print(x]");
  await expect(figure.locator(".failure")).toContainText("SyntaxError");
  await runProgram(page, figure, sample("search-parents"));
  await expect(sentence(figure)).toHaveText("Rootward found no forest in this run.");
  for (const [input, message] of [
    ["n = 5", "The input has 1 value, which does not fit countComponents(n, edges)"],
    ["n = 5\nedges = [[0,1]", "Line 2, column 9"],
  ]) {
    await openProgram(page, figure, { ...SPLITS, source: `${SPLITS.source}# ${input.length}\n`, input });
    await button(figure, "Run").click();
    await expect(figure.getByRole("alert")).toContainText(message);
  }
  await page.goto(new URL("index.html", DIST).href);
  await openProgram(page, figure, SPLITS);
  await button(figure, "Run").click();
  await expect(figure.getByRole("alert")).toContainText("opened from disk");
});

test("examples, methods and forests can be chosen @sweep", async ({ page, site, figure }) => {
  await site.firstVisit();
  const source = `${sample("absent-roots").source}    def countEdges(self, size, pairs):\n        return len(pairs)\n`;
  const input =
    "Example 1:\nInput: n = 3, edges = [[0,1]]\nOutput: 2\nExample 2:\nInput: n = 9, edges = [[0,1],[1,2],[0,2]]\nOutput: 7";
  expect((await runProgram(page, figure, { source, input })).program).toMatchObject({
    method: "countComponents",
    output: "2",
  });
  for (const [menu, choice, shown] of [
    ["Which example to run", "Example 2", ["7", "7"]],
    ["Which method to call", "countEdges", ["7", "3"]],
  ]) {
    await figure.getByLabel(menu).selectOption(choice);
    await button(figure, "Run").click();
    await expect(figure.locator("dd pre")).toHaveText(shown);
  }
  await runProgram(page, figure, sample("two-forests"));
  await figure.getByLabel("Which forest to draw").selectOption("alice");
  await expect(figure.locator(".forest header")).toContainText("drawn from alice, line 6");
});

test("a program and its input survive a reload, and neither that nor a link runs it @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.firstVisit();
  await openProgram(page, figure, SPLITS);
  await page.reload();
  await expect(inputField(figure)).toHaveValue(SPLITS.input);
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(sentence(figure)).toHaveText("This program has not been run.");
  expect(page.workers()).toEqual([]);

  const long = { source: sample("tall").source.replaceAll("40)", "400)") };
  expect((await runProgram(page, figure, long)).lacksReads).toBe(true);
  await expect(figure.locator(".faults")).toContainText("later moves show only their writes");
  await page.reload();
  await expect.poll(async () => (await overviewOf(figure))?.program.source).toBe(long.source);
  await fromMenu(page, "Recent");
  await expect(page.locator(".recent code")).toHaveText([/^def find/, /^class Solution/]);
});

test("a stored recording plays in a tag with no Python, and its text stays text", async ({ page, site, figure }) => {
  const attack = "<img src=x onerror=alert(1)>*{0}*";
  const recording = JSON.parse(STORED);
  recording.containers[0].name = attack;
  Object.assign(recording, { output: attack, expected: attack, source: `${recording.source}# </script>${attack}` });
  site.files.set("run.json", STORED);
  site.files.set("bad.json", JSON.stringify(recording));
  await site.host(
    '<union-find src="run.json" layout="inline"></union-find><union-find src="bad.json" move="0" layout="full"></union-find>',
  );
  await expect(sentence(figure)).toContainText("Line 12 splits a set");
  await expect(figure.locator(".listing .lit")).toHaveText("parent[a] = find(b)a = 0, b = 4");
  await expect(button(page, "Run")).toHaveCount(0);
  const other = page.locator("union-find").last();
  await expect(sentence(other)).toHaveText(
    `This is ${attack} once your program has set it up. The answer is not the expected one.`,
  );
  await expect(other.locator("img")).toHaveCount(0);
  expect(await other.evaluate((element) => element.toSVG())).not.toContain("<img");
  expect(page.workers()).toEqual([]);
});

test("moments, Predict, Present, Share and the exports work on a recording @sweep", async ({ page, site, figure }) => {
  await site.playground();
  await set(figure, { example: "my-program", pace: "moment", compare: "", mistake: "link-element" });
  await seek(figure, 3);
  await button(figure, "Forward").click();
  await button(figure, "Forward").click();
  await expect(sentence(figure)).toHaveText("From 0, the program climbs 2 hops to 2.");
  await set(figure, { compare: null, mistake: null, quiz: "", pace: "step" });
  await seek(figure, 4, 1);
  await expect(figure.locator(".asked")).toContainText("Which node is the root of 0?");
  await set(figure, { quiz: null });
  await button(figure, "Line 12 splits a set").click();
  await page.evaluate(AxeBuilder.source);
  expect((await page.evaluate(() => axe.run())).violations.map(({ id }) => id)).toEqual([]);
  await button(page, "Share").click();
  expect((await saved(page, page, "Save the recording")).toString()).toBe(await sourceText(figure));
  expect((await saved(page, page, "Save SVG")).toString()).toMatch(/left behind[\s\S]*parent\[a\] = find\(b\)/);
  await page.keyboard.press("Escape");
  await button(page, "Present").click();
  await expect(figure.locator(".slide .listing .lit")).toContainText("parent[a] = find(b)");
});

test("on a phone the forest, the sentence and the controls share the first screen", async ({ page, site, figure }) => {
  await page.setViewportSize(PHONE);
  await site.firstVisit();
  await set(figure, { example: "my-program", move: null });
  await expect(figure.locator(".left-behind")).toBeInViewport({ ratio: 1 });
  await expect(button(figure, "Forward")).toBeInViewport({ ratio: 1 });
  await expect(figure.locator(".cm-line.running")).toBeInViewport();
  expect(await isInside(sentence(figure), figure.locator(".dock"))).toBe(true);
});
