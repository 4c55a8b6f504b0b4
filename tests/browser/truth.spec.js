import { button, centreOf, expect, open, paste, position, press, seek, set, test } from "./site.js";

test.use({ reducedMotion: "reduce" });

test("a rank that is about to grow is not blamed on compression", async ({ site, figure }) => {
  await site.host('<union-find input="union a b; union c d; union a c" move="3" step="5" layout="full"></union-find>');
  await expect(figure.locator(".forest .small")).toContainText(["height 2", "rank 1"]);
  await expect(figure.locator(".note")).toHaveText("");
});

test("a cell marked A or B has that side's hops", async ({ page, site, figure }) => {
  const marked = (side) => figure.locator(`td button:has(.side-${side}) b`);
  await site.playground();
  await set(figure, { example: "quadratic" });
  await button(page, "Compare").click();
  await figure.locator("td button").nth(1).click();
  await page.locator("h1").click();
  await paste(page, "union 1 2; find 1; find 1; find 1");
  await expect(figure.locator("output")).toHaveText("1\n1\n1");
  await press(page, "End");
  await expect(figure.locator(".forest .legend")).toHaveText(["0 hops", "0 hops"]);
  for (const side of [0, 1]) await expect(marked(side)).toHaveText("0");
  await figure.getByLabel("Tie").last().selectOption("second");
  await expect(figure.locator(".forest .legend")).toHaveText(["0 hops", "3 hops"]);
  await expect(marked(1)).toHaveCount(0);
});

test("playing the moves before an error keeps the error and gives no answer, after a reload too", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  await paste(page, "3 3\n1 1 D\n1 1 R\n1 3 R");
  await button(figure, "Play the 2 moves before it").click();
  for (const _visit of ["first", "reloaded"]) {
    await expect(figure.getByRole("status")).toHaveText(
      /Only the first 2 moves .* Line 4, column 5: This reaches \(1, 4\)/,
    );
    await expect(figure.locator("output")).toHaveCount(0);
    await expect(figure.locator(".sentence")).toHaveText(/makes a set of 3 nodes\.$/);
    await page.reload();
  }
});

test("a suicide made by clicking says so", async ({ page, site, figure }) => {
  await site.host('<union-find input="1; 3; 1 2; 3 3; 2 1" move="3" editable layout="full"></union-find>');
  const [[, y], [x]] = await Promise.all(
    [0, 2].map((node) => centreOf(figure.locator(`.board [data-node="${node}"]`))),
  );
  await page.mouse.click(x, y);
  await expect(figure.locator(".sentence")).toContainText("Suicide: 1 white stone lost.");
});

test("a graph in several parts says so beside its weight", async ({ site, figure }) => {
  await site.host(
    '<union-find input="5 3; 1 2 20; 3 4 30; 3 5 7" format="edges" move="3" editable editing layout="full"></union-find>',
  );
  await expect(figure.locator(".sentence")).toContainText("Answer: 57. But the graph is in 2 parts.");
  await expect(figure.locator(".notice")).toContainText("no spanning tree");
});

