import {
  button,
  centreOf,
  choice,
  expect,
  field,
  fromMenu,
  open,
  paste,
  position,
  press,
  seek,
  set,
  sourceText,
  stepUntil,
  test,
} from "./site.js";

test.use({ reducedMotion: "reduce" });

test("a statement opens as a graph, and each finding goes to its move", async ({ page, site, figure }) => {
  await site.playground();
  await paste(page, "Input: n = 6, edges = [[0,1],[1,2],[2,0],[3,4],[4,3]]\nOutput: 3");
  await expect(figure.locator(".reading")).toContainText("Read as Components of a graph");
  await expect(figure.locator(".findings button")).toHaveText(["3 sets", "largest 3", "2–0", "4–3"]);
  await button(figure, "2–0").click();
  await expect(figure.locator(".sentence")).toContainText("closes a cycle of 3 edges");
  await expect(figure.locator("[data-edges]")).toHaveAttribute("data-edges", "3");
  await button(figure, "largest 3").click();
  await expect(figure.locator(".sentence")).toContainText("makes a set of 3 nodes");
  await button(page, "Predict").click();
  await expect(figure.locator(".findings")).toHaveCount(0);
});

test("a question shows what each choice would make, and the choice outlasts edits and a reload", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  await paste(page, "3\n1 2\n2 2\n3 2");
  await expect(figure.locator(".choice small")).toHaveText(["3 nodes, 3 moves → 1 component", "11 nodes, 3 moves → 3"]);
  await choice(figure, "Percolation").click();
  await expect(figure.locator("output")).toHaveText("3");
  await field(figure).press("ControlOrMeta+End");
  await press(page, "Backspace");
  await page.keyboard.type("1");
  await expect(figure.locator("output")).toHaveText("does not percolate");
  await page.reload();
  await expect(figure.locator(".reading")).toContainText("Read as Percolation");
  await choice(figure, "Components").click();
  await expect(figure.locator(".findings")).toContainText("1 set");
});

test("a refusal says what the text is, offers a sample, and keeps the text", async ({ page, site, figure }) => {
  await site.playground();
  const dimacs = "p sp 3 1\na 1 2 8";
  await paste(page, dimacs);
  await expect(figure.getByRole("alert")).toContainText("DIMACS");
  await figure.getByText("See a sample: Minimum spanning tree").click();
  await expect(figure.locator(".sample pre")).toHaveText("3 3\n1 2 5\n2 3 7\n1 3 9");
  expect(await sourceText(figure)).toBe(dimacs);
});

test("every format's sample reads in that format, with no warning", async ({ site, figure }) => {
  await site.host('<union-find input="find a" editable editing layout="full"></union-find>');
  const formats = await figure
    .getByLabel("Format")
    .locator("option")
    .evaluateAll((all) => all.map(({ value }) => value).slice(1));
  expect(formats).toHaveLength(18);
  for (const format of formats) {
    await open(figure, "9 9 9 9 9 9 9 x (", { format });
    const sample = await figure.locator(".sample pre").textContent();
    await open(figure, sample, { format });
    expect(await figure.evaluate(({ run, error }) => error?.message ?? [run.length > 0, run.warnings]), format).toEqual(
      [true, []],
    );
  }
});

test("a parent array is the first picture, and names from a table are text and can be dragged", async ({
  site,
  figure,
}) => {
  await site.host('<union-find input="parent = [0, 0, 1, 3]; find 2" editable layout="full"></union-find>');
  await expect(figure.locator(".sentence")).toContainText("as the parent array gives it");
  await expect(figure.locator(".forest .pointer")).toHaveCount(2);
  await open(figure, 'from,to\n"<b>, Inc",b\nc,d', { move: 2 });
  await expect(figure.locator('.board [data-node="0"]')).toHaveText("<b>, Inc");
  await figure.locator('.forest [data-node="3"]').dragTo(figure.locator('.forest [data-node="0"]'));
  await expect.poll(() => sourceText(figure)).toBe('from,to\n"<b>, Inc",b\nc,d\n"<b>, Inc",d');
});

/** The middle of a cell, from the slab that all of them lie on. */
async function cellAt(figure, [rows, columns], row, column) {
  const { x, y, width, height } = await figure.locator(".slab").boundingBox();
  return [x + ((column - 0.5) * width) / columns, y + ((row - 0.5) * height) / rows];
}

test("sites open by click until it percolates, and the way through is lit", async ({ page, site, figure }) => {
  await site.playground();
  await fromMenu(page, "New");
  await page.getByLabel("Game", { exact: true }).selectOption("cells");
  await page.getByLabel("Cells on a side").fill("3");
  await button(page, "Make it").click();
  for (const [index, site] of [
    [1, 1],
    [3, 2],
    [2, 1],
    [2, 2],
  ].entries()) {
    await page.mouse.click(...(await cellAt(figure, [3, 3], ...site)));
    await expect.poll(async () => (await position(figure))[0]).toBe(index + 1);
  }
  await expect(figure.locator(".sentence")).toContainText("It percolates on move 4");
  await expect(figure.locator(".way")).toHaveAttribute("data-cells", "4");
  await page.mouse.click(...(await cellAt(figure, [3, 3], 1, 3)));
  expect(await sourceText(figure)).toBe("3\n1 1\n3 2\n2 1\n2 2");
  await press(page, "ArrowLeft");
  await expect(figure.locator(".way")).toHaveCount(0);
});

test("a click makes land and keeps the rest of the map, under Compare too, and Undo takes it back", async ({
  page,
  site,
  figure,
}) => {
  await site.host(
    '<union-find input="101; 001" editable compare panels="board forest narration" layout="full"></union-find>',
  );
  await page.mouse.click(...(await cellAt(figure, [2, 3], 1, 2)));
  await expect.poll(() => figure.evaluate(({ run }) => [run.text, run.answer, run.move])).toEqual(["111; 001", "1", 2]);
  await expect(figure.getByRole("status")).toHaveCount(0);
  await seek(figure, 4);
  await expect(figure.locator(".forest").last().locator(".node")).toHaveCount(4);
  await button(figure, "Undo").click();
  await expect.poll(() => sourceText(figure)).toBe("101; 001");
});

test("Predict asks about islands and about getting through", async ({ site, figure }) => {
  await site.host('<union-find example="islands" move="6" step="1" quiz layout="full"></union-find>');
  await expect(figure.locator(".quiz")).toContainText("more islands");
  await button(figure, "No").click();
  await expect(figure.locator(".quiz")).toContainText("Right.");
  await button(figure, "Pause").click();
  await set(figure, { example: "percolation", move: 9 });
  await expect(figure.locator(".quiz")).toContainText("join the top to the bottom");
  await set(figure, { quiz: null });
  await stepUntil(figure, /It percolates on move 9/);
});

test("a 1000×1000 map is a raster that shows the land to come, and can be zoomed to its cells", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find layout="full"></union-find>');
  await open(figure, Array.from({ length: 1000 }, (_, row) => (row < 500 ? "1" : "0").repeat(1000)).join("\n"), {
    move: 5,
  });
  const share = await figure.locator("canvas").evaluate((canvas) => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return pixels.filter(Boolean).length / pixels.length;
  });
  expect(share).toBeCloseTo(0.5, 1);
  await button(figure, "Follow the move").click();
  await expect(figure.locator('.board [data-node="4"]')).toHaveText("5");
  await expect(figure.locator("canvas")).toHaveCount(0);
  await page.mouse.move(...(await centreOf(figure.locator('.array [data-node="9"]'))));
  await expect(figure.locator(".note")).toHaveText("10 is not open yet, so it is in no set.");
});
