import { read } from "../docs.js";
import {
  button,
  centreOf,
  choice,
  editorText,
  enter,
  expect,
  field,
  figureIn,
  fromMenu,
  GRID,
  open,
  position,
  press,
  saved,
  seek,
  set,
  shows,
  sourceText,
  test,
} from "./site.js";

test.use({ reducedMotion: "reduce" });

const GO = "1\n4\n1 1\n2 2\n3 3\n4 4";

async function newTab(context, site) {
  const tab = await context.newPage();
  await tab.goto(site.url);
  await expect(tab.locator(".transport")).toBeVisible();
  return tab;
}

async function recentTitles(page) {
  await fromMenu(page, "Recent");
  const titles = await page.locator(".recent code").allTextContents();
  await press(page, "Escape");
  return titles;
}

async function storeDraft(page, site, draft) {
  await site.host("");
  await page.evaluate((stored) => localStorage.setItem("rootward.draft", stored), JSON.stringify(draft));
}

const storedDraft = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("rootward.draft")));

test("a tab that was not touched does not displace another's paste", async ({ context, site }) => {
  const [first, second] = [await newTab(context, site), await newTab(context, site)];
  await enter(second, GRID);
  for (const tab of [second, first]) await tab.close({ runBeforeUnload: true });
  await shows(await newTab(context, site), GRID);
});

test("two tabs that edit one input each keep their own text", async ({ page, context, site }) => {
  await site.playground();
  await enter(page, "union a b");
  const other = await newTab(context, site);
  await button(other, "Edit input").click();
  for (const [tab, more] of [
    [page, "; find a"],
    [other, "; find b"],
  ]) {
    await field(figureIn(tab)).press("ControlOrMeta+End");
    await tab.keyboard.type(more);
    await shows(tab, `union a b${more}`);
  }
  await page.reload();
  await shows(page, "union a b; find a");
  expect((await recentTitles(page)).sort()).toEqual(["union a b", "union a b; find a", "union a b; find b"]);
});

test("a paste that is bad, or asks for its format, costs no other input @sweep", async ({ page, site, figure }) => {
  await site.playground();
  await enter(page, GRID);
  await enter(page, GO.replace("3 3", "3 x"));
  await figure.locator(".cm-line").nth(4).click();
  for (const key of ["End", "Backspace", "3"]) await press(page, key);
  await expect(figure.locator("output")).toHaveText("2 2");
  await page.reload();
  await shows(page, GO);
  await fromMenu(page, "Grid game");
  await shows(page, GRID);
  await enter(page, "3 2\n1 1 2\n2 1 2");
  await page.reload();
  await expect(choice(figure, "Luogu P3367")).toBeVisible();
  await fromMenu(page, "Grid game");
  await shows(page, GRID);
  await fromMenu(page, "Go");
  await shows(page, GO);
});

test("a move on an example is kept beside the user's own input", async ({ page, site, figure }) => {
  await site.playground();
  await enter(page, GRID);
  await page.getByLabel("Examples").selectOption("u-shape");
  await figure.getByLabel("Next move").fill("2 2 R");
  await button(figure, "Add").click();
  await fromMenu(page, "Go");
  await fromMenu(page, "Grid game");
  await shows(page, GRID);
  expect(await recentTitles(page)).toEqual([GRID.replaceAll("\n", " / "), "3 1 / 2 2 R"]);
});

test("text typed just before a reload is there after it", async ({ page, site, figure }) => {
  await site.playground();
  await enter(page, "union a b");
  await field(figure).press("End");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type("; find b");
  await page.reload();
  await page.clock.resume();
  await shows(page, "union a b; find b");
});

test("a draft of version 1 is migrated whole, and only once", async ({ page, site, figure }) => {
  const own = { grid: { text: GRID, link: "size", move: 2 }, go: { text: GO } };
  await storeDraft(page, site, { version: 1, text: "union a b", game: "sets", own });
  await site.playground();
  await shows(page, "union a b");
  await fromMenu(page, "Grid game");
  await expect
    .poll(() => figure.evaluate(({ run, move }) => [run.text, run.strategy.link, move]))
    .toEqual([GRID, "size", 2]);
  await fromMenu(page, "Go");
  await shows(page, GO);
  await page.reload();
  await shows(page, GO);
  expect(await recentTitles(page)).toHaveLength(3);
});

