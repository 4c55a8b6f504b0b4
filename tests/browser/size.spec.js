import { maze, twoRows } from "../../bench/inputs.js";
import {
  button,
  centreOf,
  choice,
  expect,
  field,
  fromMenu,
  isInside,
  open,
  paste,
  press,
  seek,
  set,
  test,
} from "./site.js";

test.use({ reducedMotion: "reduce" });

const chainOf = (nodes, queries) =>
  `${nodes} ${nodes - 1 + queries}\n${Array.from({ length: nodes - 1 }, (_, node) => `0 ${node + 1} ${node}\n`).join("")}${"1 0 1\n".repeat(queries)}`;

const chooseFile = async (page, buffer) => {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open file").click()]);
  await chooser.setFiles({ name: "input.txt", mimeType: "text/plain", buffer });
};

test("a 200×200 maze opens as a raster, and its last move has the cycle in view", async ({ page, site, figure }) => {
  await site.playground();
  await button(page, "Edit input").click();
  await field(figure).press("ControlOrMeta+A");
  await paste(page, maze(200));
  await expect(figure.locator("output")).toHaveText("40000");
  await seek(figure, 30_000);
  const colours = await figure.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(8);
  await expect(figure.locator(".cm-lineNumbers .lit")).toHaveText("30001");
  await expect(figure.locator(".cm-lineNumbers .lit")).toBeInViewport();
  await button(figure, "Last move").click();
  await expect(figure.locator(".sentence")).toContainText("wins on move 40,000");
  expect(await isInside(figure.locator("[data-edges]").first(), figure.locator(".board .picture"))).toBe(true);
  expect(await figure.locator("*").count()).toBeLessThan(8000);
  expect((await field(figure).textContent()).length).toBeLessThan(40_001);
});

test("the camera zooms, pans and follows, and leaves the plain wheel alone", async ({ page, site, figure }) => {
  await site.host('<union-find layout="full"></union-find>');
  await open(figure, maze(100), { move: 5000 });
  const [board, lit] = [figure.locator(".board .picture"), figure.locator(".board .node.lit")];
  await button(figure, "Follow the move").click();
  for (const move of [5001, 6000, 7000]) {
    await seek(figure, move, 1);
    expect(await isInside(lit.first(), board)).toBe(true);
  }
  const [[x, y], before] = [await centreOf(board), await centreOf(lit.first())];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y, { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
  expect((await centreOf(lit.first()))[0]).toBeCloseTo(before[0] + 40, 0);
  await expect(button(figure, "Follow the move")).toHaveAttribute("aria-pressed", "false");
  expect(
    await board.evaluate((element) => element.dispatchEvent(new WheelEvent("wheel", { deltaY: 50, cancelable: true }))),
  ).toBe(true);

  const nodes = figure.locator(".board .node");
  const count = await nodes.count();
  const touch = await page.context().newCDPSession(page);
  const fingers = (type, spread) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: spread ? [-1, 1].map((side) => ({ x: x + side * spread, y })) : [],
    });
  await fingers("touchStart", 30);
  await fingers("touchMove", 45);
  await fingers("touchMove", 70);
  await fingers("touchEnd");
  await expect.poll(() => nodes.count()).toBeLessThan(count / 2);
  await board.locator("svg").focus();
  await press(page, "0");
  await expect(figure.locator("canvas")).toBeVisible();
  await press(page, "+", 3);
  await expect(figure.locator("canvas")).toHaveCount(0);
});

test("stones a billion points apart are each in reach", async ({ site, figure }) => {
  await site.host(
    '<union-find input="1; 3; 2000000000 2000000000; 1 1; 5 1000000000" move="3" layout="full"></union-find>',
  );
  await expect(figure.locator('.board [data-node="2"]')).toHaveText("3");
  await figure.locator('.array [data-node="0"]').click();
  await expect(figure.locator('.board [data-node="0"]')).toHaveText("1");
  await button(figure, "Fit the board").click();
  await figure.locator('.board [data-node="1"]').click();
  await expect(figure.locator('.board [data-node="1"]')).toHaveText("2");
});

test("a chain of 200,000 steps with compression, and explains the hop limit without @sweep", async ({
  site,
  figure,
}) => {
  await site.host('<union-find link="naive" editable layout="full"></union-find>');
  await open(figure, chainOf(200_000, 2000), { move: 200_000, step: 300_000 });
  await expect(figure.locator(".sentence")).toContainText("moves from");
  expect(await figure.locator(".forest .node").count()).toBeLessThan(20);
  await set(figure, { compress: "none" });
  await expect(figure.getByRole("alert")).toContainText("limit of 200,000,000 hops");
  await button(figure, "Turn compression on").click();
  await expect(figure.getByRole("alert")).toHaveCount(0);
});

test("long work shows progress and can be cancelled", async ({ site, figure }) => {
  await site.host('<union-find input="union a b" link="naive" compress="none" editable layout="full"></union-find>');
  // Pressed from inside the page, so that the work cannot finish first.
  await figure.evaluate(
    async (element, text) => {
      element.open(text);
      const loading = () => element.shadowRoot.querySelector(".loading:has(progress) button");
      while (!loading() && !element.error) await new Promise((resolve) => setTimeout(resolve));
      loading().click();
      await element.ready;
    },
    chainOf(100_000, 100_000),
  );
  await expect(figure.getByRole("status")).toContainText("cancelled");
  expect(await figure.evaluate(({ run }) => run.text)).toBe("union a b");
});