test.describe("Predict", () => {
  const CHAIN = `nodes 1..12; ${Array.from({ length: 11 }, (_, node) => `union ${node + 1} ${node + 2}`).join("; ")}; find 1`;

  test("neither the editor nor side B gives an answer away", async ({ site, figure }) => {
    await site.host(
      '<union-find input="union a b; union b c; same a c" link="naive" tie="second" compare="link=rank" move="3" step="1" quiz editable editing layout="full"></union-find>',
    );
    await expect(figure.locator(".answer")).toHaveText("The answer is hidden while Predict is on.");
    await seek(figure, 2, 3);
    await expect(figure.locator(".quiz")).toContainText("Which stays a root?");
    await expect(figure.locator(".note").last()).toContainText("B waits");
    await expect(figure.locator(".forest").last().locator(".pointer")).toHaveCount(1);
    await seek(figure, 2);
    await expect(figure.locator(".forest").last().locator(".pointer")).toHaveCount(2);
  });

  test("the timeline does not end at the false claim", async ({ site, figure }) => {
    await site.host(
      '<union-find input="9; 4; 1 2 odd; 1 2 even; 3 4 odd; 5 6 odd" move="2" step="1" quiz layout="full"></union-find>',
    );
    await expect(figure.locator(".position b, .position span")).toHaveText(["move 2 of 4", "step 1"]);
    for (const control of [figure.getByRole("slider"), figure.getByLabel("Go to move")])
      await expect(control).toHaveAttribute("max", "4");
    expect(
      new Set(
        await figure.locator(".bars.now, .bars.future").evaluateAll((bars) => bars.map((bar) => bar.getBBox().height)),
      ),
    ).toEqual(new Set([2]));
  });

  test("nodes that are folded away can be picked, and a mark does not outlast its question", async ({
    site,
    figure,
  }) => {
    await site.host(
      `<union-find input="${CHAIN}" link="naive" tie="second" compare move="12" step="1" quiz layout="full"></union-find>`,
    );
    await figure.evaluate((element) => element.style.setProperty("width", "320px"));
    await figure.evaluate((element) => element.style.setProperty("--uf-height", "130px"));
    const quiz = figure.locator(".quiz");
    await expect(figure.locator(".forest").first().locator(".fold")).not.toHaveCount(0);
    await button(quiz, "12 → 12").click();
    await expect(quiz).toContainText("Right.");
    await seek(figure, 12, 13);
    await expect(quiz).toContainText("Which nodes will get a new pointer");
    await expect(quiz).not.toContainText("Right.");
    for (let node = 1; node <= 10; node++) await button(quiz, `${node} → ${node + 1}`).click();
    await button(quiz, "Check").click();
    await expect(quiz).toContainText("Score 2 / 2");
  });

  test("the plot gives the hops taken so far, in mid-move too", async ({ site, figure }) => {
    await site.host(
      `<union-find input="${CHAIN}" link="naive" tie="second" compare move="12" step="13" quiz layout="full"></union-find>`,
    );
    await expect(figure.locator("svg text", { hasText: /^[AB] \d/ })).toHaveText(["A 11", "B 0"]);
  });

  test("the score outlasts Compare and a new strategy, and a question still counts once", async ({ site, figure }) => {
    await site.host('<union-find example="u-shape" move="4" step="1" quiz layout="full"></union-find>');
    await button(figure, "Yes").click();
    for (const change of [{ compare: "" }, { link: "size" }, { compare: null }]) {
      await set(figure, change);
      await expect(figure.locator(".score")).toHaveText("Score 1 / 1");
    }
    await seek(figure, 4, 1);
    await expect(button(figure, "Yes")).toHaveCount(0);
    await set(figure, { example: "draw" });
    await expect(figure.locator(".score")).toHaveText("Score 0 / 0");
  });

  test("it is played by keyboard, and picks and side B are announced", async ({ page, site, figure }) => {
    await site.playground();
    await press(page, "Home");
    for (const name of ["Compare", "Predict"]) await button(page, name).click();
    await expect(figure.locator(".forest")).toHaveCount(2);
    await press(page, "ArrowRight");
    await expect(figure.locator(".quiz")).toContainText("close a loop?");
    await press(page, "Tab");
    await expect(button(figure, "Yes")).toBeFocused();
    await press(page, "n");
    await expect(figure.locator(".score")).toHaveText("Score 1 / 1");
    await press(page, "Space");
    await expect(button(page, "Predict")).toHaveAttribute("aria-pressed", "true");
    await seek(figure, 4, 5);
    await figure.locator(".forest .picture svg").first().focus();
    for (const key of ["ArrowDown", "Enter"]) await press(page, key);
    await expect(figure.locator(".announcer")).toHaveText("Picked: 1.");
    await button(page, "Predict").click();
    await press(page, "ArrowRight");
    await expect(figure.locator(".announcer")).toHaveText(/A: On the way back.* B: 5 is its own parent/);
  });
});

test("the focus stays in the figure when the button that had it goes", async ({ page, site, figure }) => {
  await site.playground();
  await paste(page, "3 2\n1 1 2\n2 1 2");
  const stepsAfter = async (name, control = button(figure, name)) => {
    await control.press("Enter");
    await expect(control).toHaveCount(0);
    await seek(figure, 0);
    await press(page, "ArrowRight");
    expect(await position(figure), name).toEqual([1, 1]);
  };
  await stepsAfter("a format", figure.locator(".notice .choice").first());
  await stepsAfter("Close");
  await open(figure, "2 1; 1 1 D");
  await figure.locator(".board .picture svg").press("+");
  await stepsAfter("Fit the board");
});
