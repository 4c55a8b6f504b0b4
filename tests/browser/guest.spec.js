import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { read } from "../docs.js";
import { allReady, button, documentWith, expect, isInside, open, position, press, saved, seek, test } from "./site.js";

test.use({ reducedMotion: "reduce" });

const CHAIN = '<union-find example="chain" move="8" layout="full"></union-find>';

async function styled(site, css, body) {
  site.files.set("host.css", css);
  await site.host(`<link rel="stylesheet" href="host.css">${body}`);
}

test("the theme follows the page and its switch, and the system only on a page with no colours", async ({
  page,
  site,
  figure,
}) => {
  const frame = figure.locator(".frame");
  await page.emulateMedia({ colorScheme: "dark" });
  await site.host(CHAIN);
  await expect(frame).toHaveClass(/dark/);
  await styled(
    site,
    "body { background: #fff } .night, :checked + div { background: #111; color: #ddd }",
    `<input type="checkbox"><div>${CHAIN}</div>`,
  );
  await expect(frame).toHaveClass(/light/);
  await page.locator("body > div").evaluate((wrapper) => wrapper.classList.add("night"));
  await expect(frame).toHaveClass(/dark/);
  await page.locator("body > div").evaluate((wrapper) => Object.assign(wrapper, { className: "", lang: "zh" }));
  await expect(frame).toHaveClass(/light/);
  await expect(frame).toHaveAttribute("lang", "zh-Hans");
  await page.getByRole("checkbox").check();
  await expect(frame).toHaveClass(/dark/);
});

test("it has a sensible width in a table, a flex row and a centred figure", async ({ page, site }) => {
  const body = `<table><tr><td>Text</td><td>${CHAIN}</td></tr></table><div class="row"><p>Text</p><div>${CHAIN}</div></div><figure>${CHAIN}</figure>`;
  await styled(site, ".row { display: flex } figure { width: fit-content; margin: auto }", body);
  const widths = () =>
    page.locator("union-find").evaluateAll((figures) => figures.map(({ clientWidth }) => clientWidth));
  expect(await widths()).toEqual([720, 720, 720]);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect.poll(async () => (await widths()).every((width) => width >= 280 && width < 390)).toBe(true);
});

for (const width of [1200, 700, 390]) {
  test(`at ${width} px it keeps within a height, with its controls in view`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 800 });
    const layouts = ["full", "inline", "present"];
    await styled(
      site,
      "union-find { height: 400px }",
      layouts
        .map((layout) => `<union-find example="grid" move="4" layout="${layout}"></union-find><p>After</p>`)
        .join(""),
    );
    for (const figure of await page.locator("union-find").all()) {
      await expect.poll(() => isInside(figure.locator(".frame"), figure)).toBe(true);
      await expect.poll(() => isInside(button(figure, "Play"), figure)).toBe(true);
      expect(await figure.evaluate(({ scrollHeight }) => scrollHeight)).toBeLessThanOrEqual(402);
      // The forest is not crushed to make room for the rest.
      const { height } = await figure.locator(".forest .picture").first().boundingBox();
      expect(height).toBeGreaterThan(120);
    }
  });
}

test("a figure with no height of its own grows after a long load, and one with a height is whole in print", async ({
  page,
  site,
}) => {
  await styled(
    site,
    "#low { height: 300px }",
    '<union-find layout="full"></union-find><union-find id="low" example="kruskal" layout="full"></union-find>',
  );
  const [free, low] = [page.locator("union-find").first(), page.locator("#low")];
  await free.evaluate((element) => element.open(`${"1".repeat(1000)}\n`.repeat(1000)));
  await expect(free.locator(".frame")).not.toHaveClass(/short/);
  await expect(low.locator(".frame")).toHaveClass(/short/);
  await page.emulateMedia({ media: "print" });
  await expect(low.locator(".still > svg")).toBeVisible();
  expect(await isInside(low.locator(".still > svg"), low)).toBe(true);
});

