import { button, centreOf, expect, fromMenu, position, press, seek, set, test } from "./site.js";

const CHAIN = '<union-find example="chain" move="8" step="1" layout="full"></union-find>';

/** Each node's parent as the forest draws it and as the array lists it, and where the forest's nodes are. */
const picture = (figure) =>
  figure.evaluate(({ shadowRoot }) => {
    const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
    const array = all(".array [data-node]").map(({ dataset }) => Number(dataset.parent));
    const forest = array.map((_, node) => Number(all(`.forest [data-from="${node}"]`)[0]?.dataset.to ?? node));
    const places = array.map((_, node) => all(`.forest [data-node="${node}"]`)[0].getAttribute("transform"));
    return { array, forest, places, ghosts: all(".forest .ghost").length };
  });

test("a find on an eight-node chain changes six pointers in six steps, and back again", async ({
  page,
  site,
  figure,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site.playground();
  await fromMenu(page, "Sets");
  await seek(figure, 8, 1);
  const pictures = [await picture(figure)];
  for (let step = 2; step <= 16; step++) {
    await press(page, "ArrowRight");
    pictures.push(await picture(figure));
  }
  await expect(figure.locator(".sentence")).toContainText("7 hops before, 1 now");
  const changes = pictures
    .slice(1)
    .map(({ array }, index) => array.flatMap((parent, node) => (parent === pictures[index].array[node] ? [] : node)));
  expect(changes.filter((nodes) => nodes.length)).toEqual([[5], [4], [3], [2], [1], [0]]);
  for (const { forest, array } of pictures) expect(forest).toEqual(array);
  for (const { places } of pictures.slice(0, -1)) expect(places).toEqual(pictures[0].places);
  expect(pictures.at(-1).places).not.toEqual(pictures[0].places);
  expect(pictures.slice(-8).map(({ ghosts }) => ghosts)).toEqual([0, 1, 2, 3, 4, 5, 6, 0]);
  for (const earlier of pictures.slice(0, -1).reverse()) {
    await press(page, "ArrowLeft");
    expect(await picture(figure)).toEqual(earlier);
  }
});

test("a pointer swings, unless motion is reduced", async ({ page, site, figure }) => {
  await page.clock.install();
  await site.host(CHAIN);
  await page.clock.pauseAt(Date.now() + 60_000);
  const shapesDuring = async () => {
    await seek(figure, 8, 9);
    await page.clock.runFor(1000);
    await seek(figure, 8, 10);
    const shapes = new Set();
    for (let frame = 0; frame < 6; frame++) {
      await page.clock.runFor(100);
      shapes.add(await figure.locator('.forest [data-from="5"] .line').getAttribute("d"));
    }
    return shapes.size;
  };
  await set(figure, { panels: "forest" });
  await figure.evaluate((element) => element.style.setProperty("--uf-height", "400px"));
  expect(await shapesDuring()).toBeGreaterThan(3);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await shapesDuring()).toBe(1);
});

test("a step lights the same nodes in every panel, with its line and its calls", async ({ site, figure }) => {
  await site.host(CHAIN);
  await seek(figure, 8, 13);
  for (const panel of ["board", "forest", "array"]) {
    const lit = await figure
      .locator(`.${panel} [data-node].lit`)
      .evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.node).sort());
    expect(lit).toEqual(["2"]);
  }
  await expect(figure.locator(".listing .lit")).toHaveText("parent[x] = root");
  await expect(figure.locator(".calls span")).toHaveText(["find(1)", "find(2)", "find(3)"]);
});

test("looking at a node shows it everywhere and changes nothing", async ({ site, figure }) => {
  await site.host('<union-find example="binomial" move="7" layout="full"></union-find>');
  const before = await picture(figure);
  await figure.locator('.array [data-node="7"]').hover();
  await expect(figure.locator(".note")).toHaveText("8: depth 3, in a set of 8. Path: 8 → 7 → 5 → 1.");
  for (const panel of ["board", "forest", "array"])
    await expect(figure.locator(`.${panel} [data-node].looked`)).toHaveCount(4);
  expect(await picture(figure)).toEqual(before);
});

test("the markers of both roots are legible at one node", async ({ page, site, figure }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await site.host('<union-find example="u-shape" move="4" layout="full"></union-find>');
  const markers = figure.locator(".forest .marker");
  await expect(markers).toHaveText(["a", "b", "r", "s"]);
  expect((await centreOf(markers.last()))[0] - (await centreOf(markers.nth(2)))[0]).toBeGreaterThan(24);
});

test("a root shows its height beside its rank, and why they differ", async ({ site, figure }) => {
  await site.host('<union-find example="rank-and-height" move="10" layout="full"></union-find>');
  await expect(figure.locator(".forest .small")).toHaveText(["height 1", "rank 3"]);
  await expect(figure.locator(".note")).toContainText("a rank is only an upper bound");
});

test("a Go group shows its count falling, and the liberty that it counts twice", async ({ site, figure }) => {
  await site.host('<union-find example="counted-twice" move="13" layout="full"></union-find>');
  await figure.locator('.board [data-node="2"]').click();
  await expect(figure.locator(".liberty")).toHaveText("×2");
  await expect(figure.locator(".note")).toContainText("2 stalks, to 1 empty point");
  for (const [step, count] of [
    [4, "2 → 1"],
    [7, "1 → 0"],
  ]) {
    await seek(figure, 14, step);
    await expect(figure.locator('.forest .badge[data-root="0"]')).toHaveText(count);
  }
});

test("changing the strategy keeps the move", async ({ site, figure }) => {
  await site.host('<union-find example="chain" move="8" layout="full"></union-find>');
  await figure.getByLabel("Compress").selectOption("halving");
  await expect(figure.locator(".sentence")).toContainText("7 hops before, 4 now");
  expect((await position(figure))[0]).toBe(8);
  await expect(figure.locator(".listing")).toContainText("parent[parent[x]]");
  await figure.getByLabel("Compress").press("ArrowRight");
  expect(await position(figure)).toEqual([9, 1]);
  await expect(figure.getByLabel("Compress")).toHaveValue("halving");
});

test("the timeline jumps, scrubs, totals and plays", async ({ page, site, figure }) => {
  await site.host('<union-find example="played-again" layout="full"></union-find>');
  await button(figure, "Next capture").click();
  expect((await position(figure))[0]).toBe(7);
  await set(figure, { example: "chain" });
  await button(figure, "Longest find").click();
  expect(await position(figure)).toEqual([8, 2]);
  await expect(figure.locator(".totals")).toHaveText("15 finds · 1 hop · 7 writes");
  await page.mouse.click(...(await centreOf(figure.locator(".bars.now"))));
  expect((await position(figure))[0]).toBe(8);
  await figure.getByLabel("Advance").selectOption("move");
  await figure.getByRole("slider").fill("3");
  await button(figure, "Forward").click();
  expect(await position(figure)).toEqual([4, 5]);
  await figure.getByLabel("Speed").selectOption("16");
  await button(figure, "Play").click();
  await expect(figure.locator(".position b")).toHaveText("move 9 of 9");
  await expect(button(figure, "Play")).toBeVisible();
});
