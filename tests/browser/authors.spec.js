import { read } from "../docs.js";
import { allReady, button, documentWith, expect, isInside, open, position, saved, seek, set, test } from "./site.js";

const LOOP = '<union-find id="g" example="first-loop" move="0" pace="moment" layout="inline" mark="9"></union-find>';
const TWO_CAPTURES = "1; 8; 1 2; 1 1; 2 1; 1 3; 2 3; 5 5; 1 4; 6 6";
const FAR = `${"<p>Words.</p>".repeat(80)}`;

const sentence = (figure) => figure.locator(".sentence");
const marked = (figure, panel) =>
  figure
    .locator(`.${panel} .marked`)
    .evaluateAll((nodes) => nodes.map(({ dataset }) => Number(dataset.node) + 1).sort());
const scrolled = (page) => page.evaluate(() => scrollY);

test("a named place survives a change of input or strategy, until the reader leaves it", async ({ site, figure }) => {
  await site.host(`<union-find input="${TWO_CAPTURES}" at="capture-2" pace="moment" layout="full"></union-find>`);
  const isAtCapture = () =>
    figure.evaluate(({ run, move, step }) => [move, run.moments(move).find((each) => each.step === step)?.kind]);
  expect(await isAtCapture()).toEqual([7, "capture"]);
  await set(figure, { link: "quick-find" });
  expect(await isAtCapture()).toEqual([7, "capture"]);
  await set(figure, { input: TWO_CAPTURES.replace("8; ", "10; 9 9; 8 8; ") });
  expect(await isAtCapture()).toEqual([9, "capture"]);
  await open(figure, TWO_CAPTURES);
  expect(await isAtCapture()).toEqual([7, "capture"]);
  await seek(figure, 2);
  await set(figure, { link: "size" });
  expect((await position(figure))[0]).toBe(2);
  await figure.evaluate((element) => Object.assign(element, { move: 4 }).ready);
  expect([(await position(figure))[0], await figure.getAttribute("at")]).toEqual([4, null]);
});

test("a name that the run lacks is an error, which goes when it is put right", async ({ site, figure }) => {
  await site.host('<union-find example="chain" at="compression" layout="full"></union-find>');
  const [there, alert] = [await position(figure), figure.getByRole("alert")];
  for (const [wrong, message, right] of [
    [{ compress: "none" }, "no find in this run moves a pointer", { compress: null }],
    [{ at: "cycle" }, "this run has no cycle", { at: "compression" }],
    [{ at: "loop" }, "“at” cannot be “loop”", { at: "compression" }],
    [{ mark: "1, x" }, "no node “x”", { mark: "1" }],
    [{ functions: "play" }, "“functions” cannot be “play”", { functions: "find" }],
  ]) {
    await set(figure, wrong);
    await expect(alert).toContainText(message);
    await set(figure, right);
    await expect(alert).toHaveCount(0);
    expect(await position(figure)).toEqual(there);
  }
  await expect(figure.locator(".function")).toHaveCount(1);
});

test("a mark is in every panel, even where the forest would fold it away", async ({ site, figure }) => {
  await site.host(
    '<union-find input="12 1; 1 1 D" move="1" mark="140" panels="board index forest array" layout="full"></union-find>',
  );
  for (const panel of ["board", "index", "forest", "array"]) expect(await marked(figure, panel), panel).toEqual([140]);
  expect(await figure.evaluate((element) => element.toSVG())).toContain("Ringed: 140.");
});

test("a link plays its figure to a place, by keyboard too, and scrolls only if it must @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.host(
    `<p><a href="#g:cycle:5,6">loop</a> <a href="#g:2">two</a> <a href="#g::1">one</a></p>${LOOP}${FAR}<a href="#g:3.1">far</a>`,
  );
  await figure.evaluate((element) => {
    window.visited = [];
    element.addEventListener("change", ({ detail }) => window.visited.push(detail.move));
  });
  await page.getByRole("link", { name: "loop" }).click();
  await expect(sentence(figure)).toContainText("closes a loop");
  expect([await page.evaluate(() => window.visited), await marked(figure, "board")]).toEqual([
    [5, 6, 6, 6, 6],
    [5, 6],
  ]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => figure.evaluate(({ move, playing }) => [move, playing])).toEqual([2, false]);
  await expect(figure.locator(".announcer")).toContainText("Player 2");
  expect(await marked(figure, "forest")).toEqual([9]);
  await page.getByRole("link", { name: "one" }).click();
  await expect.poll(() => marked(figure, "board")).toEqual([1]);
  expect([(await position(figure))[0], await scrolled(page), new URL(page.url()).hash]).toEqual([2, 0, ""]);
  await page.getByRole("link", { name: "far" }).click();
  await expect(figure).toBeInViewport({ ratio: 0.99 });
  await expect.poll(() => position(figure)).toEqual([3, 1]);
});

