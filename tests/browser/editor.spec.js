import { maze } from "../../bench/inputs.js";
import { button, expect, field, open, paste, press, sourceText, test } from "./site.js";

const script = (lines) => Array.from({ length: lines }, (_, index) => `union a${index} b`).join("\n");

for (const [name, start] of [
  ["the playground's editor", async (site, page) => site.playground().then(() => button(page, "Edit input").click())],
  ["a bare tag's textarea", (site) => site.host('<union-find editable editing layout="full"></union-find>')],
]) {
  test.describe(name, () => {
    test.beforeEach(({ site, page }) => start(site, page));

    test("typing goes on where it paused, far from the move that is lit @sweep", async ({ page, figure }) => {
      const text = script(1500);
      await open(figure, text, { move: 1 });
      await field(figure).press("ControlOrMeta+End");
      await press(page, "ArrowUp", 300);
      await press(page, "End");
      for (const [keys, line] of [
        ["x", "union a1199 bx"],
        [" y", "union a1199 bx y"],
        ["z", "union a1199 bx yz"],
      ]) {
        await page.keyboard.type(keys);
        await expect.poll(() => sourceText(figure)).toBe(text.replace("union a1199 b", line));
        await figure.evaluate(({ ready }) => ready);
      }
    });

    test("the last line can be emptied and retyped, and a cut of everything undone @sweep", async ({
      page,
      figure,
    }) => {
      const text = script(1001);
      await open(figure, text);
      for (const key of ["ControlOrMeta+End", "Shift+Home", "Backspace"]) await field(figure).press(key);
      await expect.poll(() => sourceText(figure)).toBe(`${script(1000)}\n`);
      await page.keyboard.type("find b");
      await expect.poll(() => sourceText(figure)).toBe(`${script(1000)}\nfind b`);
      await open(figure, text);
      for (const key of ["ControlOrMeta+A", "ControlOrMeta+X"]) await field(figure).press(key);
      await expect.poll(() => sourceText(figure)).toBe("");
      await press(page, "ControlOrMeta+Z");
      await expect.poll(() => sourceText(figure)).toBe(text);
    });

    test("nothing is read in the middle of an input method's word", async ({ page, figure }) => {
      await open(figure, "find a\nfind ");
      await field(figure).press("ControlOrMeta+End");
      const ime = await page.context().newCDPSession(page);
      await ime.send("Input.imeSetComposition", { text: "jia yi", selectionStart: 6, selectionEnd: 6 });
      await page.waitForTimeout(700);
      expect(await sourceText(figure)).toBe("find a\nfind ");
      await ime.send("Input.insertText", { text: "甲乙" });
      await expect(figure.locator("output")).toHaveText("a\n甲乙");
    });

    test("a very long paste arrives whole", async ({ page, figure }) => {
      await open(figure, "find a");
      await field(figure).press("ControlOrMeta+A");
      await paste(page, maze(300));
      await expect(figure.locator("output")).toHaveText("90000");
      expect((await sourceText(figure)) === maze(300)).toBe(true);
    });
  });
}

test("an edit in the middle of a very long input leaves the rest alone", async ({ page, site, figure }) => {
  await site.playground();
  await button(page, "Edit input").click();
  const text = maze(400);
  await open(figure, text.replaceAll("\n", "\r\n"), { move: 100_000 });
  await figure.locator(".cm-line.lit").click();
  await press(page, "End");
  await page.keyboard.type(" # note");
  await expect(figure.locator(".caption")).toHaveText("note");
  const lines = text.split("\n");
  expect((await sourceText(figure)) === lines.with(100_000, `${lines[100_000]} # note`).join("\n")).toBe(true);
});

test("the playground has its own editor", async ({ page, site, figure }) => {
  await site.playground();
  await button(page, "Edit input").click();
  await expect(figure.locator(".cm-line").first()).toHaveText((await sourceText(figure)).split("\n")[0]);
});

test("an open editor changes over to a text field that comes late", async ({ site, figure }) => {
  await site.host('<union-find editable editing input="union a b" layout="full"></union-find>');
  await figure.evaluate((element) => {
    const field = Object.assign(document.createElement("output"), { className: "late" });
    const own = { element: field, show: (text) => field.replaceChildren(text) };
    Rootward.useTextField(() => new Proxy(own, { get: (_, name) => own[name] ?? (() => undefined) }));
    element.seek(1);
  });
  await expect(figure.locator(".late")).toHaveText("union a b");
});
