import {
  button,
  centreOf,
  DIST,
  editorText,
  expect,
  field,
  GRID,
  open,
  paste,
  position,
  press,
  set,
  stepUntil,
  test,
} from "./site.js";

test("a pasted grid game closes its loop on move 4, and opens it again", async ({ page, site, figure }) => {
  await site.playground();
  await paste(page, GRID);
  await expect(figure.locator("output")).toHaveText("4");
  await expect(figure.getByLabel("Format").locator(":checked")).toHaveText("Detected: Grid game (AcWing 1250)");
  await press(page, "Shift+ArrowRight", 4);
  await expect(figure.locator("[data-edges]")).toHaveAttribute("data-edges", "4");
  await expect(figure.locator(".sentence")).toContainText("Player 2 wins on move 4");
  await press(page, "ArrowLeft");
  await expect(figure.locator("[data-edges]")).toHaveCount(0);
  await expect(figure.locator(".sentence")).not.toContainText("wins");
});

test("a pasted Go game outlines a group, lifts it, and puts it back", async ({ page, site, figure }) => {
  await site.playground();
  await button(page, "Edit input").click();
  await field(figure).press("ControlOrMeta+A");
  await paste(page, "1\n7\n5 5\n4 5\n3 5\n3 4\n4 4\n3 3\n4 6");
  await expect(figure.locator("output")).toHaveText("4 2");
  await figure.getByLabel("Go to move").fill("6");
  await press(page, "Enter");
  const stone = figure.locator('.board [data-node="1"]');
  await stepUntil(figure, /1 white stone is captured/);
  await expect(figure.locator('.forest [data-node="1"]')).toHaveClass(/lit/);
  await expect(figure.locator(".doomed.rim")).toHaveCount(1);
  await button(figure, "Forward").click();
  await expect(stone).toHaveCount(0);
  await button(figure, "Back").click();
  await expect(stone).toHaveCount(1);
});

test("it opens from disk on a grid game whose loop is eight presses away, with Go a click away", async ({
  page,
  figure,
}) => {
  await page.goto(new URL("index.html", DIST).href);
  expect(await stepUntil(figure, /wins/)).toHaveLength(8);
  await button(page, "Go").click();
  await expect(figure.locator(".walls")).toHaveCount(1);
});

test("bad input marks its line and keeps the text and the last good run", async ({ page, site, figure }) => {
  await site.playground();
  await paste(page, GRID);
  await expect(figure.locator("output")).toHaveText("4");
  const bad = GRID.replace("1 2 D", "1 3 R");
  await field(figure).fill(bad);
  await expect(figure.getByRole("alert")).toHaveText(
    "Line 4, column 5: This reaches (1, 4), which is off the 3 × 3 board.",
  );
  await expect(figure.locator(".cm-lineNumbers .bad")).toHaveText("4");
  await expect.poll(() => editorText(figure)).toBe(bad);
  await figure.getByLabel("Link").selectOption("size");
  await expect.poll(() => figure.evaluate(({ run }) => [run.answer, run.strategy.link])).toEqual(["4", "size"]);
  await expect.poll(() => editorText(figure)).toBe(bad);
  await button(figure, "Play the 2 moves before it").click();
  await expect.poll(() => figure.evaluate(({ run, move }) => [run.length, move, run.answer])).toEqual([2, 2, "draw"]);
});

test("two people play by clicking, branch from an earlier move, and undo that", async ({ page, site, figure }) => {
  await site.playground();
  await paste(page, "3 1\n1 1 D");
  const text = () => editorText(figure);
  await expect.poll(text).toBe("3 1\n1 1 D");
  const draw = async (...nodes) => {
    const [a, b] = await Promise.all(nodes.map((node) => centreOf(figure.locator(`.board [data-node="${node}"]`))));
    await page.mouse.click((a[0] + b[0]) / 2, (a[1] + b[1]) / 2);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "End");
  for (const edge of [
    [0, 1],
    [1, 4],
    [3, 4],
  ])
    await draw(...edge);
  const won = "3 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R";
  await expect.poll(text).toBe(won);
  await expect(figure.locator(".sentence")).toContainText("Player 2 wins");
  await press(page, "Shift+ArrowLeft", 2);
  await draw(7, 8);
  await expect.poll(text).toBe("3 3\n1 1 D\n1 1 R\n3 2 R");
  await button(figure, "Undo").click();
  await expect.poll(text).toBe(won);
  await expect.poll(async () => (await position(figure))[0]).toBe(2);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, reducedMotion: "reduce" });
  test("stones are placed by tapping", async ({ page, site, figure }) => {
    await site.host('<union-find input="1 2; 3 3" format="infinite-go" move="2" editable layout="full"></union-find>');
    const [[x2, y1], [x3, y3]] = await Promise.all(
      [0, 1].map((node) => centreOf(figure.locator(`.board [data-node="${node}"]`))),
    );
    await page.touchscreen.tap(2 * x2 - x3, (y1 + y3) / 2);
    await page.touchscreen.tap(2 * x2 - x3, y1);
    await expect(figure.locator(".sentence")).toContainText("Answer: black 2 · white 1");
    expect(await figure.evaluate(({ run }) => run.snapshot().captured)).toEqual([
      { color: "white", stones: [[1, 1]], suicide: true },
    ]);
  });
});