test("an address opens at its place, and the page keeps its own anchors and its router @sweep", async ({
  page,
  site,
  figure,
}) => {
  site.files.set(
    "router.js",
    'routed = []; document.addEventListener("click", ({ target }) => routed.push(target.textContent))',
  );
  const links =
    '<a href="#g:note">anchor</a> <a href="#/g:cycle">route</a> <a href="#%E5%9B%B4:capture">go</a> <a href="#g:9">bad</a> <a href="#g:1">good</a>';
  const fence = '<pre><code class="language-union-find">@ id=围 example=first-capture</code></pre>';
  site.files.set(
    "host.html",
    documentWith(`<script src="router.js"></script>${links}${FAR}${fence}${FAR}${LOOP}${FAR}<p id="g:note">Note</p>`),
  );
  await page.goto(`${site.url}host.html#g:cycle:1`);
  const grid = page.locator("#g");
  await expect(sentence(grid)).toContainText("closes a loop");
  await expect(grid).toBeInViewport({ ratio: 0.99 });
  await page.getByRole("link", { name: "anchor" }).click();
  await expect(page.getByText("Note")).toBeInViewport();
  await page.getByRole("link", { name: "route" }).click();
  expect([new URL(page.url()).hash, await marked(grid, "board")]).toEqual(["#/g:cycle", [1]]);
  await page.getByRole("link", { name: "go", exact: true }).click();
  await expect(sentence(figure)).toContainText("captured");
  await page.getByRole("link", { name: "bad" }).click();
  await expect(grid.getByRole("alert")).toContainText("this run has 6 moves");
  await page.getByRole("link", { name: "good" }).click();
  await expect(grid.getByRole("alert")).toHaveCount(0);
  expect(await page.evaluate(() => window.routed)).toEqual(["anchor", "route"]);
  await page.evaluate(() => location.assign("#g:4"));
  await expect.poll(() => grid.evaluate(({ move, playing }) => [move, playing])).toEqual([4, false]);
});

test("a diagram has only its own walls, and takes a move into its text", async ({ site, figure }) => {
  await site.host('<union-find input="$$W; $$ . X . |; $$ X O . |" editable layout="full"></union-find>');
  expect((await figure.locator(".walls").getAttribute("d")).match(/M/g)).toHaveLength(1);
  await figure.getByLabel("Next move").fill("2 3");
  await button(figure, "Add").click();
  await expect.poll(() => figure.evaluate(({ source }) => source.text)).toBe("$$W; $$ . X . |; $$ X O 1 |");
});

test("an inline Go figure with code fits a laptop's screen, with its running line in view", async ({
  page,
  site,
  figure,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  for (const width of [600, 720, 1000]) {
    site.files.set("host.css", `body { width: ${width}px }`);
    await site.host(
      '<link rel="stylesheet" href="host.css"><union-find example="big-capture" move="16" step="1" layout="inline" panels="board forest code narration"></union-find>',
    );
    expect((await figure.boundingBox()).height).toBeLessThan(650);
    await expect.poll(() => isInside(figure.locator(".listing .lit").last(), figure.locator(".listing"))).toBe(true);
  }
});

test("a mistake's figure has its board, and its rings are in the export and in print", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find example="first-loop" mistake="link-element" layout="inline"></union-find>');
  await expect(figure.locator(".board .node.wrong")).toHaveCount(2);
  const ringsIn = (svg) => svg.match(/stroke-dasharray="0.1 7"/g)?.length;
  expect(ringsIn(await figure.evaluate((element) => element.toSVG()))).toBe(4);
  await page.emulateMedia({ media: "print" });
  await expect(figure.locator(".still > svg")).toBeVisible();
  expect(ringsIn(await figure.locator(".still").innerHTML())).toBe(4);
});

