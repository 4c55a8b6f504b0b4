import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { judgeInputs, maze } from "./inputs.js";
import { compared, figure, percentile, row } from "./measure.js";

/**
 * Runs in the page: the script time of each frame, while a step is taken every eighth frame.
 * @param {number} frames
 * @returns {Promise<number[]>}
 */
async function playFrames(frames) {
  const element = /** @type {import("rootward").UnionFindElement} */ (document.querySelector("union-find"));
  const nextFrame = requestAnimationFrame.bind(window);
  let spent = 0;
  window.requestAnimationFrame = (callback) =>
    nextFrame((now) => {
      const start = performance.now();
      callback(now);
      spent += performance.now() - start;
    });
  const samples = [];
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(nextFrame);
    if (frame % 8 === 0) {
      const start = performance.now();
      element.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      // The element draws in a microtask.
      await Promise.resolve();
      spent += performance.now() - start;
    }
    samples.push(spent);
    spent = 0;
  }
  window.requestAnimationFrame = nextFrame;
  return samples;
}

/**
 * Runs in the page: opens an input and scrubs across it. Gives the longest time that the page was held
 * while loading, the time to the first picture, and each jump's time.
 * @param {{ text: string, format: import("rootward").Format }} input
 */
async function openAndScrub({ text, format }) {
  const element = /** @type {import("rootward").UnionFindElement} */ (document.querySelector("union-find"));
  let [held, last] = [0, performance.now()];
  const beat = () => {
    [held, last] = [Math.max(held, performance.now() - last), performance.now()];
  };
  const [start, pulse] = [last, setInterval(beat)];
  await element.open(text, { format });
  const opening = performance.now() - start;
  await new Promise((resolve) => setTimeout(resolve, 50));
  clearInterval(pulse);
  const jumps = [];
  for (let part = 1; part <= 40; part++) {
    await new Promise(requestAnimationFrame);
    const before = performance.now();
    element.seek(Math.round(((element.run?.length ?? 0) * part) / 40));
    await Promise.resolve();
    jumps.push(performance.now() - before);
  }
  return { held, opening, jumps };
}

/** @param {string} large */
export async function benchPage(large) {
  const browser = await chromium.launch(launchOptions());
  const open = async () => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
    await page.goto(new URL("../dist/index.html", import.meta.url).href);
    await page.getByRole("button", { name: "Play" }).waitFor();
    return page;
  };
  const frames = [];
  for (const text of [large, maze(200)]) {
    const page = await open();
    await page.evaluate(
      (input) =>
        document.querySelector("union-find")?.open(input, { move: Math.round(0.9 * Number.parseInt(input, 10) ** 2) }),
      text,
    );
    await page.getByRole("button", { name: "Follow the move" }).click();
    frames.push(percentile(await page.evaluate(playFrames, 800), 0.95));
    await page.close();
  }
  compared(
    "Script time a frame at 1000×1000, following the move, 95th percentile",
    frames[0],
    "at 200×200",
    frames[1],
    "≤ 1.5×, < 16.7 ms",
  );

  console.log(
    "\n| In the page | First picture | Longest hold while loading | A jump of a 40th: median | Longest |\n|---|---|---|---|---|",
  );
  for (const [work, format, text] of [/** @type {const} */ (["The large maze", "grid", large]), ...judgeInputs()]) {
    const page = await open();
    const { held, opening, jumps } = await page.evaluate(openAndScrub, { text, format });
    row(work, ...[opening, held, percentile(jumps, 0.5), percentile(jumps, 1)].map((time) => `${figure(time)} ms`));
    await page.close();
  }
  console.log(`\nChromium ${browser.version()}`);
  await browser.close();
}