test("a draft that fills storage is migrated too", async ({ page, site }) => {
  const own = {
    sets: { text: `find a # ${"x".repeat(2_400_000)}` },
    go: { text: `1; 1; 1 1 # ${"y".repeat(90_000)}` },
  };
  await storeDraft(page, site, { version: 1, text: GRID, own });
  await page.evaluate(() => localStorage.setItem("another program's", "z".repeat(2_000_000)));
  await site.playground();
  await page.reload();
  await fromMenu(page, "Sets");
  await expect.poll(() => figureIn(page).evaluate(({ source }) => source.text.length)).toBe(own.sets.text.length);
  await expect(page.locator("#status")).toBeEmpty();
});

test("a draft of a later version, or with an unknown format, is not overwritten", async ({ page, site, figure }) => {
  const later = { version: 7, text: "union a b" };
  await storeDraft(page, site, later);
  await site.playground();
  expect(JSON.parse(await saved(page, page.locator("#status"), "Download"))).toEqual(later);
  await enter(page, GRID);
  await page.reload();
  expect(await storedDraft(page)).toEqual(later);

  const unknown = { version: 1, text: "7 hexagons", format: "hex" };
  await storeDraft(page, site, unknown);
  await page.goto(site.url);
  await expect(page.locator("#status")).toContainText("does not know");
  await expect.poll(() => editorText(figure)).toBe(unknown.text);
  await enter(page, GO);
  expect([await storedDraft(page), await recentTitles(page)]).toEqual([
    unknown,
    expect.arrayContaining([unknown.text]),
  ]);
});

