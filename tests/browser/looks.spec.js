import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { button, expect, GRID, isInside, paste, seek, set, test } from "./site.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

test.use({ reducedMotion: "reduce" });

test("a figure lays itself out by its own width, down to 320 px", async ({ site, figure }) => {
  await site.host('<union-find example="kruskal" move="6" editable quiz layout="full"></union-find>');
  await figure.evaluate((element) => element.style.setProperty("width", "320px"));
  await expect(figure.locator(".compact")).toBeVisible();
  const [board, forest] = [await figure.locator(".board").boundingBox(), await figure.locator(".forest").boundingBox()];
  expect(forest.y).toBeGreaterThan(board.y + board.height);
  for (const control of await figure.locator("button, select, input").all())
    expect(await isInside(control, figure)).toBe(true);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme @sweep`, async ({ page, site, figure }) => {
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
    await site.firstVisit();
    await expectNothing("a first visit");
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
    await set(figure, { example: "grid" });
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectNothing("sharing");
    await site.tutorial();
    await expectNothing("the tutorial");
  });
}

test("steps are announced, but not during playback", async ({ page, site, figure }) => {
  await site.playground();
  await page.keyboard.press("Home");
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
    await site.host('<union-find editable layout="full"></union-find>');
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
