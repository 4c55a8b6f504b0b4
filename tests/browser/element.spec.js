import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { markdown, read, snippetsOf } from "../docs.js";
import { allReady, button, DIST, documentWith, expect, position, press, seek, set, test } from "./site.js";

test("attributes are live, and the run stands where the picture does", async ({ site, figure }) => {
  await site.host('<union-find example="chain" move="8" step="10" panels="forest" layout="full"></union-find>');
  expect(await figure.evaluate(({ run }) => [...run.snapshot().parent])).toEqual([1, 2, 3, 4, 5, 7, 7, 7]);
  await expect(figure.locator("[part=forest], [part=board], [part=code]")).toHaveCount(1);
  await set(figure, {
    input: "union x y; find y; find x",
    move: 2,
    step: null,
    panels: "array narration",
    from: 1,
    to: 2,
  });
  await expect(figure.locator("[part=narration]")).toContainText("x is its own parent");
  await seek(figure, 3);
  expect((await position(figure))[0]).toBe(2);
  await button(figure, "First move").click();
  expect((await position(figure))[0]).toBe(1);
  const detail = await figure.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("change", (event) => resolve(event.detail));
        element.run.seek(2, 1);
      }),
  );
  expect(detail).toEqual({ move: 2, step: 1 });
  await expect(figure.locator("[part=narration]")).toContainText("Which set is y in?");
});

test("one script and one tag work from disk, even loaded twice", async ({ page, figure }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(new URL("rootward.js", DIST), `${outputDir}/rootward.js`);
  const snippet = snippetsOf("README.md").find(({ language }) => language === "html").content;
  writeFileSync(`${outputDir}/page.html`, documentWith(snippet));
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(pathToFileURL(`${outputDir}/page.html`).href);
  await expect(figure.locator(".sentence")).toContainText("with no loop");
  await seek(figure, 4);
  await expect(figure.locator("[data-edges]")).toHaveAttribute("data-edges", "4");
  expect(errors).toEqual([]);
});

test("twenty figures are independent, share one instance, and rest off screen @sweep", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.instances = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (target, args) => ++window.instances && new target(...args),
    });
  });
  await site.host('<union-find example="grid" autoplay layout="full"></union-find>'.repeat(20));
  const figures = page.locator("union-find");
  await expect.poll(async () => (await position(figures.first()))[1]).toBeGreaterThan(2);
  expect(await position(figures.last())).toEqual([0, 0]);
  await figures.last().scrollIntoViewIfNeeded();
  await expect.poll(async () => (await position(figures.last()))[0]).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.instances)).toBe(1);
});

test("a removed figure frees its run, and comes back where it was", async ({ site, figure }) => {
  await site.host('<union-find example="chain" layout="full"></union-find>');
  await seek(figure, 8, 11);
  const removed = await figure.evaluate(async (element) => {
    const { run } = element;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    const code = await Promise.resolve()
      .then(() => run.length)
      .catch((error) => error.code);
    document.body.append(element);
    await element.ready;
    return code;
  });
  expect(removed).toBe("freed");
  expect(await position(figure)).toEqual([8, 11]);
  await expect(figure.locator(".sentence")).toContainText("the pointer of 5 moves from 6");
});

test("what goes wrong is said in place, with an event", async ({ page, site, figure }) => {
  await site.host(
    '<union-find example="chain" link="height" layout="full"></union-find><union-find src="missing.txt" layout="full"></union-find>',
  );
  await expect(page.getByRole("alert")).toHaveText([
    "“link” cannot be “height”. It takes rank, size, naive, quick-find.",
    /Could not fetch “missing.txt” \(HTTP 404\)/,
  ]);
  await set(figure, { link: "size" });
  await expect(figure.getByRole("alert")).toHaveCount(0);
  const detail = await figure.evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("error", ({ detail: { code, line, column } }) => resolve({ code, line, column }));
        element.setAttribute("input", "3 1\n0 1 D");
      }),
  );
  expect(detail).toEqual({ code: "out-of-range", line: 2, column: 1 });

  site.policy = "default-src 'self'";
  await site.host('<union-find example="chain" layout="full"></union-find>');
  await expect(figure.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  site.troubles.length = 0;
});

test("the language follows the tag, then the page, errors included", async ({ page, site }) => {
  await site.host(
    '<union-find example="chain" move="8" step="10" layout="full"></union-find><union-find input="3 1; 0 1 D" layout="full"></union-find><union-find example="chain" lang="en" layout="full"></union-find>',
    "zh-CN",
  );
  await expect(page.locator(".sentence")).toContainText(["路径压缩", "Every node"]);
  await expect(page.getByRole("alert")).toContainText("从 1 开始");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
  await expect(page.getByRole("alert")).toContainText("starts at 1");
});

test("the host's styles do not get in, and users' text stays text", async ({ site, figure }) => {
  site.files.set(
    "host.css",
    "* { color: red; font: italic 40px/3 serif; text-transform: uppercase; letter-spacing: 9px }",
  );
  await site.host(
    '<link rel="stylesheet" href="host.css"><union-find input="union <b>*x* <i> # <img src=x> < {0}" move="1" step="1" layout="full"></union-find>',
  );
  await expect(figure.locator(".sentence")).toHaveText("Join the sets of <b>*x* and <i>. First find both roots.");
  await expect(figure.locator(".caption")).toHaveText("<img src=x> < {0}");
  await expect(figure.locator(".sentence")).toHaveCSS("text-transform", "none");
  await expect(figure.locator(".sentence")).toHaveCSS("font-size", "17px");
  const exported = await figure.evaluate((element) => {
    const svg = new DOMParser().parseFromString(element.toSVG(), "image/svg+xml");
    return {
      strangers: svg.querySelectorAll("parsererror, img, b, style, script").length,
      text: svg.documentElement.textContent,
    };
  });
  expect(exported.strangers).toBe(0);
  expect(exported.text).toContain("<img src=x> < {0}");
});

