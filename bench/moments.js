import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { maze, seeded } from "./inputs.js";
import { compared, percentile, time } from "./measure.js";
import { openPlayground, playFrames } from "./page.js";

const BUILT = new URL("../dist/rootward.mjs", import.meta.url).href;
/** @type {typeof import("rootward")} */
const { load } = await import(BUILT);

/** Two seconds, in which the longest moment's animation ends. */
const FRAMES_A_MOMENT = 120;

/**
 * Random stones, up to the first capture after the board is half full.
 * @param {number} side
 */
async function crowdedGo(side) {
  const [run, random] = [await load(`(;SZ[${side}])`), seeded(7)];
  for (;;) {
    try {
      const { move, captured } = run.play(`${random(side) + 1} ${random(side) + 1}`);
      if (move > (side * side) / 2 && captured[0]?.suicide === false) return run.text;
    } catch {
      // The point is taken, so another is tried.
    }
  }
}

/**
 * The script time of each frame that draws something, while the last move's four moments play three times over.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} text
 */
async function framesOfLastMove(browser, text) {
  const page = await openPlayground(browser);
  const figure = page.locator("union-find");
  const { length } = await load(text);
  const samples = [];
  for (let round = 0; round < 3; round++) {
    await figure.evaluate(
      (element, { text, move }) => /** @type {import("rootward").UnionFindElement} */ (element).open(text, { move }),
      { text, move: length - 1 },
    );
    await page.waitForTimeout(2000);
    samples.push(...(await page.evaluate(playFrames, { frames: 4 * FRAMES_A_MOMENT, every: FRAMES_A_MOMENT })));
  }
  await page.close();
  return samples.filter((sample) => sample > 0);
}

/** A find along 500,000 nodes takes a million steps: a hop and a rewrite for each. */
async function benchLongMoment() {
  const text = `parent = [0, ${Array.from({ length: 500_000 }, (_, node) => node)}]; find 500000`;
  const [moments, seeks] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let round = 0; round < 7; round++) {
    const [byMoment, byStep] = [await load(text), await load(text)];
    moments.push(await time(() => byMoment.seek(1, byMoment.moments(1)[1]?.step)));
    seeks.push(await time(() => byStep.seek(1, byMoment.step)));
    for (const run of [byMoment, byStep]) run.free();
  }
  const [ours, peer] = [moments, seeks].map((samples) => percentile(samples, 0.5));
  compared("Finding a moment of a million steps, and going to it", ours, "a seek to that step", peer, "about 1×");
}

export async function benchMoments() {
  await benchLongMoment();
  const browser = await chromium.launch(launchOptions());
  for (const [name, gameOn] of /** @type {const} */ ([
    ["the loop", maze],
    ["the capture", crowdedGo],
  ])) {
    const large = await framesOfLastMove(browser, await gameOn(19));
    const small = await framesOfLastMove(browser, await gameOn(5));
    const work = `Script time a frame of ${name} at 19×19`;
    compared(`${work}, 95th percentile`, percentile(large, 0.95), "at 5×5", percentile(small, 0.95), "< 16 ms");
    compared("The slowest of those frames", percentile(large, 1), "at 5×5", percentile(small, 1), "< 16 ms");
  }
  await browser.close();
}
