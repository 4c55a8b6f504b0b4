import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { root } from "../scripts/shell.js";
import { figure, percentile, race } from "./measure.js";

const CLI = join(root, "dist/cli.cjs");
const TAG = '<union-find example="chain" move="8" layout="full"></union-find>';
const FENCE = '<pre><code class="language-union-find">@ example=big-capture at=capture pace=moment</code></pre>';

/**
 * The longest task of a page, while it loads and is then scrolled through twenty screens.
 * @param {string} file
 */
async function longestTaskOf(file) {
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(pathToFileURL(file).href);
  await page.waitForTimeout(1500);
  for (let screen = 0; screen < 20; screen++) {
    await page.mouse.wheel(0, 768);
    await page.waitForTimeout(100);
  }
  const held = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const longest = (/** @type {PerformanceObserverEntryList} */ list) =>
          resolve(Math.max(...list.getEntries().map(({ duration }) => duration)));
        new PerformanceObserver(longest).observe({ type: "longtask", buffered: true });
        setTimeout(resolve, 500, 0);
      }),
  );
  await browser.close();
  return held;
}

/**
 * @param {string} folder
 * @param {string} figures
 */
async function heldBy(folder, figures) {
  const file = join(folder, "page.html");
  writeFileSync(
    file,
    `<!doctype html><script src="${pathToFileURL(join(root, "dist/rootward.js"))}"></script>${figures}`,
  );
  const holds = [];
  for (let run = 0; run < 7; run++) holds.push(await longestTaskOf(file));
  return `${figure(percentile(holds, 0.5))} ms, at worst ${figure(Math.max(...holds))} ms`;
}

/**
 * The manual's posts, over and over, up to their twentieth figure.
 * @param {string} folder
 */
async function benchConvert(folder) {
  const posts = ["infinite-go.md", "grid-game.zh.md"].map((name) =>
    readFileSync(join(root, "docs/posts", name), "utf8"),
  );
  const parts = posts
    .join("\n")
    .repeat(3)
    .split(/^(?=```union-find|<union-find)/m);
  const [post, output] = [join(folder, "post.md"), join(folder, "out/post.md")];
  writeFileSync(post, parts.slice(0, 21).join(""));
  const convert = (/** @type {string} */ type) => () =>
    execFileSync(process.execPath, [CLI, "convert", post, "-o", output, "--pictures", type]);
  const [svg = 0, png = 0] = await race(3, convert("svg"), convert("png"));
  return [
    ["`convert` on a post of 20 figures", `${figure(svg / 1000)} s`, "3 s"],
    ["The same with `--pictures png`", `${figure(png / 1000)} s`, "3 s"],
  ];
}

/** @returns {Promise<string[][]>} */
export async function benchFigures() {
  const folder = mkdtempSync(join(tmpdir(), "rootward-"));
  const rows = [];
  for (const type of ["svg", "gif"]) {
    const file = join(folder, `chain.${type}`);
    const flags = ["render", "--example=chain", "--move=8", "--animate", "-o", file];
    const [ms = 0] = await race(3, () => execFileSync(process.execPath, [CLI, ...flags]));
    rows.push([
      `Sixteen steps of the chain, as ${type.toUpperCase()}`,
      `${figure(ms / 1000)} s, ${figure(statSync(file).size / 1000)} kB`,
      "5 s, 500 kB",
    ]);
  }
  rows.push(...(await benchConvert(folder)));
  rows.push(["A page of 100 tags holds the reader for", await heldBy(folder, TAG.repeat(100)), "100 ms"]);
  rows.push(["A page of 100 fenced Go figures holds them for", await heldBy(folder, FENCE.repeat(100)), "100 ms"]);
  rmSync(folder, { recursive: true });
  return rows;
}