test("a file is opened or dropped, asks when it fits two formats, and offers its games", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  await button(page, "Edit input").click();
  await chooseFile(page, Buffer.from("\ufeff3 2\r\n1 1 2\r\n2 1 2", "utf16le"));
  await choice(figure, "Luogu P3367").click();
  await expect(figure.locator("output")).toHaveText("Y");

  // これは対局の表, in Shift_JIS. Its last byte is that of a backslash.
  const comment = Buffer.from("82b182ea82cd91ce8bc782cc955c", "hex");
  const bytes = [...Buffer.from("(;PB[Ann]PW[Bo];B[aa])(;C["), ...comment, ...Buffer.from("];B[cc];W[dd])")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(content)], "games.sgf"));
    return transfer;
  }, bytes);
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expect(figure.getByLabel("Case").locator("option")).toHaveText(["1 / 2 Ann – Bo", "2 / 2"]);
  await figure.getByLabel("Case").selectOption("2");
  await expect(figure.locator("output")).toHaveText("1 1");
  await expect(figure.locator(".notice")).toContainText("It was read as");
});

test("a file past the size limit is refused unread", async ({ site, figure }) => {
  await site.host('<union-find input="find a" layout="full"></union-find>');
  await figure.evaluate((element) => element.open(new Blob(Array(129).fill(new Blob([new Uint8Array(2 ** 20)])))));
  await expect(figure.getByRole("alert")).toContainText("128 MiB");
  await set(figure, { link: "size" });
  expect(await figure.evaluate(({ run, error }) => [run.text, run.strategy.link, error])).toEqual([
    "find a",
    "size",
    undefined,
  ]);
});

test("random games are the same for a seed, and can be played through @sweep", async ({ page, site, figure }) => {
  await site.playground();
  const make = async (game, seed) => {
    await fromMenu(page, game);
    await page.getByLabel("Examples").selectOption("random");
    await page.getByLabel("Seed").fill(seed);
    await button(page, "Make it").click();
    await expect(page.getByLabel("Examples")).toHaveValue("Examples");
    await button(figure, "Last move").click();
    return figure.evaluate(({ run, error }) => error?.message ?? { text: run.text, moves: run.length });
  };
  for (const game of ["Grid game", "Go", "Sets", "Kruskal", "Relations", "Cells"]) {
    const first = await make(game, "7");
    expect(first.moves).toBeGreaterThan(10);
    expect(await make(game, "7")).toEqual(first);
    expect(await make(game, "8")).not.toEqual(first);
  }
});

const distanceBetweenTicks = (figure) =>
  figure
    .locator(".board svg")
    .last()
    .evaluate((svg) => {
      const ticks = [...svg.querySelectorAll('.small[text-anchor="middle"]')];
      const [a, b] = ticks.map((tick) => [Number(tick.textContent), Number(tick.getAttribute("x"))]);
      return (b[1] - a[1]) / (b[0] - a[0]);
    });

test("the camera zooms in on a loop that does not fit, and The loop brings it back into view", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find layout="full"></union-find>');
  const rim = Array.from({ length: 999 }, (_, index) => [
    `1 ${index + 1} R`,
    `1000 ${index + 1} R`,
    `${index + 1} 1 D`,
    `${index + 1} 1000 D`,
  ]);
  await open(figure, ["1000 3996", ...rim.flat()].join("\n"), { move: 3996 });
  const scale = await distanceBetweenTicks(figure);
  await button(figure, "Zoom in").click();
  await expect.poll(() => distanceBetweenTicks(figure)).toBeCloseTo(2 * scale, 1);
  await figure.locator(".board .picture svg").focus();
  await press(page, "+");
  await expect.poll(() => distanceBetweenTicks(figure)).toBeCloseTo(4 * scale, 1);

  await open(figure, maze(100));
  await button(figure, "Fit the board").click();
  for (let count = 0; count < 4; count++) await button(figure, "Zoom in").click();
  await button(figure, "The loop").click();
  expect(await isInside(figure.locator("[data-edges]"), figure.locator(".board .picture"))).toBe(true);
});

test("a figure that is refused leaves the others working", async ({ page, site }) => {
  await site.host(
    '<union-find link="naive" tie="second" compress="none" layout="full"></union-find><union-find layout="full"></union-find>',
  );
  const [first, second] = await page.locator("union-find").all();
  await open(first, twoRows(131_200));
  await expect(first.getByRole("alert")).toContainText("limit of 200,000,000 hops");
  await open(first, twoRows(12_000), { move: 24_002, step: 30 });
  await expect(first.locator(".position span")).toContainText("step 30 of");
  await open(second, "(;SZ[52]AB[aa:ZZ])".repeat(25_000));
  await expect(second.locator(".board .legend > span")).toHaveText(["black 2704", "white 0"]);
});