test("it keeps within a slide, and leaves the deck the keys that it does not use", async ({ page, site, figure }) => {
  site.policy = undefined;
  for (const file of ["reveal.js", "reveal.css"]) site.files.set(file, read(`node_modules/reveal.js/dist/${file}`));
  await site.host(`<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides"><section><h2 style="font-size: 90px">A title</h2>${CHAIN}</section></div></div>
    <script>Reveal.initialize({ transition: "none" }); keys = []; addEventListener("keydown", ({ key }) => keys.push(key))</script>`);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await expect.poll(() => isInside(figure, page.locator(".slides"))).toBe(true);
  await expect.poll(() => isInside(button(figure, "Play"), figure)).toBe(true);
  await figure.locator(".sentence").click();
  for (const key of ["ArrowLeft", "Control+k", "/", "b"]) await press(page, key);
  expect(await page.evaluate(() => window.keys)).toEqual(["Control", "k", "/", "b"]);
});

test("in print each figure is a still, even one that was never in view", async ({ page, site }) => {
  site.files.set("host.html", documentWith(CHAIN.repeat(8)));
  await page.goto(`${site.url}host.html`);
  await page.waitForFunction(() => document.querySelector("union-find:last-child").run);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".still > svg")).toHaveCount(8);
  await expect(page.locator(".still").last()).toContainText("7 hops before, 1 now");
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator("union-find").first()).toHaveCSS("break-inside", "avoid");
});

test("of a hundred figures, only those near the view are drawn", async ({ page, site }) => {
  site.files.set("host.html", documentWith(CHAIN.repeat(100)));
  await page.goto(`${site.url}host.html`);
  await expect(page.locator(".forest").first()).toBeVisible();
  expect(await page.locator(".forest").count()).toBeLessThan(8);
  const last = page.locator("union-find").last();
  await last.scrollIntoViewIfNeeded();
  await expect(last.locator(".sentence")).toContainText("7 hops before");
});

test("every attribute is a property, before the script has loaded and after", async ({ page, site, figure }) => {
  site.files.set(
    "early.js",
    'Object.assign(document.querySelector("union-find"), { step: 2, move: 5, example: "chain", upTo: 8, autoplay: false })',
  );
  site.files.set(
    "host.html",
    '<!doctype html><union-find layout="full"></union-find><script src="early.js"></script><script src="rootward.js"></script>',
  );
  await page.goto(`${site.url}host.html`);
  const assign = (properties) => figure.evaluate((element, values) => Object.assign(element, values).ready, properties);
  await assign({});
  expect(
    await figure.evaluate(({ move, step, run, playing, upTo }) => [move, step, run.length, playing, upTo]),
  ).toEqual([5, 2, 8, false, 8]);
  await assign({ move: 3 });
  expect(await position(figure)).toEqual([3, 5]);
  await assign({ step: 2 });
  await assign({ step: undefined });
  expect([await position(figure), await figure.getByRole("alert").count()]).toEqual([[3, 5], 0]);
  await assign({ input: "union x y", panels: ["array"], quiz: true, move: null });
  await expect(figure.locator("section")).toHaveCount(1);
  await figure.evaluate((element) => element.setAttribute("quiz", "false"));
  await expect(figure.locator(".quiz")).toHaveCount(0);
});

test("the element's own text takes up-to, and ready waits for a change to it", async ({ site, figure }) => {
  await site.host('<union-find up-to="1" layout="full">union a b; union b c</union-find>');
  const texts = await figure.evaluate(async (element) => {
    const { length } = element.run;
    element.textContent = "find z";
    await element.ready;
    return [length, element.run.text];
  });
  expect(texts).toEqual([1, "find z"]);
});

