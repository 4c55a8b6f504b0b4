// One workbench: pasting in any order, and Find my bug.

import AxeBuilder from "axe-core";
import { plantedIn } from "../programs/planted.js";
import { rootward } from "../programs/running.js";
import { samplesIn } from "../programs/samples.js";
import { button, expect, PHONE, paste, set, sourceText, test } from "./site.js";
import { inputField, load, news, overviewOf, problemMenu, sentence, work } from "./workbench.js";

const planted = (name) => plantedIn("planted").find((each) => each.name === name);
const withoutHeader = (source) => source.replace(/^.*\n/, "");
const PYTHON = withoutHeader(planted("grid.py").source);
const CPP = withoutHeader(planted("go-map-of-stones.cpp").source);
const INPUT = "1\n3\n1 1\n1 2\n2 1\n";
const STATEMENT =
  "HDU 4775 Infinite Go\nTwo players put stones on an endless board.\nSample Input\n1\n1\n5 5\nSample Output\n1 0\n";
const EXAMPLE = "Example 1:\nInput: n = 3, edges = [[0,1]]\nOutput: 2\nConstraints:\nThere are no repeated edges.\n";
const SOLUTION = withoutHeader(samplesIn("python").find(({ name }) => name === "wrong-links-element.py").source);

const held = async (figure) => {
  const { source, input, problem, language } = (await overviewOf(figure))?.program ?? {};
  return { source, input, problem, language };
};

async function pasteOnPage(page, figure, text) {
  const before = await sourceText(figure);
  await page.locator("h1").click();
  await paste(page, text);
  await expect.poll(() => sourceText(figure)).not.toBe(before);
}

test("the source, the input and the problem can be pasted in any order", async ({ page, site, figure }) => {
  await site.playground();
  const parts = { s: CPP, i: INPUT, p: "HDU 4775" };
  for (const order of ["sip", "spi", "isp", "ips", "psi", "pis"]) {
    await set(figure, { example: order[0] === "s" ? "chain" : "grid" });
    await figure.evaluate((element) => element.open("find a"));
    await set(figure, { example: "islands" });
    for (const part of order) await pasteOnPage(page, figure, parts[part]);
    await expect
      .poll(() => held(figure), order)
      .toEqual({ source: CPP, input: INPUT, problem: "infinite-go", language: "cpp" });
  }
  await pasteOnPage(page, figure, STATEMENT.replace("HDU 4775 Infinite Go", "POJ 1182"));
  await expect.poll(() => held(figure)).toMatchObject({ source: CPP, input: INPUT, problem: "food-chain" });
});

test("a statement that is pasted first is kept, and so is one that comes with the code", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  await pasteOnPage(page, figure, STATEMENT);
  await pasteOnPage(page, figure, CPP);
  await expect.poll(() => held(figure)).toMatchObject({ source: CPP, input: STATEMENT, problem: "infinite-go" });
  const commented = `/*\nInput:\n1 2\n*/\n${CPP}`;
  for (const [text, source, input] of [
    [EXAMPLE + SOLUTION, SOLUTION, EXAMPLE],
    [`${PYTHON}\n2 1\n1 1 D\n`, PYTHON, "2 1\n1 1 D\n"],
    [`${STATEMENT}\n${CPP}`, CPP, STATEMENT],
    [
      `Why is this wrong?\n\`\`\`python\n${PYTHON}\`\`\`\nInput:\n\`\`\`\n2 0\n\`\`\`\n`,
      PYTHON,
      "Why is this wrong?\n\nInput:\n2 0\n",
    ],
    [commented, commented, ""],
    [PYTHON.replace(/^(?=.)/gm, "    "), PYTHON, ""],
    [CPP.replaceAll(" ", "\u00a0").replaceAll("\n", "\r\n"), CPP, ""],
  ]) {
    await load(figure, { source: "" });
    await pasteOnPage(page, figure, text);
    await expect.poll(() => held(figure)).toMatchObject({ source, input });
  }
});

