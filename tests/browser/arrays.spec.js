// What a program keeps beside its parents: rows, badges, labels, and the right run's values.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { plantedIn } from "../programs/planted.js";
import { rootward } from "../programs/running.js";
import { button, expect, open, position, press, test } from "./site.js";
import { overviewOf, sentence } from "./workbench.js";

test.use({ reducedMotion: "reduce" });

const STORED = readFileSync(new URL("../fixtures/recording-2.json", import.meta.url), "utf8");
const EXAMPLES = new URL("../../www/playground/program/examples/", import.meta.url);
const NAMES = readdirSync(EXAMPLES).flatMap((file) => (file.endsWith(".py") ? file.slice(0, -3) : []));

/** The recording of a planted bug, on the first input of its program. */
async function recordingOf(name, bug, info) {
  const { bugs, inputs, format } = plantedIn("planted").find((each) => each.name === name);
  const [path, saved] = [info.outputPath(name), info.outputPath("run.json")];
  writeFileSync(path, bugs.find(({ text }) => text.includes(bug)).source);
  await rootward(["run", path, "-", "--format", format, "-o", saved], inputs.at(-1));
  return readFileSync(saved, "utf8");
}

test("a count that goes to the loser is named, drawn and traced back", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, STORED);
  await expect(sentence(figure)).toHaveText(
    "Line 18 changes size[1], but 1 is not a root. Its root is 2, and size[2] stays 1, where the two sets come to 2.",
  );
  await expect(figure.locator('.forest .badge[data-root="1"]')).toHaveText("size 2");
  await expect(figure.locator(".forest")).toContainText("should be 2");
  const noted = await position(figure);
  await page.keyboard.press("End");
  await figure.locator('.array [data-node="1"]').click();
  await button(figure, "size[1]: line 18").click();
  expect(await position(figure)).toEqual(noted);
  await button(figure, "size").click();
  await expect(figure.locator(".forest .badge")).toHaveCount(0);
});

test("a tag and its picture show the same note", async ({ site, figure }) => {
  site.files.set("run.json", STORED);
  await site.host('<union-find src="run.json"></union-find>', "zh-CN");
  await expect(sentence(figure)).toContainText("第 18 行改动了 size[1]");
  expect(await figure.evaluate((element) => element.toSVG())).toContain("size 2");
});

test("offsets stand against the right run's, in the problem's moves", async ({ page, site, figure }, info) => {
  await site.playground();
  await open(figure, await recordingOf("food-chain.py", "kind[b] - kind[a] + t", info));
  await expect(sentence(figure)).toHaveText(
    "Line 29 leaves kind[3] at 0. To agree with move 2, the offset from 3 up to 1 must be 2.",
  );
  await expect(figure.locator(".transport")).toContainText("move 2 of 6");
  await expect(figure.locator(".forest header").last()).toHaveText(/The right run\s*after move 2/);
  await expect(figure.locator('.array [data-node="3"] .value')).toHaveText(["0", "2"]);
  await press(page, "Home");
  await expect(figure.locator(".cm-line.running")).toHaveCount(0);
});

for (const name of NAMES)
  test(`the example ${name} is its program's recording, and opens ready to step`, async ({ site, figure }, info) => {
    const [source, input, stored] = ["py", "txt", "json"].map((type) =>
      fileURLToPath(new URL(`${name}.${type}`, EXAMPLES)),
    );
    await rootward(["run", source, input, "-o", info.outputPath("run.json")]);
    expect(readFileSync(stored, "utf8")).toBe(readFileSync(info.outputPath("run.json"), "utf8"));
    await site.firstVisit(`#program=${name}`);
    expect(await overviewOf(figure)).toMatchObject({ verdict: "right", findings: [] });
    expect(await position(figure)).toEqual([0, 0]);
    await button(figure, "Forward").click();
    await expect(figure.locator(".cm-line.running")).toHaveCount(1);
  });
