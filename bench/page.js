import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { judgeInputs, maze } from "./inputs.js";
import { compared, figure, percentile, row } from "./measure.js";

/**
 * Runs in the page: the script time of each frame, while Forward is pressed once in so many frames.
 * @param {{ frames: number, every: number }} plan
 * @returns {Promise<number[]>}
 */
export async function playFrames({ frames, every }) {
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
    if (frame % every === 0) {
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
 * The longest time that the page was held, which is the longest gap between two timers, while something was done.
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<unknown>} action
 */
async function longestHold(page, action) {
  const stop = await page.evaluateHandle(() => {
    let [held, last] = [0, performance.now()];
    const pulse = setInterval(() => {
      [held, last] = [Math.max(held, performance.now() - last), performance.now()];
    });
    return () => {
      clearInterval(pulse);
      return held;
    };
  });
  await action();
  // Long enough for the frame to be painted and the input to be stored.
  await page.waitForTimeout(400);
  return stop.evaluate((finish) => finish());
}

/**
 * Runs in the page: crosses the run in forty jumps, and then from end to end. Each waits for its picture.
 * @param {import("rootward").UnionFindElement} element
 */
async function jumpAbout(element) {
  for (const part of [...Array.from({ length: 40 }, (_, index) => index + 1), 0, 40, 20]) {
    const drawn = new Promise((resolve) => element.addEventListener("change", resolve, { once: true }));
    element.seek(Math.round(((element.run?.length ?? 0) * part) / 40));
    await Promise.race([drawn, new Promise((resolve) => setTimeout(resolve, 500))]);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 10)));
  }
}

/**
 * The time to the first picture, then the longest hold while loading, jumping, typing and comparing.
 * @param {import("@playwright/test").Page} page
 * @param {string} text
 * @param {import("rootward").Format} format
 */
async function holdsFor(page, text, format) {
  const figure = await page.evaluateHandle(
    () => /** @type {import("rootward").UnionFindElement} */ (document.querySelector("union-find")),
  );
  // Sent beforehand, since that holds the page by itself.
  const input = await page.evaluateHandle((sent) => sent, { text, format });
  const click = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
  await click("Edit input");
  let opening = 0;
  const loading = await longestHold(page, async () => {
    opening = await figure.evaluate(async (element, { text, format }) => {
      const start = performance.now();
      await element.open(text, { format });
      return performance.now() - start;
    }, input);
  });
  const jumping = await longestHold(page, () => figure.evaluate(jumpAbout));
  await page.locator(".cm-content").press("ControlOrMeta+Home");
  const typing = await longestHold(page, async () => {
    await page.keyboard.type("  ", { delay: 400 });
    await figure.evaluate((element) => element.ready);
  });
  const comparing = await longestHold(page, async () => {
    await figure.evaluate((element) => element.setAttribute("compare", "link=size"));
    await figure.evaluate(async ({ shadowRoot }) => {
      const isFilled = () => shadowRoot?.querySelector("table")?.textContent?.includes("…") === false;
      while (!isFilled()) await new Promise((resolve) => setTimeout(resolve, 100));
    });
    await figure.evaluate(jumpAbout);
  });
  return [opening, loading, jumping, typing, comparing];
}

/**
 * The playground with all its panels showing.
 * @param {import("@playwright/test").Browser} browser
 */
export async function openPlayground(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
  await page.goto(new URL("../dist/index.html", import.meta.url).href);
  await page.getByRole("button", { name: "Show code and tools" }).click();
  return page;
}

/** @param {string} large */
export async function benchPage(large) {
  const browser = await chromium.launch(launchOptions());
  const open = () => openPlayground(browser);
  const frames = [];
  for (const text of [large, maze(200)]) {
    const page = await open();
    await page.evaluate(
      (input) =>
        document.querySelector("union-find")?.open(input, { move: Math.round(0.9 * Number.parseInt(input, 10) ** 2) }),
      text,
    );
    await page.getByLabel("Advance").selectOption("step");
    await page.getByRole("button", { name: "Follow the move" }).click();
    frames.push(percentile(await page.evaluate(playFrames, { frames: 800, every: 8 }), 0.95));
    await page.close();
  }
  compared(
    "Script time a frame at 1000×1000, following the move, 95th percentile",
    frames[0],
    "at 200×200",
    frames[1],
    "≤ 1.5×, < 16.7 ms",
  );

  console.log("\n| In the page | First picture | Hold: load | Jump | Typing | Compare |\n|---|---|---|---|---|---|");
  const inputs = /** @type {const} */ ([
    ["The large maze", "grid", large],
    ...judgeInputs(),
    ["`nodes x 1..3999999`", "script", "nodes x 1..3999999\nunion x 1\nfind 1"],
    ["A caption of 2 MB", "script", `find a # ${"word ".repeat(400_000)}\nfind a`],
  ]);
  for (const [work, format, text] of inputs) {
    const page = await open();
    row(work, ...(await holdsFor(page, text, format)).map((time) => `${figure(time)} ms`));
    await page.close();
  }
  console.log(`\nChromium ${browser.version()}`);
  await browser.close();
}
