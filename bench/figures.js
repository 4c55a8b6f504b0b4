import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { root } from "../scripts/shell.js";
import { figure, race } from "./measure.js";

/**
 * The longest task of a page of so many figures.
 * @param {string} folder
 * @param {number} count
 */
async function heldBy(folder, count) {
  const script = `<script src="${pathToFileURL(join(root, "dist/rootward.js"))}"></script>`;
  writeFileSync(
    join(folder, "page.html"),
    `<!doctype html>${script}${'<union-find example="chain" move="8"></union-find>'.repeat(count)}`,
  );
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(pathToFileURL(join(folder, "page.html")).href);
  await page.waitForTimeout(3000);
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
  return `${figure(held)} ms`;
}

/** @returns {Promise<string[][]>} */
export async function benchFigures() {
  const folder = mkdtempSync(join(tmpdir(), "rootward-"));
  const rows = [];
  for (const type of ["svg", "gif"]) {
    const file = join(folder, `chain.${type}`);
    const flags = ["render", "--example=chain", "--move=8", "--animate", "-o", file];
    const [ms = 0] = await race(3, () => execFileSync(process.execPath, [join(root, "dist/cli.cjs"), ...flags]));
    rows.push([
      `Sixteen steps of the chain, as ${type.toUpperCase()}`,
      `${figure(ms / 1000)} s, ${figure(statSync(file).size / 1000)} kB`,
      "5 s, 500 kB",
    ]);
  }
  rows.push(["A small figure's start holds the page for", await heldBy(folder, 1), "100 ms"]);
  rows.push(["The start of 100 figures holds it for", await heldBy(folder, 100), ""]);
  rmSync(folder, { recursive: true });
  return rows;
}
