// The page as hands use it: key by key, by touch, with a clicker, and with a double click.

import {
  button,
  centreOf,
  editorText,
  enter,
  expect,
  field,
  fromMenu,
  GRID,
  open,
  PHONE,
  position,
  seek,
  set,
  shows,
  sourceText,
  test,
} from "./site.js";

test("slow typing over a marked line arrives as it was typed @sweep", async ({ page, site, figure }) => {
  await site.playground();
  await enter(page, "3 4\n1 1 D\n1 1 R\n1 2 X\n2 1 R");
  await field(figure).click();
  await page.keyboard.press("ControlOrMeta+A");
  const typed = "union a b\nunion c d\nfind a";
  await page.keyboard.type(typed, { delay: 150 });
  await shows(page, typed);
  expect(await editorText(figure)).toBe(typed);
});

test("a double click on Remove removes one input, and Undo brings it back", async ({ page, site, figure }) => {
  await site.playground();
  for (const name of "abc") await open(figure, `find ${name}`);
  await fromMenu(page, "Recent");
  await button(page, "Remove").nth(1).dblclick();
  await expect(page.locator(".recent code")).toHaveText(["find c", "find a"]);
  await button(page.locator("dialog"), "Undo").click();
  await page.reload();
  await fromMenu(page, "Recent");
  await expect(page.locator(".recent code")).toHaveText(["find c", "find b", "find a"]);
});

test("a game that comes to equal an example keeps its last move", async ({ page, site, figure }) => {
  await site.playground();
  const example = await page.evaluate(() => Rootward.examples["first-loop"].input);
  await open(figure, example.replace(/^(\d+) .*/s, "$1 0\n"), { format: "grid" });
  for (const move of example.trim().split("\n").slice(1))
    await figure.evaluate(({ run }, words) => void (run.seek(run.length) ?? run.play(words)), move);
  expect((await sourceText(figure)).trim()).toBe(example.trim());
  await open(figure, "find a");
  await fromMenu(page, "Grid game");
  await expect.poll(() => figure.evaluate(({ run }) => run.answer)).toBe(`${example.trim().split("\n").length - 1}`);
});

test("a clicker and Home leave a menu's choice alone", async ({ page, site, figure }) => {
  await site.playground();
  await set(figure, { example: "chain" });
  const menu = figure.locator("select").filter({ has: page.locator("option[value=halving]") });
  await menu.selectOption("halving");
  for (const key of ["Home", "PageUp", "PageDown", "End", "PageDown"]) {
    await menu.focus();
    const before = await position(figure);
    await page.keyboard.press(key);
    await expect(menu).toHaveValue("halving");
    if (key === "End") expect(await position(figure)).not.toEqual(before);
  }
});

test("under Compare, Share's tag opens where the figure stands", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, "union 1 2; union 1 3; union 1 4; union 1 5; find 1");
  await set(figure, { compare: "link=naive tie=second compress=none" });
  const own = await figure.evaluate(({ run }) => run.inspector.stepCount(5));
  for (const step of [own, own + 1, undefined]) {
    await seek(figure, 5, step);
    const place = await position(figure);
    await button(page, "Share").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    const tag = (
      await page.locator("dialog textarea, dialog input").evaluateAll((fields) => fields.map(({ value }) => value))
    ).find((value) => value.includes("<union-find"));
    await page.keyboard.press("Escape");
    const opened = await page.evaluate(async (html) => {
      const holder = Object.assign(document.createElement("div"), { innerHTML: html.replace(/<script.*\n/, "") });
      document.body.append(holder);
      await holder.firstChild.ready;
      const { move, step: done } = holder.firstChild;
      holder.remove();
      return [move, done];
    }, tag);
    expect(opened).toEqual(place);
  }
});

test("under Compare, a paste leaves A and B different", async ({ page, site, figure }) => {
  await site.playground();
  await set(figure, { example: "chain", compress: "none" });
  await button(page, "Compare").click();
  await expect(figure).toHaveAttribute("compare", "compress=full");
  await enter(page, GRID);
  expect(await figure.evaluate(({ run }) => run.strategy.compress)).toBe("full");
  await expect(figure).toHaveAttribute("compare", "link=naive compress=none");
});

for (const [layout, viewport] of [
  ["intro", PHONE],
  ["intro", { width: 1366, height: 768 }],
  ["full", PHONE],
  ["full", { width: 1366, height: 768 }],
])
  test(`the notice of replaced moves neither covers nor moves the board, in ${layout} at ${viewport.width}`, async ({
    page,
    site,
    figure,
  }) => {
    await page.setViewportSize(viewport);
    await site.firstVisit();
    await set(figure, { example: "grid", layout, move: 1 });
    const picture = figure.locator(".board .picture").first();
    const before = await picture.boundingBox();
    await figure.evaluate(({ run }) => void run.play("3 1 R"));
    const notice = await figure.locator(".board .notice").boundingBox();
    expect(await picture.boundingBox()).toEqual(before);
    expect(notice.y + notice.height).toBeLessThanOrEqual(before.y);
    expect(notice.y).toBeGreaterThanOrEqual((await figure.locator(".board").boundingBox()).y);
  });

test.describe("by touch, with reduced motion", () => {
  test.use({ hasTouch: true, viewport: PHONE, reducedMotion: "reduce" });

  test("the Go camera follows each move, and each tap plays the point that is under it @sweep", async ({
    page,
    site,
    figure,
  }) => {
    await site.firstVisit();
    await open(figure, "1; 3; 2 1; 1 1; 2 2", { format: "infinite-go", move: 3 });
    const stone = (node) => centreOf(figure.locator(`.board [data-node="${node}"] .body`));
    for (const [row, column] of [
      [3, 3],
      [1, 2],
      [4, 4],
      [5, 5],
      [6, 6],
      [7, 5],
    ]) {
      await page.waitForTimeout(1500);
      // The stones at (2, 1) and (2, 2) give the board's place and its scale.
      const [[x, y], [nextX]] = [await stone(0), await stone(2)];
      await page.touchscreen.tap(x + (column - 1) * (nextX - x), y + (row - 2) * (nextX - x));
      await expect.poll(async () => (await sourceText(figure)).trim()).toMatch(new RegExp(`${row} ${column}$`));
    }
  });
});
