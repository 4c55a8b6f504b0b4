import { read } from "../docs.js";
import {
  button,
  check,
  expect,
  open,
  outputForm,
  paste,
  position,
  press,
  seek,
  set,
  sourceText,
  test,
} from "./site.js";

test.use({ reducedMotion: "reduce" });

const MISTAKES = JSON.parse(read("build/wasm/mistakes.json"));
const SQUARE = "2 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R";

test("pasted arrays lead to the first wrong move, and on to the likely mistake", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, SQUARE);
  await check(page, "read 2 4\nstep 1: [0, 3, 2, 3, 4]\nstep 2: [0, 2, 2, 3, 4]\nstep 3: [0, 2, 4, 3, 4]\ndraw");
  const finding =
    "Your program goes wrong at move 2: 1 and 3 were joined at move 1, and its array has pulled them apart.";
  await expect(page.locator(".verdict .finding")).toHaveText(finding);
  expect((await position(figure))[0]).toBe(2);
  await expect(page.locator(".forest + .forest .cell > text:last-child")).toHaveText(["2", "2", "3", "4"]);
  await expect(page.locator(".forest + .forest")).toContainText("left behind");
  await press(page, "Shift+ArrowLeft");
  await expect(page.locator(".forest + .forest .cell > text:last-child")).toHaveText(["3", "2", "3", "4"]);
  await page.reload();
  await expect(page.locator(".verdict .finding")).toHaveText(finding);
  await button(page, "linking the element, not its root").click();
  await expect(figure.locator(".banner")).toContainText("It prints “draw” where the answer is “4”.");
  await expect(page.locator(".verdict")).toHaveCount(0);
  await expect(figure.locator(".forest .node.wrong")).toHaveText(["1", "3"]);
  await press(page, "ArrowLeft");
  await expect(figure.locator(".forest .node.wrong")).toHaveCount(0);
});

test("on a phone, no node of the program's forest covers another", async ({ page, site, figure }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await site.playground();
  await open(figure, "3 4\n1 1 R\n1 2 R\n1 3 D\n1 1 D");
  await check(page, "2 2 3 4 5 6 7 8 9\n2 3 3 4 5 6 7 8 9\n2 3 6 4 5 6 7 8 9\n4 3 6 4 5 6 7 8 9");
  await expect(page.locator(".forest + .forest .node")).toHaveCount(9);
  const boxes = await Promise.all(
    (await page.locator(".forest + .forest .node").all()).map((node) => node.boundingBox()),
  );
  const apart = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  expect(boxes.flatMap((a, index) => boxes.slice(index + 1).filter((b) => !apart(a, b) && !apart(b, a)))).toEqual([]);
});

test("a cycle and a stray index are drawn and named, and right arrays pass", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, SQUARE);
  await check(page, "2 1 2 3\n2 0 1 3");
  await expect(page.locator(".verdict")).toContainText("a cycle, 1 → 3 → 2 → 1");
  await expect(page.locator(".forest + .forest .pointer.wrong")).toHaveCount(3);
  await check(page, "2 1 2 3\n2 77 2 3");
  await expect(page.locator(".verdict")).toContainText("the parent of 2 is 77, which is no node");
  await expect(page.locator(".forest + .forest .array")).toContainText("77?");
  await check(page, "-2 -1 0 -1\n-3 0 0 -1");
  await expect(page.locator(".verdict")).toContainText("The sets are right in all 2 arrays");
  await set(figure, { example: "chain" });
  await expect(page.locator(".verdict, .forest + .forest")).toHaveCount(0);
});

test("a wrong answer between right arrays is not passed", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, "union 1 2\nunion 2 3\nsame 1 2");
  await check(page, "2 2 3\n2 3 3\nno\n2 3 3");
  await expect(page.locator(".verdict")).toContainText("has “no”, where the answer is “yes”");
  await check(page, "2 2 3\n2 3 3\nYES\n2 3 3");
  await expect(page.locator(".verdict .good")).toContainText("It prints “YES” for “yes”");
});

