// Running a user's program in the page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { examples } from "rootward";
import { launchOptions } from "../scripts/chromium.js";
import { root } from "../scripts/shell.js";
import { compared, percentile } from "./measure.js";

const WRONG_GO = readFileSync(join(root, "bench/programs/wrong-go.cpp"), "utf8");
/** In gzipped kB, as the page of commit 68b9240 had it. */
const EARLIER_FIRST_VISIT = 875;

/**
 * From the press of a button to the next frame that has the line, so many times over.
 * @param {import("@playwright/test").Page} page
 * @param {".run" | ".find"} button
 * @param {{ language: string, source: string, input: string, problem?: string }} program
 * @param {number} rounds
 */
async function presses(page, button, program, rounds) {
  const timePress = async (
    /** @type {import("rootward").UnionFindElement} */ figure,
    /** @type {{ text: string, button: string }} */ { text, button },
  ) => {
    await figure.open(text);
    const shadow = /** @type {ShadowRoot} */ (figure.shadowRoot);
    const start = performance.now();
    /** @type {HTMLElement} */ (shadow.querySelector(`.bar ${button}`)).click();
    do await new Promise(requestAnimationFrame);
    while (!figure.run?.inspector.overview?.program.ending || !shadow.querySelector(".cm-line.running"));
    return performance.now() - start;
  };
  const times = [];
  for (let round = 0; round < rounds; round++) {
    // The source differs each time, so that it is compiled again.
    const source = `${program.source}${program.language === "cpp" ? "//" : "#"} ${button} ${round}\n`;
    const text = JSON.stringify({ format: "recording", version: 2, ...program, source });
    await page.waitForTimeout(1000);
    times.push(await page.locator("union-find").evaluate(timePress, { text, button }));
  }
  return times;
}

/**
 * What the page downloads by itself, in gzipped kB.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 */
async function firstVisit(page, address) {
  /** @type {Promise<Buffer>[]} */
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(address, { waitUntil: "networkidle" });
  page.removeAllListeners("response");
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

export async function benchWorkbench() {
  const server = spawn(process.execPath, [join(root, "dist/cli.cjs"), "serve", "--port=0"]);
  const [address = ""] = /http\S+/.exec(`${await once(server.stdout, "data")}`) ?? [];
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const size = await firstVisit(page, address);
  compared("A first visit that runs nothing", size, "68b9240", EARLIER_FIRST_VISIT, "≤ 1×", "kB");

  const go = { language: "cpp", source: WRONG_GO, input: "1\n3\n1 1\n1 2\n2 1\n", problem: "infinite-go" };
  const [firstCpp, ...laterCpp] = await presses(page, ".run", go, 6);
  const later = percentile(laterCpp, 0.5);
  compared("A later Run of a Go solution in C++", later, "the first", firstCpp, "≤ 3 s, the first ≤ 10 s");
  const searches = await presses(page, ".find", { ...go, input: "" }, 5);
  compared("Find my bug on it, to its line", percentile(searches, 0.5), "a Run", later, "≤ 6 s");

  const { language, source, input } = JSON.parse(examples["my-program"].input);
  const [first, ...warm] = await presses(page, ".run", { language, source, input }, 6);
  const work = "A later Run of a LeetCode example in Python";
  compared(work, percentile(warm, 0.5), "the first", first, "≤ 300 ms, the first ≤ 5 s");
  await browser.close();
  server.kill();
}
