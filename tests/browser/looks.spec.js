import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { examples } from "../../dist/rootward.mjs";
import { button, expect, GRID, isInside, PHONE, paste, seek, set, test } from "./site.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

test.use({ reducedMotion: "reduce" });

/** Walks every step of the figure's run, and lists what is wrong with any of them. */
function faultsInEveryStep(element) {
  const faults = new Set();
  const height = element.offsetHeight;
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const check = () => {
    const at = `move ${element.move} step ${element.step}`;
    if (element.offsetHeight !== height) faults.add(`the height changes at ${at}`);
    if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
    if (/undefined|NaN|\[object/.test(all(".frame")[0].innerHTML)) faults.add(`a value is missing at ${at}`);
    for (const box of all(".narration, .note"))
      if (box.scrollHeight > box.clientHeight + 1) faults.add(`words are cut at ${at}`);
    for (const picture of all(".stage .picture")) {
      const frame = picture.getBoundingClientRect();
      const nodes = [...picture.querySelectorAll("[data-node] .body")].map((node) => node.getBoundingClientRect());
      for (const [index, a] of nodes.entries()) {
        if (a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom)
          faults.add(`a node is clipped at ${at}`);
        const overlaps = (b) =>
          a.left < b.right - 4 && b.left < a.right - 4 && a.top < b.bottom - 4 && b.top < a.bottom - 4;
        if (nodes.slice(index + 1).some(overlaps)) faults.add(`nodes overlap at ${at}`);
      }
    }
  };
  return (async () => {
    for (let move = 1; move <= element.run.length; move++) {
      for (let step = 1; ; step++) {
        element.seek(move, step);
        await Promise.resolve();
        if (element.step < step) break;
        check();
      }
    }
    return [...faults].slice(0, 3);
  })();
}

for (const [size, viewport, locale] of [
  ["a laptop", { width: 1366, height: 768 }, "en-US"],
  ["a phone", PHONE, "en-US"],
  ["a phone, in Chinese", PHONE, "zh-CN"],
]) {
  test.describe(size, () => {
    test.use({ viewport, locale });
    test("every step of every example fits", async ({ page, site, figure }) => {
      await site.playground();
      for (const example of Object.keys(examples)) {
        await set(figure, { example });
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        expect.soft(await figure.evaluate(faultsInEveryStep), example).toEqual([]);
        await expect(figure.locator(".transport")).toBeInViewport({ ratio: 1 });
        if (viewport !== PHONE)
          expect(await page.evaluate(() => document.documentElement.scrollHeight), example).toBe(768);
      }
    });
  });
}

test("a figure lays itself out by its own width, down to 320 px", async ({ site, figure }) => {
  await site.host('<union-find example="kruskal" move="6" editable quiz></union-find>');
  await figure.evaluate((element) => element.style.setProperty("width", "320px"));
  const [board, forest] = [await figure.locator(".board").boundingBox(), await figure.locator(".forest").boundingBox()];
  expect(forest.y).toBeGreaterThan(board.y + board.height);
  for (const control of await figure.locator("button, select, input").all())
    expect(await isInside(control, figure)).toBe(true);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, site, figure }) => {
    await page.emulateMedia({ colorScheme });
    const expectNothing = async (where) => {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 120))}`),
          where,
        )
        .toEqual([]);
    };
    await site.playground();
    for (const [example, move] of [
      ["grid", 12],
      ["counted-twice", 14],
      ["chain", 8],
      ["kruskal", 6],
      ["food-chain", 7],
    ]) {
      await set(figure, { example, move });
      await expectNothing(example);
    }
    await set(figure, { compare: "", quiz: "", step: 1 });
    await expect(figure.locator("td b")).toHaveCount(12);
    await expectNothing("compare and quiz");
    await set(figure, { compare: null, quiz: null });
    await paste(page, `${GRID} X`);
    await expect(figure.getByRole("alert")).toBeVisible();
    await expectNothing("an error");
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectNothing("sharing");
    await page.goto(`${site.url}tutorial.html`);
    await expect(page.locator(".transport").last()).toBeAttached();
    await expectNothing("the tutorial");
  });
}

test("steps are announced, but not during playback", async ({ page, site, figure }) => {
  await site.playground();
  await page.keyboard.press("ArrowRight");
  const announcer = figure.locator(".announcer");
  await expect(announcer).toContainText("Player 1 draws the edge from 1 to 2");
  await page.keyboard.press("Space");
  await seek(figure, 3);
  await expect(figure.locator(".position b")).toHaveText("move 4 of 12");
  await expect(announcer).toContainText("move 1 of 12");
  await page.keyboard.press("Space");
  await expect(announcer).toContainText(await figure.locator(".sentence").textContent());
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });
  test("inputs with little or nothing to draw leave no broken numbers behind", async ({ site, figure }) => {
    await site.host("<union-find editable></union-find>");
    for (const [format, input] of [
      ["script", ""],
      ["infinite-go", ""],
      ["infinite-go", "1 1"],
      ["pairs", "0"],
      ["galaxy", ""],
      ["edges", "1 1; 1 1 5"],
      ["parity", "5 0"],
      ["food-chain", "0 1; 1 1 1"],
      ["sgf", "(;SZ[1];B[])"],
      ["grid", "9 1; 1 1 D"],
    ]) {
      await set(figure, { format, input });
      for (const move of [0, 1]) {
        await seek(figure, move);
        expect(await figure.locator(".frame").innerHTML(), input).not.toMatch(/NaN|Infinity|undefined|role="alert"/);
      }
    }
  });
});