test("an output lands on the move behind its first wrong line, from a link too", async ({
  page,
  site,
  figure,
  browser,
}) => {
  await site.playground();
  await open(figure, "same a b\nunion a b\nsame b a\nsame a c");
  await check(page, "NO\n<b>\nno");
  const finding = "Line 2 of your output has “<b>”, where the answer is “yes”. That line comes from move 3.";
  await expect(page.locator(".verdict .finding")).toHaveText(finding);
  await button(page, "Share").click();
  const other = await browser.newPage();
  await other.goto(await page.getByRole("dialog").getByLabel("Link", { exact: true }).inputValue());
  await expect(other.locator(".verdict .finding")).toHaveText(finding);
  await other.close();
});

test("source code in Java leads to the form, which a program on screen can reach too", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  const before = await sourceText(figure);
  await paste(page, "public class Main {\n  static int[] fa = new int[40005];\n}");
  await expect(page.getByRole("dialog")).toContainText("only Python and C++");
  expect(await sourceText(figure)).toBe(before);
  await page.keyboard.press("Escape");
  await set(figure, { example: "my-program" });
  await outputForm(page);
  await page.getByLabel("Its input").fill("2 9\n1 1 X");
  await page.getByLabel("Its output, or its parent arrays").fill("draw");
  await button(page, "Check").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Line 2");
  await page.getByLabel("Its input").fill(SQUARE);
  await button(page, "Check").click();
  await expect(page.locator(".verdict")).toContainText("has “draw”, where the answer is “4”");
});

for (const [mistake, { formats, onlyCostsTime }] of Object.entries(MISTAKES)) {
  test(`${mistake} in a tag offers an input that exposes it, and every step of that is told @sweep`, async ({
    site,
    figure,
  }) => {
    const harmless = { grid: "2 1; 1 1 R", "infinite-go": "1; 1; 5 5", "food-chain": "2 1; 1 1 2" }[formats[0]];
    await site.host(
      `<union-find input="${harmless}" format="${formats[0]}" mistake="${mistake}" layout="full"></union-find>`,
    );
    if (mistake !== "link-before-check") await button(figure, "Show the smallest input that exposes it").click();
    await expect(figure.locator(".banner")).toContainText(onlyCostsTime ? "hops in all" : "where the answer is");
    await expect(button(figure, "Show the smallest input that exposes it")).toHaveCount(0);
    const place = await figure.locator(".banner .place").textContent();
    expect((await position(figure))[0]).toBe(Number(place.match(/\d+/)?.[0] ?? 0));
    await expect(figure.locator(".listing .changed")).toHaveCount(1);
    await seek(figure, 0);
    const told = await figure.evaluate(async (element) => {
      const texts = [];
      for (let last; last !== `${element.move} ${element.step}`; await undefined) {
        last = `${element.move} ${element.step}`;
        texts.push(element.shadowRoot.querySelector(".stage").textContent);
        element.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      }
      return texts;
    });
    expect([new Set(told).size > 3, told.filter((text) => /undefined|NaN/.test(text))]).toEqual([true, []]);
  });
}

test("a mistake follows played moves, hides its finding under Predict, and says where it does not belong", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  await open(figure, "union 1 2", { move: 1 });
  await set(figure, { mistake: "link-element", book: "cs61b" });
  await expect(figure.locator(".banner")).toContainText("This input does not expose the mistake.");
  await figure.evaluate(({ run }) => void run.play("union 1 3"));
  await expect(figure.locator(".banner")).toContainText("goes wrong at move 2");
  await button(page, "Share").click();
  await expect(page.getByLabel("Tag for your page")).toHaveValue(/mistake="link-element"/);
  await page.reload();
  await expect(figure.locator(".banner")).toContainText("goes wrong at move 2");
  await set(figure, { quiz: "" });
  await expect(figure.locator(".banner .finding")).toHaveCount(0);
  await set(figure, { mistake: "no-stop" });
  await expect(figure.getByRole("alert")).toContainText("belongs to another game");
  await button(figure, "No mistake").click();
  await expect(figure.locator(".forest")).toHaveCount(1);
});
