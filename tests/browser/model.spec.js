// Random sessions in the playground. The model is a list of the texts that the user has pasted, or has made and not edited since.

import fc from "fast-check";
import { button, expect, field, figureIn, fromMenu, GRID, paste, press, sourceText, test } from "./site.js";

const TEXTS = [
  GRID,
  "1\n4\n1 1\n2 2\n3 x\n4 4",
  "1\n3\n1 2\n3 3\n2 1",
  "3 2\n1 1 2\n2 1 2",
  "nodes 1..5\nunion 1 2 # 甲；乙\nunion 2 3\nfind 1",
  "(;SZ[5]B[aa]AB[cc]AW[dd];W[bb];B[ee])",
  "3 1 1 1 D",
  "4 3\n0 1 2.5\n1 2 1\n2 3 7",
  "9\n3\n1 2 odd\n1 2 even\n3 4 odd",
];
const MOVES = ["2 2 D # note", "4 4", "union 4 5", "1 2 9", "1 1 odd"];
const share = fc.integer({ min: 5, max: 95 }).map((percent) => percent / 100);
const of = (kind, ...parts) => fc.tuple(fc.constant(kind), ...parts);
const ACTION = fc.oneof(
  { weight: 3, arbitrary: of("paste", fc.constantFrom(...TEXTS)) },
  { weight: 2, arbitrary: of("type", fc.constantFrom(" # a", "\nfind 2", "1")) },
  { weight: 3, arbitrary: of("click", share, share) },
  { weight: 2, arbitrary: of("add", fc.constantFrom(...MOVES)) },
  { weight: 2, arbitrary: of("step", fc.constantFrom("ArrowRight", "Shift+ArrowRight", "End", "y")) },
  of("history", fc.constantFrom("Undo", "Redo")),
  of("example", fc.constantFrom("u-shape", "played-again", "chain", "parity")),
  of("tab", fc.constantFrom("Grid game", "Go", "Sets")),
  of("strategy", fc.constantFrom("naive", "size")),
  of("toggle", fc.constantFrom("Compare", "Predict")),
  of("reload"),
  of("secondTab"),
);

async function settle(page) {
  await expect(figureIn(page)).toBeVisible();
  await figureIn(page).evaluate(({ ready }) => ready);
}

/** A control may be missing, as the field for moves is under Compare. The user then does nothing. */
async function use(control, action) {
  if (await control.count()) await action(control.first());
}

/** Each does what a user would. Those that change the text on screen say whether that is an edit of it. */
const ACTIONS = {
  async paste({ page }, text) {
    await page.locator("h1").click();
    await paste(page, text);
    await expect.poll(() => sourceText(figureIn(page))).toBe(text);
    return "entered";
  },
  async type({ page }, keys) {
    const figure = figureIn(page);
    if (!(await field(figure).count())) await fromMenu(page, "Edit input");
    await field(figure).press("ControlOrMeta+End");
    await page.keyboard.type(keys);
    await page.locator("h1").click();
    return "edited";
  },
  async click({ page }, x, y) {
    await use(figureIn(page).locator(".board .picture, .forest .picture"), async (picture) => {
      const box = await picture.boundingBox();
      await page.mouse.click(box.x + x * box.width, box.y + y * box.height);
    });
    return "played";
  },
  async add({ page }, words) {
    await use(figureIn(page).getByLabel("Next move"), (input) => input.fill(words).then(() => input.press("Enter")));
    return "played";
  },
  async step({ page }, key) {
    await figureIn(page).locator(".frame").focus();
    await press(page, key);
  },
  async history({ page }, name) {
    await use(button(figureIn(page), name), (control) => control.press("Enter"));
    return "travelled";
  },
  example: ({ page }, name) =>
    page
      .getByLabel("Examples")
      .selectOption(name)
      .then(() => undefined),
  tab: ({ page }, name) => fromMenu(page, name),
  strategy: ({ page }, link) => use(figureIn(page).getByLabel("Link"), (menu) => menu.selectOption(link)),
  /** Until the tools are open, these are in the menu. */
  async toggle({ page }, name) {
    await ((await button(page, name).count()) ? button(page, name).click() : fromMenu(page, name));
  },
  async reload({ page }) {
    const shown = () => figureIn(page).evaluate(({ source, error, move }) => [source.text, error ? 0 : move]);
    await figureIn(page).evaluate((element) => element.pause());
    const before = await shown();
    await page.reload();
    await settle(page);
    expect(await shown()).toEqual(before);
  },
  /** Goes to the other tab, which is opened the first time. */
  async secondTab(session) {
    [session.page, session.other] = [session.other ?? (await session.openTab()), session.page];
    await session.page.bringToFront();
  },
};

