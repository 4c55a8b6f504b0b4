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

/**
 * Runs in the page: the time of each frame, with its layout and paint, while the track is dragged a pixel a frame, there and back.
 * @param {import("rootward").UnionFindElement} element
 * @param {number} from How far along the track the drag starts, from 0 to 1.
 */
async function dragFrames(element, from) {
  const track = /** @type {Element} */ (element.shadowRoot?.querySelector(".rail"));
  const { left, width } = track.getBoundingClientRect();
  const samples = [];
  for (let frame = 0; frame < 200; frame++) {
    const start = await new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    const clientX = left + from * width + Math.abs(100 - frame);
    track.dispatchEvent(new PointerEvent("pointermove", { clientX, pointerId: 1, bubbles: true }));
    // A task runs once the frame has been painted.
    await new Promise((resolve) => setTimeout(resolve));
    samples.push(performance.now() - start);
  }
  return samples;
}

/**
 * A whole game has many stops to a pixel. Its last few moves have room for their animations, which costs more for each stop.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} text
 * @param {number} moves How many of the last moves the track spans.
 */
async function framesOfDrag(browser, text, moves) {
  const page = await openPlayground(browser);
  const figure = page.locator("union-find");
  const { length } = await load(text);
  await figure.evaluate(
    (element, { text, from }) => {
      Object.assign(element, { layout: "inline", pace: "moment", from, input: text });
      return /** @type {import("rootward").UnionFindElement} */ (element).ready;
    },
    { text, from: Math.max(length - moves, 0) },
  );
  await figure.locator(".scrubber").hover();
  await page.mouse.down();
  const samples = await figure.evaluate(dragFrames, 0.85);
  await page.close();
  return samples;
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
    for (const [span, moves] of /** @type {const} */ ([
      ["the whole game", 1000],
      ["its last 15 moves", 15],
    ])) {
      const [ours = 0, peer = 0] = [
        await framesOfDrag(browser, await gameOn(19), moves),
        await framesOfDrag(browser, await gameOn(5), moves),
      ].map((samples) => percentile(samples, 0.95));
      compared(
        `A whole frame while the track is dragged over ${span}, 95th percentile`,
        ours,
        "at 5×5",
        peer,
        "< 16.7 ms",
      );
    }
  }
  await browser.close();
}