test("keys stay in a figure inside a reveal.js deck", async ({ page, site, figure }) => {
  site.policy = undefined;
  for (const file of ["reveal.js", "reveal.css"]) site.files.set(file, read(`node_modules/reveal.js/dist/${file}`));
  await site.host(`<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides">
      <section><union-find input="2 1; 1 1 D" editable editing panels="board narration" layout="full"></union-find></section><section>Next</section>
    </div></div>
    <script>Reveal.initialize({ transition: "none" })</script>`);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await figure.locator(".sentence").click();
  await press(page, "ArrowRight", 2);
  expect(await position(figure)).toEqual([1, 2]);
  await figure.locator("textarea").focus();
  for (const key of ["ArrowRight", "End", "Space", "n"]) await press(page, key);
  expect(await slide()).toBe(0);
  await figure.evaluate((element) => element.blur());
  await press(page, "ArrowRight");
  expect(await slide()).toBe(1);
});

test("every snippet in the embedding guide runs", async ({ page, site, figure }) => {
  site.files.set("game.sgf", "(;SZ[9];B[cc];W[dd])");
  const snippets = snippetsOf("docs/embedding.md");
  const written = (wanted) => snippets.filter(({ language }) => language === wanted).map(({ content }) => content);
  expect(["html", "markdown", "css", "js"].flatMap(written)).toHaveLength(snippets.length);
  site.files.set("host.css", written("css").join(""));
  site.files.set("host.mjs", written("js").join(""));
  const body = [...written("html"), ...written("markdown").map((source) => markdown.render(source))].join("");
  await site.host(`<link rel="stylesheet" href="host.css">${body}<script type="module" src="host.mjs"></script>`);
  await allReady(page);
  const states = await page
    .locator("union-find")
    .evaluateAll((figures) => figures.map(({ run, error }) => error?.message ?? run.length));
  expect(states).toEqual([9, 4, 16, 23, 2, 4, 4, 2]);
  await expect(page).toHaveTitle("Move 8");
  await expect(page.locator(".caption").last()).toHaveText("A caption with <angle> brackets");
  await expect(figure.locator(".forest")).toHaveCSS("border-radius", "0px");
  await expect(figure.locator(".forest .pointer .line").first()).toHaveCSS("stroke", "rgb(0, 128, 128)");
  await expect(page.locator(".low .pictures").first()).toHaveCSS("min-height", "220px");
});

test("the manifest and the guide describe the real element", async ({ site, figure }) => {
  await site.host('<union-find example="chain" layout="full"></union-find>');
  const [declared] = JSON.parse(readFileSync(new URL("custom-elements.json", DIST))).modules[0].declarations;
  const actual = await figure.evaluate(({ constructor: kind }) => ({
    attributes: kind.observedAttributes,
    members: Object.getOwnPropertyNames(kind.prototype).filter((name) => !/Callback|constructor/.test(name)),
  }));
  for (const kind of ["attributes", "members"])
    expect(declared[kind].map(({ name }) => name).sort()).toEqual(actual[kind].sort());
  const { attributes, members, cssParts, cssProperties, events } = declared;
  for (const { name } of [...attributes, ...members, ...cssParts, ...cssProperties, ...events])
    expect(read("docs/embedding.md")).toContain(name);
});

test("calls in awkward orders leave the figure working", async ({ page, site }) => {
  await site.host("");
  const moves = await page.evaluate(async () => {
    const figure = document.createElement("union-find");
    figure.setAttribute("example", "chain");
    document.body.append(figure);
    const { ready } = figure;
    figure.remove();
    await ready;
    document.body.append(figure);
    figure.seek(5);
    figure.setAttribute("move", "2");
    figure.setAttribute("to", "4");
    await figure.ready;
    const stated = figure.move;
    figure.run.seek(6);
    const clamped = figure.run.move;
    figure.run.free();
    figure.setAttribute("link", "size");
    await figure.ready;
    return [stated, clamped, figure.run.move];
  });
  expect(moves).toEqual([2, 4, 4]);
});

test("a tag reads Unicode and a declared charset, and says what is wrong with any other file", async ({
  page,
  site,
}) => {
  const sgf = (charset) => Buffer.from(`(;${charset};B[aa]C[\xce\xa7\xc6\xe5])`, "latin1");
  site.files.set("declared.sgf", sgf("CA[GBK]"));
  site.files.set("wide.txt", Buffer.from("\ufeffunion 甲 e\u0301; find \u00e9", "utf16le"));
  site.files.set("unnamed.sgf", sgf(""));
  await site.host(
    [...site.files.keys()].map((file) => `<union-find src="${file}" layout="full"></union-find>`).join(""),
  );
  const figures = page.locator("union-find");
  expect(await figures.nth(0).evaluate(({ run }) => run.text)).toContain("围棋");
  expect(await figures.nth(1).evaluate(({ run }) => run.answer)).toBe("甲");
  await expect(figures.nth(2).getByRole("alert")).toHaveText(/^This file is not in UTF-8 or UTF-16.*Save it as UTF-8/);
});