test("a paste into the wrong field goes to the right one, and Tab indents with a way out", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  await button(page, "Find my bug").click();
  await expect(figure.locator(".own .cm-content")).toBeFocused();
  await paste(page, INPUT);
  await inputField(figure).focus();
  await paste(page, CPP);
  await expect.poll(() => held(figure)).toMatchObject({ source: CPP, input: INPUT, language: "cpp" });
  await button(figure, "Find my bug").click();
  await expect(figure.getByRole("alert")).toContainText("Choose the problem first");
  await expect(problemMenu(figure)).toBeFocused();

  await figure.locator(".cm-line").first().click();
  await page.keyboard.press("Home");
  await page.keyboard.press("Tab");
  await expect.poll(async () => (await held(figure)).source).toBe(`    ${CPP}`);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(inputField(figure)).toBeFocused();
  await page.evaluate(AxeBuilder.source);
  expect((await page.evaluate(() => axe.run())).violations.map(({ id }) => id)).toEqual([]);

  await button(figure, "Close").click();
  await expect.poll(() => sourceText(figure)).toBe(INPUT);
});

test("Find my bug goes from a wrong Go solution to its line, and clears the mended one", async ({
  page,
  site,
  figure,
}) => {
  await site.firstVisit();
  await pasteOnPage(page, figure, `${"\n".repeat(40)}${CPP.replace("lib[b] += lib[a];", "lib[a] += lib[b];")}`);
  await inputField(figure).fill("1\n1\n9 9\n");
  await problemMenu(figure).selectOption("infinite-go");
  await work(figure, "Find my bug");
  await expect(news(figure)).toContainText(/^Wrong on input \d+ of 100\./);
  await expect(inputField(figure)).toHaveValue(INPUT);
  await expect(sentence(figure)).toContainText("Line 58 changes lib[3], but 3 is not a root.");
  await expect(figure.locator(".cm-line.running")).toBeInViewport({ ratio: 1 });
  expect(JSON.parse(await sourceText(figure))).toMatchObject({ format: "recording", input: INPUT, isWrong: true });

  await figure.locator(".cm-line.running").click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.type("lib[b] += lib[a];");
  await page.keyboard.press("Control+Enter");
  await expect(news(figure)).toContainText(/^Right on all \d+ inputs, of up to 900 nodes\./, { timeout: 60_000 });
  await button(figure, "Restore my input").click();
  await expect(inputField(figure)).toHaveValue("1\n1\n9 9\n");
});

test("it finds a Python bug, one that hangs too, and can be stopped @sweep", async ({ page, site, figure }) => {
  await page.setViewportSize(PHONE);
  await site.firstVisit();
  await load(figure, { source: PYTHON.replace("f[find(a)] =", "f[a] ="), format: "grid" }, "python");
  const { program } = await work(figure, "Find my bug");
  expect([program.input.trim().split("\n").length, program.mistakes]).toEqual([5, ["link-element"]]);
  await expect(sentence(figure)).toContainText("splits a set");
  await expect(sentence(figure)).toBeInViewport({ ratio: 1 });

  const picture = await sourceText(figure);
  await button(figure, "Find my bug").click();
  await button(figure, "Stop").click();
  await expect(figure.locator(".bar progress")).toHaveCount(0);
  expect(await sourceText(figure)).toBe(picture);

  const hanging = withoutHeader(planted("go.py").source).replace("x = up[x]", "x = x");
  await load(figure, { source: hanging, format: "infinite-go" }, "python");
  expect((await work(figure, "Find my bug")).program.ending).toBe("timed-out");
});

test("it clears our own listing for every problem that has a generator @sweep", async ({ site, figure }) => {
  test.setTimeout(480_000);
  await site.firstVisit();
  await load(figure, { source: "" });
  const formats = await problemMenu(figure)
    .locator("option")
    .evaluateAll((all) => all.map(({ value }) => value).slice(1));
  expect(formats).toHaveLength(16);
  for (const [index, format] of formats.entries()) {
    const code = index % 2 ? "python" : "cpp";
    const { stdout: source } = await rootward(["program", `--format=${format}`, `--code=${code}`]);
    await load(figure, { source, format }, code);
    const { verdict } = await work(figure, "Find my bug");
    expect
      .soft([await news(figure).textContent(), verdict], format)
      .toEqual([expect.stringMatching(/^Right on all/), "right"]);
  }
});