test("sets are joined and searched on the board, in the array, or by typing", async ({ page, site, figure }) => {
  await site.host('<union-find input="nodes a b c" editable editing layout="full"></union-find>');
  await figure.locator('.board [data-node="1"]').dragTo(figure.locator('.board [data-node="0"]'));
  await figure.locator('.array [data-node="1"]').click();
  await figure.getByLabel("Next move").fill("same a c");
  await press(page, "Enter");
  await figure.getByLabel("Next move").fill("union c d");
  await press(page, "Enter");
  await expect(figure.locator("textarea")).toHaveValue("nodes a b c\nunion a b\nfind b\nsame a c\nunion c d");
  await expect(figure.locator("output")).toHaveText("a\nno");
});

test("a skipped edge, step by step", async ({ site, figure }) => {
  await site.host(
    '<union-find input="3 3; 1 3 2.5; 1 2 0.1; 2 3 0.2" format="edges" move="2" panels="board narration" layout="full"></union-find>',
  );
  expect(await stepUntil(figure, /skipped/)).toEqual([
    "The lightest edge left joins 1 and 3 and weighs 2.5. Does a path join them already?",
    "1 is its own parent, so it is a root.",
    "To find the root of 3, follow its pointer up to 1 (hop 1).",
    "1 is its own parent, so it is the root of 3, found in 1 hop.",
    "1 and 3 have the same root, 1, so this edge would close a cycle of 3 edges. It is skipped. Answer: 0.3.",
  ]);
  await expect(figure.locator("[data-edges]")).toHaveAttribute("data-edges", "3");
  await expect(figure.locator(".listed.lit")).toHaveText("✕1–32.5");
  await expect(figure.locator(".board .legend")).toHaveText("weight 0.3");
});

test("a contradiction, step by step", async ({ site, figure }) => {
  await site.host(
    '<union-find input="3 3; 2 1 2; 2 2 3; 2 1 3" format="food-chain" link="naive" tie="second" move="2" layout="full"></union-find>',
  );
  await set(figure, { step: 4 });
  await expect(figure.locator(".sentence")).toContainText("1 − 0 + 0 = 1 (mod 3)");
  await set(figure, { step: null });
  expect((await stepUntil(figure, /moves from/)).at(-1)).toContain("1 + 1 = 2 (mod 3)");
  await expect(figure.locator(".offset.lit").filter({ hasText: "→" })).toHaveText("1 + 1 → 2");
  expect((await stepUntil(figure, /contradiction/)).at(-1)).toContain(
    "2 − 0 = 2 (mod 3) says that 3 eats 1. The claim was that 1 eats 3",
  );
  await expect(figure.locator('.forest .pointer.passed[data-from="0"][data-to="2"]')).toHaveCount(1);
  await expect(figure.locator(".board .claim.false")).toHaveCount(1);
});

test("undo takes back typing on its own, and an input comes back with its strategy", async ({ site, figure }) => {
  await site.host('<union-find example="chain" editable editing layout="full"></union-find>');
  const shown = () => figure.evaluate(({ run }) => [run.length, run.strategy.link]);
  await set(figure, { example: "binomial" });
  await figure.locator("textarea").press("ControlOrMeta+End");
  await figure.locator("textarea").pressSequentially("; find 1; find 2");
  await expect.poll(shown).toEqual([10, "rank"]);
  await button(figure, "Undo").click();
  await expect.poll(shown).toEqual([8, "rank"]);
  await button(figure, "Undo").click();
  await expect.poll(shown).toEqual([9, "naive"]);
  await expect(figure.locator("textarea")).toHaveValue(/find 2$/);
});

test("after a handicap, the stone under the pointer is White's", async ({ page, site, figure }) => {
  await site.host('<union-find input="(;SZ[5]AB[bb][dd])" editable layout="full"></union-find>');
  const [[x1, y1], [x2, y2]] = await Promise.all(
    [0, 1].map((node) => centreOf(figure.locator(`.board [data-node="${node}"]`))),
  );
  await page.mouse.move((x1 + x2) / 2, (y1 + y2) / 2);
  await expect(figure.locator(".pending rect")).toHaveCSS("fill", "rgb(255, 255, 255)");
  await page.mouse.click(x1, y2);
  await expect.poll(() => figure.evaluate(({ run }) => run.text)).toBe("(;SZ[5]AB[bb][dd];W[bd])");
  await page.mouse.move(x2, y1);
  await expect(figure.locator(".pending.black")).toHaveCount(1);
});

test("Chinese has each game's own word for a move", async ({ site, figure }) => {
  await site.host('<union-find example="grid" editable layout="full"></union-find>', "zh-CN");
  for (const [format, text, unit] of [
    ["grid", "3 1; 1 1 D", "手"],
    ["infinite-go", "1; 1; 1 1", "手"],
    ["script", "union a b", "个操作"],
    ["edges", "2 1; 1 2 5", "条边"],
    ["food-chain", "2 1; 1 1 2", "句话"],
    ["galaxy", "1; M 1 2", "条指令"],
  ]) {
    await open(figure, text, { format });
    await expect(figure.locator(".transport")).toContainText(`第 0 / 1 ${unit}`);
    if (unit !== "手") await expect(figure.locator(".frame")).not.toContainText("手");
  }
});