for (const trouble of ["full", "blocked"]) {
  test(`storage that is ${trouble} gives a notice and a download`, async ({ page, site }) => {
    await page.addInitScript((how) => {
      const refuse = () => {
        throw new DOMException(how);
      };
      if (how === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, trouble);
    await site.playground();
    await expect(page.locator("#status")).toBeEmpty();
    await enter(page, GRID);
    await expect(page.locator("#status")).toContainText("could not be saved");
    expect(`${await saved(page, page.locator("#status"), "Download")}`).toBe(GRID);
    await fromMenu(page, "Go");
    await fromMenu(page, "Grid game");
    await shows(page, GRID);
  });
}

test("no input or variation makes way for a later one", async ({ page, site, figure }) => {
  await site.playground();
  for (let number = 1; number <= 22; number++) await open(figure, `find n${number}; find b`);
  for (let number = 1; number <= 22; number++)
    await figure.evaluate(({ run }, name) => run.seek(1) ?? run.play(`find v${name}`), number);
  const titles = await recentTitles(page);
  expect([titles.length, titles.at(-1), titles[0]]).toEqual([44, "find n1; find b", "find n22; find v22"]);
});

test("a click in the middle of a long game says what it drops, and Undo outlives a reload", async ({
  page,
  site,
  figure,
}) => {
  const letter = (index) => String.fromCharCode(97 + index);
  const nodes = Array.from({ length: 325 }, (_, index) => `;B[${letter(index % 19)}${letter(Math.floor(index / 19))}]`);
  const game = `(;SZ[19]${nodes.join("")})`;
  await site.playground();
  await enter(page, game);
  await button(figure, "Close").click();
  await seek(figure, 100);
  const [x, y] = await centreOf(figure.locator('.board [data-node="85"]'));
  await page.mouse.click(x, y + 100);
  await expect(figure.getByRole("status")).toHaveText("This move replaced 225 later moves. Undo brings them back.");
  const branch = await sourceText(figure);
  await page.reload();
  await shows(page, branch);
  await button(figure, "Undo").click();
  await shows(page, game);
  await button(figure, "Redo").click();
  await shows(page, branch);
  await expect(button(figure, "Redo")).toHaveAttribute("aria-disabled", "true");
});

test("New gives an empty board of the chosen game and size @sweep", async ({ page, site, figure }) => {
  await site.playground();
  for (const [game, nodes, move] of [
    ["grid", 25, "1 1 D"],
    ["go", 1, "5 5"],
    ["sets", 5, "union 1 5"],
    ["kruskal", 5, "1 5 3"],
    ["relations", 5, "2 1 5"],
  ]) {
    await fromMenu(page, "New");
    await page.getByLabel("Game", { exact: true }).selectOption(game);
    await page.getByRole("dialog").getByRole("spinbutton").fill("5");
    await button(page, "Make it").click();
    await expect.poll(() => figure.evaluate(({ run }) => [run.game, run.length])).toEqual([game, 0]);
    await figure.getByLabel("Next move").fill(move);
    await button(figure, "Add").click();
    expect(await figure.evaluate(({ run }) => [run.length, run.snapshot().parent.length])).toEqual([1, nodes]);
  }
  expect(await recentTitles(page)).toHaveLength(5);
});

test("a second click on an answer plays no move", async ({ page, site, figure }) => {
  const input = "nodes a..d; union a b; union b c; find a; union c d";
  for (const clicks of [
    (spot) => page.mouse.dblclick(...spot),
    async (spot) => page.mouse.click(...spot).then(() => page.mouse.click(...spot)),
  ]) {
    await site.host(
      `<union-find input="${input}" link="naive" tie="second" move="3" step="1" quiz editable layout="full"></union-find>`,
    );
    await clicks(await centreOf(figure.locator('.forest [data-node="2"]')));
    await expect(figure.locator(".score")).toHaveText("Score 1 / 1");
    expect(await sourceText(figure)).toBe(input);
  }
});

test("a greyed board takes no move", async ({ page, site, figure }) => {
  await site.playground();
  await enter(page, GRID);
  await field(figure).fill(`${GRID} oops`);
  await expect(figure.getByRole("alert")).toBeVisible();
  const [[x1, y], [x2]] = await Promise.all(
    [7, 8].map((node) => centreOf(figure.locator(`.board [data-node="${node}"]`))),
  );
  await page.mouse.click((x1 + x2) / 2, y);
  await figure.getByLabel("Next move").fill("1 1 R");
  await press(page, "Enter");
  expect([await sourceText(figure), await editorText(figure), await position(figure)]).toEqual([
    `${GRID} oops`,
    `${GRID} oops`,
    [0, 0],
  ]);
});

test("the Go board holds still under two quick clicks at its edge, and grows afterwards", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find input="1; 2; 6 5; 6 6" move="2" editable layout="full"></union-find>');
  await set(figure, { panels: "board" });
  const stone = (node) => centreOf(figure.locator(`.board [data-node="${node}"]`));
  const [[x5], [x6, y6]] = [await stone(0), await stone(1)];
  for (let count = 0; count < 2; count++) await page.mouse.click(x6, y6 + x6 - x5);
  expect(await figure.evaluate(({ run }) => run.text)).toBe("1; 3; 6 5; 6 6; 7 6");
  await page.mouse.move(0, 0);
  await expect.poll(async () => (await stone(1))[1]).toBeLessThan(y6 - 10);
});

test("recent inputs of version 2 open", async ({ page, site, figure }) => {
  const { storage, shows: expected, texts } = JSON.parse(read("tests/fixtures/version-2.json"));
  await site.host("");
  await page.evaluate((stored) => Object.assign(localStorage, stored), storage);
  await site.playground();
  await shows(page, expected.text);
  await expect.poll(() => position(figure)).toEqual([expected.move, expected.step]);
  expect(await figure.evaluate(({ run }) => run.strategy.link)).toBe(expected.link);
  await fromMenu(page, "Recent");
  await page.locator(".recent code").last().click();
  await shows(page, texts[0]);
});
