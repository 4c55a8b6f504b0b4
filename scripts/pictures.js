// Records the manual's pictures from the built playground and command line.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { maze } from "../bench/inputs.js";
import { launchOptions } from "./chromium.js";
import { root, run } from "./shell.js";

const folder = join(root, "docs/pictures");
const server = spawn(process.execPath, [join(root, "dist/cli.cjs"), "serve", "--port=0"]);
const [address = ""] = /http\S+/.exec(`${await once(server.stdout, "data")}`) ?? [];
const browser = await chromium.launch(launchOptions());

/**
 * @param {number} width
 * @param {number} height
 * @param {Record<string, string>} attributes
 */
async function open(width, height, attributes) {
  const page = await browser.newPage({
    viewport: { width, height },
    locale: "en",
    colorScheme: "light",
    reducedMotion: "reduce",
  });
  await page.goto(address);
  await page.getByRole("button", { name: "Play" }).waitFor();
  await page.locator("union-find").evaluate((figure, entries) => {
    for (const [name, value] of entries) figure.setAttribute(name, value);
    return /** @type {import("rootward").UnionFindElement} */ (figure).ready;
  }, Object.entries(attributes));
  return page;
}

await (await open(1366, 768, {})).screenshot({ path: join(folder, "opening.png") });

const tools = await open(1366, 768, { layout: "full", example: "grid", move: "12", step: "14" });
await tools.screenshot({ path: join(folder, "playground.png") });

const checked = await open(1366, 700, { layout: "full", input: "2 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R" });
await checked.locator(".menu summary").click();
await checked.getByRole("button", { name: "Check an output" }).click();
await checked.getByLabel("Its output, or its parent arrays").fill("3 2 3 4\n2 2 3 4");
await checked.getByRole("button", { name: "Check", exact: true }).click();
await checked.locator(".forest + .forest").waitFor();
await checked.waitForTimeout(800);
await checked.screenshot({ path: join(folder, "check.png") });

const own = await open(1366, 680, { layout: "full", example: "my-program", move: "4" });
await own.screenshot({ path: join(folder, "my-program.png") });

/**
 * @param {string} name
 * @param {string} source
 * @param {string} problem
 */
async function findBug(name, source, problem) {
  const input = JSON.stringify({ format: "recording", version: 2, language: "cpp", source, input: "", problem });
  const page = await open(1366, 768, { layout: "full", input });
  await page.locator(".bar .find").click();
  await page.locator(".cm-line.running").waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(800);
  await page.screenshot({ path: join(folder, name) });
}

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");
await findBug("my-cpp.png", /```cpp\n(.*?)```/s.exec(read("docs/programs.md"))?.[1] ?? "", "grid");
await findBug("my-data.png", read("bench/programs/wrong-go.cpp"), "infinite-go");

const scratch = mkdtempSync(join(tmpdir(), "rootward-"));
const saved = join(scratch, "article.html");
const article = await browser.newPage({ viewport: { width: 720, height: 400 }, reducedMotion: "reduce" });
writeFileSync(
  saved,
  `<html lang="en"><body style="margin: 20px; font: 18px/1.5 Georgia, serif"><p>A find that has reached the root points every node on its way straight at it.</p>
<union-find example="chain" at="8.12"></union-find><script src="${pathToFileURL(join(root, "dist/rootward.js"))}"></script>`,
);
await article.goto(pathToFileURL(saved).href);
await article.locator(".callout").first().waitFor();
await article.screenshot({ path: join(folder, "article.png"), fullPage: true });
rmSync(scratch, { recursive: true });

const example = "Example 1:\nInput: n = 5, edges = [[0,1],[1,2],[3,4]]\nOutput: 2";
await (await open(1366, 640, { layout: "full", editing: "", input: example, move: "3" })).screenshot({
  path: join(folder, "reading.png"),
});

const large = await open(1366, 640, {
  layout: "full",
  panels: "board forest narration timeline",
  input: maze(1000),
  move: "600000",
});
await large.waitForTimeout(800);
await large.screenshot({ path: join(folder, "maze.png") });

await browser.close();
server.kill();

const staged = ["--move=6", "--pace=moment", "--layout=intro", "--animate", "--width=800"];
for (const [name, flags] of Object.entries({
  loop: ["--example=first-loop", ...staged],
  capture: ["--example=first-capture", ...staged],
  halving: [
    "--input=union a b; union c d; union a c; find d",
    "--compress=halving",
    "--move=4",
    "--panels=forest",
    "--strip",
    "--plain",
    "--width=560",
  ],
  fence: ["--input=union a b; union c a # A caption", "--move=2", "--link=naive", "--panels=forest narration"],
  strip: ["--input=2 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R", "--move=4", "--panels=board forest", "--strip", "--width=1200"],
}))
  run(process.execPath, "dist/cli.cjs", "render", ...flags, "--lang=en", "-o", join(folder, `${name}.svg`));