test("Share names the place, keeps the zoom, and animates the range that is chosen", async ({ page, site, figure }) => {
  await site.playground();
  const dialog = page.getByRole("dialog");
  const tagAt = async (...place) => {
    await seek(figure, ...place);
    await button(page, "Share").click();
    const tag = await dialog.locator("textarea").first().inputValue();
    await page.keyboard.press("Escape");
    return tag.match(/ (at|move|step)=".*?"/g).join("");
  };
  expect([await tagAt(12), await tagAt(3, 2)]).toEqual([' at="cycle"', ' move="3" step="2"']);

  await open(figure, "40 2\n1 1 D\n40 39 R", { move: 1 });
  const showsMiddleRow = async () => {
    await button(page, "Share").click();
    const svg = `${await saved(page, page, "Save SVG")}`;
    await page.keyboard.press("Escape");
    return svg.includes('text-anchor="end" dominant-baseline="central">20<');
  };
  expect(await showsMiddleRow()).toBe(false);
  await button(figure, "Fit the board").click();
  expect(await showsMiddleRow()).toBe(true);

  await set(figure, { example: "quadratic" });
  await button(page, "Share").click();
  await page.getByRole("combobox", { name: "Picture" }).selectOption("animation");
  await dialog.getByRole("button", { name: /^All/ }).click();
  await button(page, "Save SVG").click();
  await expect(dialog.getByRole("status").last()).toContainText("End its range before that move");
  await dialog.getByLabel("From move").fill("2");
  await dialog.getByLabel("to move").fill("3");
  const moves = `${await saved(page, page, "Save SVG")}`.match(/Move \d+/g);
  expect([...new Set(moves)]).toEqual(["Move 2", "Move 3"]);
});

async function deck(page, site, slides, address = "") {
  site.policy = undefined;
  for (const file of ["reveal.js", "reveal.css"]) site.files.set(file, read(`node_modules/reveal.js/dist/${file}`));
  const body = `<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section><h2 style="font-size: 70px">A title</h2>${slide}</section>`).join("")}</div></div>
    <script>Reveal.initialize({ transition: "fade" })</script>`;
  site.files.set("deck.html", documentWith(body));
  await page.goto(`${site.url}deck.html${address}`);
}

test("autoplay waits for its slide and for its fragment", async ({ page, site }) => {
  const playing = '<union-find example="chain" at="start" panels="narration" autoplay></union-find>';
  await deck(page, site, [`${playing}<div class="fragment">${playing}</div>`, playing]);
  const haveMoved = () => page.locator("union-find").evaluateAll((figures) => figures.map(({ move }) => move > 0));
  await expect
    .poll(() =>
      page
        .locator("union-find")
        .first()
        .evaluate(({ step }) => step),
    )
    .toBeGreaterThan(1);
  expect(await haveMoved()).toEqual([true, false, false]);
  await page.evaluate(() => window.Reveal.next());
  await expect.poll(haveMoved).toEqual([true, true, false]);
  await page.evaluate(() => window.Reveal.next());
  await expect.poll(haveMoved).toEqual([true, true, true]);
});

test("a deck that is printed has every figure whole on its page", async ({ page, site }) => {
  const figures = ['layout="present"', "", 'layout="inline" mistake="suicide-first"'].map(
    (more) => `<union-find example="big-capture" at="capture" ${more} layout="full"></union-find>`,
  );
  await deck(page, site, [...figures, `<div class="fragment">${figures[1]}</div><p>After</p>`], "?print-pdf");
  await expect(page.locator(".pdf-page")).toHaveCount(5);
  await allReady(page);
  await page.emulateMedia({ media: "print" });
  for (const sheet of await page.locator(".pdf-page").all()) {
    const still = sheet.locator(".still > svg");
    await expect(still).toHaveCount(1);
    expect([
      await isInside(still, sheet),
      (await still.boundingBox()).height > 250,
      (await sheet.boundingBox()).height < 800,
    ]).toEqual([true, true, true]);
  }
});

test("the site that Pages serves asks for nothing outside its sub-path", async ({ page, site }) => {
  expect(read(".github/workflows/pages.yml")).toContain("path: dist");
  site.policy = undefined;
  const strays = [];
  page.context().on("response", (response) => {
    if (!response.ok() || !response.url().startsWith(site.url)) strays.push(response.url());
  });
  await site.firstVisit();
  await page.goto(
    await page
      .locator('a[href*="tutorial"]')
      .first()
      .evaluate(({ href }) => href),
  );
  await expect(page.locator(".forest").first()).toBeVisible();
  await page.goto(
    await page
      .locator('a[href*="index"], a[href="./"]')
      .first()
      .evaluate(({ href }) => href),
  );
  await expect(page.locator(".transport")).toBeVisible();
  expect([strays, page.url().startsWith(site.url)]).toEqual([[], true]);
});
