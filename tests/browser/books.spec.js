import { button, expect, fromMenu, open, press, seek, set, stepUntil, test } from "./site.js";

test.use({ reducedMotion: "reduce" });

const LECTURE = "nodes 1..6; union 1 2; union 3 4; union 1 3; union 5 6; find 1; find 4";
const TERMS = {
  clrs: ["UNION(1, 3)", "FIND_SET"],
  sedgewick: ["union(1, 3)", "id[x]"],
  cs61b: ["connect(1, 3)", "isConnected"],
  oi: ["merge(1, 3)", "fa[x]"],
};

for (const [book, [call, name]] of Object.entries(TERMS)) {
  test(`a lecture from quick-find to compression, in ${book}'s terms @sweep`, async ({ page, site, figure }) => {
    await site.playground();
    await open(figure, LECTURE);
    await button(page, "Present").click();
    const choose = async (label, value) => {
      if (!(await figure.locator(".options").isVisible())) await button(figure, "Options").click();
      await figure.locator(".options").getByLabel(label, { exact: true }).selectOption(value);
      await figure.evaluate(({ ready }) => ready);
    };
    const tell = async (move) => {
      await seek(figure, move - 1);
      const sentences = [];
      for (
        await press(page, "PageDown");
        (await figure.evaluate(({ move }) => move)) === move;
        await press(page, "PageDown")
      ) {
        sentences.push(await figure.locator(".sentence").textContent());
        expect(await figure.locator(".listing .lit").count()).toBeGreaterThan(0);
      }
      return sentences.join("\n");
    };
    await choose("Book", book);
    await choose("Link", "quick-find");
    const scan = await tell(3);
    expect([scan.includes(call), scan.match(/The scan finds/g).length]).toEqual([true, 2]);
    expect(scan).toContain("6 reads to change 2 cells");
    await expect(figure.locator(".listing")).toContainText(name);
    await choose("Link", "naive");
    await choose("Compress", "none");
    expect(await tell(5)).toContain("found in 2 hops");
    await choose("Link", "size");
    expect(await tell(3)).toContain("Both have size 2");
    if (book === "cs61b") await expect(figure.locator(".array")).toContainText("4");
    await choose("Tie", "second");
    await choose("Compress", "full");
    expect(await tell(5)).toContain("2 hops before, 1 now");
  });
}

test("the book and the code are remembered, and travel in links and tags", async ({ page, site, figure, browser }) => {
  await site.playground();
  await open(figure, LECTURE, { move: 3 });
  await figure.getByLabel("Book", { exact: true }).selectOption("cs61b");
  await figure.getByLabel("Language of the code").selectOption("java");
  await expect(figure.locator(".listing")).toContainText("static boolean isConnected(int p, int q)");
  expect(await figure.evaluate((element) => element.toSVG())).toMatch(/>[-−]4</);
  await page.reload();
  await expect(figure.locator(".listing")).toContainText("static boolean isConnected");
  await button(page, "Share").click();
  await expect(page.getByLabel("Tag for your page")).toHaveValue(/book="cs61b" code="java"/);
  const other = await browser.newPage();
  await other.goto(await page.getByRole("dialog").getByLabel("Link", { exact: true }).inputValue());
  await expect(other.locator(".listing")).toContainText("static boolean isConnected");
  expect(await other.evaluate(() => localStorage.getItem("rootward.book"))).toBeNull();
  await other.close();
});

test("the code shows its variables, and Copy gives the whole program", async ({ page, site, figure }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.playground();
  await set(figure, { example: "chain", code: "cpp", move: 7, step: null });
  await stepUntil(figure, /the root of 1, found/);
  await expect(figure.locator(".variables")).toHaveText("x = 8");
  await button(figure, "Copy the whole program").click();
  await expect(page.getByRole("alert")).toContainText("is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("int main()");
  await set(figure, { example: "kruskal", code: "java" });
  await expect(figure.locator(".code")).toContainText(/so this is Python.*def take/s);
});

test("Compare counts array accesses when quick-find plays", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, "nodes 1..50; union 1 2", { move: 1 });
  await set(figure, { link: "quick-find" });
  await button(page, "Compare").click();
  await expect(figure.locator(".forest .legend").first()).toHaveText("53 array accesses");
  await expect(figure.locator("tfoot button b")).toHaveText("53");
});

test("a parent array is told how it could have been built, or why not", async ({ site, figure }) => {
  await site.playground();
  await open(figure, "parent 0 0 1");
  await expect(figure.locator(".origin p").first()).toContainText("could not have. 1 has size 2");
  await open(figure, "parent 0 0 0 2");
  await button(figure, "Play these unions").first().click();
  await expect.poll(() => figure.evaluate(({ run }) => `${run.length}: ${run.snapshot().parent}`)).toBe("3: 0,0,0,2");
});

test("an exercise sheet has blank arrays, and its key the arrays and the forests", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, "nodes 0..2; union 0 1; union 2 1");
  await set(figure, { book: "cs61b" });
  await fromMenu(page, "Exercises");
  await button(page, "From this input").click();
  await expect(page.locator(".questions td")).toHaveText(["-1", "-1", "-1", ...Array(6).fill("")]);
  await expect(page.locator(".questions")).toContainText("Link by size. In a tie, the second root stays");
  await expect(page.locator(".key td")).toHaveText(["", "1", "-2", "-1", "", "1", "-3", "1"]);
  await expect(page.locator(".key figure > svg")).toHaveCount(2);
  await press(page, "Escape");
  await fromMenu(page, "Exercises");
  await button(page, "Make it").click();
  await expect(page.locator(".key figure")).toHaveCount(10);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("in Compare, each link has the book's own tie rule and name", async ({ site, figure }) => {
  await site.host(
    '<union-find input="union 4 3" book="sedgewick" compare="link=naive" move="1" layout="full"></union-find>',
  );
  await expect(figure.locator(".forest header b")).toHaveText(["Aweighted quick-union", "Bquick-union"]);
  await expect(figure.locator(".forest .node.root")).toHaveText(["4", "3"]);
  await expect(figure.locator("tbody button[aria-current]")).toHaveCount(1);
});