/** The texts that Recent offers, as a new visit would find them. */
const storedTexts = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("rootward.2.input."))
      .map((key) => localStorage.getItem(key.replace(".input.", ".text."))),
  );

/** Runs in the page: the game on screen, and the one that its text gives. */
async function bothGames({ run, source, error }) {
  if (!run) return [];
  const options = { ...run.strategy, format: run.format, case: run.case, upTo: error ? undefined : source.upTo };
  const fresh = await window.Rootward.load(run.text, options);
  fresh.seek(run.move, run.step);
  const games = [run, fresh].map((each) => JSON.stringify([each.length, each.answer, each.snapshot()]));
  fresh.free();
  return [...games, error || run.text === source.text];
}

async function play(session, actions) {
  const [entered, pasted] = [new Set(), new Set()];
  const state = () =>
    figureIn(session.page).evaluate(({ source, run, move }) => ({ text: source.text, isAtEnd: move === run?.length }));
  for (const [kind, ...details] of actions) {
    const before = await state();
    const effect = await ACTIONS[kind](session, ...details);
    await settle(session.page);
    const { text } = await state();
    if (effect === "entered" || (effect && text !== before.text)) {
      // A move in the middle of an input leaves that input as it was.
      if (effect === "edited" || effect === "travelled" || (effect === "played" && before.isAtEnd))
        entered.delete(before.text);
      if (effect !== "travelled") entered.add(text);
    }
    if (effect === "entered") pasted.add(text);
    expect(await storedTexts(session.page)).toEqual(expect.arrayContaining([...entered, ...pasted]));
    const [shown, reloaded, isOwnText = true] = await figureIn(session.page).evaluate(bothGames);
    expect([reloaded, Boolean(isOwnText)]).toEqual([shown, true]);
  }
}

for (const [name, opening] of [
  ["on their own", []],
  [
    "in two tabs on one draft",
    [["paste", GRID], ["type", " # a"], ["secondTab"], ["type", " # a"], ["step", "End"], ["secondTab"], ["reload"]],
  ],
  [
    "under Compare and Predict together",
    [
      ["toggle", "Compare"],
      ["toggle", "Predict"],
    ],
  ],
]) {
  test(`random sessions lose no input, ${name} @sweep`, async ({ browser, site }) => {
    const numRuns = Number(process.env.RUNS ?? 4);
    test.setTimeout(numRuns * 60_000);
    const sessions = fc.asyncProperty(fc.array(ACTION, { minLength: 18, maxLength: 18 }), async (actions) => {
      const context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        locale: "en-US",
        reducedMotion: "reduce",
      });
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack));
      const openTab = async () => {
        const page = await context.newPage();
        await page.goto(site.url);
        await settle(page);
        return page;
      };
      try {
        await play({ page: await openTab(), openTab }, [...opening, ...actions]);
        expect(errors).toEqual([]);
      } finally {
        await context.close();
      }
    });
    await fc.assert(sessions, {
      seed: Number(process.env.SEED ?? 11) + opening.length,
      numRuns,
      endOnFailure: true,
      includeErrorInReport: true,
    });
  });
}