test("a fenced block becomes a figure, and its settings are only attributes of the tag", async ({
  page,
  site,
  figure,
}) => {
  await site.host(
    '<pre><code class="language-union-find">@ move=1 panels="array narration" onclick=x\nunion &lt;a b\n</code></pre><pre><code>other</code></pre>',
  );
  await expect(figure.locator(".sentence")).toContainText("<a");
  expect(await figure.evaluate((element) => element.getAttributeNames())).toEqual(["move", "panels"]);
  await expect(page.locator("pre")).toHaveText("other");
});

test("an older browser gets a message", async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Chrome 109, Firefox 115, Safari 16.4");
});

test("an export has its legend, whole captions and a size, even from a hidden figure", async ({
  page,
  site,
  figure,
}) => {
  await site.host(
    `<div hidden><union-find input="2 1; 1 1 D # ${"很长的说明 a ".repeat(14)}" move="1" layout="full"></union-find></div>`,
  );
  const svg = await figure.evaluate((element) => element.toSVG());
  expect([/NaN/.test(svg), svg.includes("player 1")]).toEqual([false, true]);
  site.files.set("still.svg", svg);
  await page.goto(`${site.url}still.svg`);
  const overflow = await page.evaluate(
    () =>
      Math.max(...[...document.querySelectorAll("text")].map((text) => text.getBoundingClientRect().right)) -
      document.documentElement.width.baseVal.value,
  );
  expect(overflow).toBeLessThan(0);
});

test("Share makes an animation that plays in an image, a GIF, and a page that stands alone @sweep", async ({
  page,
  site,
  figure,
  browser,
}, { outputDir }) => {
  await site.playground();
  await open(figure, "union a </script>; union <!-- a", { move: 2 });
  await button(page, "Share").click();
  await page.getByRole("combobox", { name: "Picture" }).selectOption("animation");
  site.files.set("moving.svg", await saved(page, page, "Save SVG"));
  expect(`${(await saved(page, page, "Save GIF")).subarray(0, 6)}`).toBe("GIF89a");
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/figure.html`, await saved(page, page, "Save HTML"));
  for (const javaScriptEnabled of [true, false]) {
    const other = await browser.newPage({ javaScriptEnabled });
    await other.goto(pathToFileURL(`${outputDir}/figure.html`).href);
    if (javaScriptEnabled) await expect(other.locator(".sentence")).toContainText("<!-- now points at a");
    await expect(other.getByAltText(/now points at a/)).toBeVisible({ visible: !javaScriptEnabled });
    await other.close();
  }
  await site.host('<img src="moving.svg" alt="">');
  const first = await page.locator("img").screenshot();
  await expect.poll(async () => first.equals(await page.locator("img").screenshot())).toBe(false);
});

test("Share keeps the language and a title, and its iframe has its controls at any width", async ({
  page,
  site,
  figure,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await site.playground("?lang=zh");
  await open(figure, "Finding a cycle\n2 2\n1 1 D\n1 1 R");
  await seek(figure, 2);
  await button(page, "分享").click();
  await button(page, "复制").first().click();
  await expect(page.getByRole("dialog")).toContainText("请按 Ctrl+C");
  await page.getByRole("checkbox", { name: /附带一张图片/ }).check();
  await expect(page.getByRole("dialog").locator("textarea").first()).toHaveValue(/<img alt=/);
  const [tag, , iframe] = await page
    .getByRole("dialog")
    .locator("textarea")
    .evaluateAll((fields) => fields.map(({ value }) => value));
  site.policy = undefined;
  await site.host(tag + iframe);
  await allReady(page);
  await expect(figure.getByRole("slider")).toHaveAttribute("aria-valuetext", /第 2 \/ 2 手/);
  for (const width of [420, 620, 800, 960, 1300]) {
    await page.setViewportSize({ width, height: 768 });
    const play = button(page.frameLocator("iframe"), "播放");
    await expect.poll(() => isInside(play, page.locator("iframe"))).toBe(true);
  }
});
