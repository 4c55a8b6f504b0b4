// Nothing that the user has entered is lost, and nothing false or hidden is shown.

import { readFileSync } from "node:fs";
import { settled } from "./faults.js";
import {
  button,
  centreOf,
  check,
  DIST,
  enter,
  expect,
  field,
  figureIn,
  fromMenu,
  GRID,
  isInside,
  open,
  outputForm,
  PHONE,
  position,
  press,
  seek,
  set,
  shows,
  sourceText,
  test,
} from "./site.js";

test.use({ reducedMotion: "reduce" });

const SQUARE = "2 4\n1 1 D\n1 1 R\n1 2 D\n2 1 R";
const storedTexts = (page) =>
  page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) => (key.startsWith("rootward.2.text.") ? localStorage[key] : [])),
  );

test("each of two tabs on one draft gets its own text and place back @sweep", async ({
  page,
  context,
  site,
  figure,
}) => {
  await site.playground();
  await enter(page, "union a b; union c d");
  await field(figure).press("ControlOrMeta+End");
  await page.keyboard.type("; find a");
  await shows(page, "union a b; union c d; find a");
  await seek(figure, 2, 2);
  const other = await context.newPage();
  await other.goto(site.url);
  await button(other, "Edit input").click();
  await field(figureIn(other)).press("ControlOrMeta+End");
  await other.keyboard.type("; find d");
  await shows(other, "union a b; union c d; find a; find d");
  await seek(figureIn(other), 4, 1);
  await other.reload();
  await page.reload();
  await shows(page, "union a b; union c d; find a");
  await expect
    .poll(() => Promise.all([page, other].map((tab) => position(figureIn(tab)))))
    .toEqual([
      [2, 2],
      [4, 1],
    ]);
});

test("what was pasted stays in Recent as it came, and what is typed leaves no trail @sweep", async ({
  page,
  site,
  figure,
}) => {
  const [graph, map] = ["6 1\n1 2", "11000\n00000\n00101\n00011"];
  await site.playground();
  await enter(page, graph);
  await field(figure).press("ControlOrMeta+End");
  for (const _ of graph) await page.keyboard.press("Backspace", { delay: 270 });
  await page.keyboard.type("find a", { delay: 270 });
  await enter(page, map);
  await figure.evaluate(({ run }) => void run.play("2 5"));
  await page.reload();
  const played = map.replace("00000", "00001");
  await shows(page, played);
  expect((await storedTexts(page)).filter((text) => text !== "6").sort()).toEqual([map, played, graph, "find a"]);
});

test("A pasted output and Predict's score outlive a reload", async ({ page, site, figure }) => {
  await site.playground();
  await enter(page, SQUARE);
  await button(page, "Predict").click();
  await seek(figure, 1, 1);
  await button(figure, "Yes").click();
  await outputForm(page);
  await page.getByLabel("Its output, or its parent arrays").fill("half a thought");
  await page.reload();
  await expect(figure.locator(".score")).toHaveText("Score 0 / 1");
  await outputForm(page);
  await expect(page.getByLabel("Its output, or its parent arrays")).toHaveValue("half a thought");
});

test("Ctrl+Z undoes a clicked move, and a click on a small board goes closer", async ({ page, site, figure }) => {
  await site.host('<union-find input="3 0" format="grid" editable layout="full"></union-find>');
  const [a, b] = await Promise.all([0, 1].map((node) => centreOf(figure.locator(`.board [data-node="${node}"]`))));
  await page.mouse.click((a[0] + b[0]) / 2, a[1]);
  await shows(page, "3 1\n1 1 R");
  await press(page, "ControlOrMeta+z");
  await shows(page, "3 0");
  await press(page, "ControlOrMeta+Shift+z");
  await shows(page, "3 1\n1 1 R");

  await page.setViewportSize(PHONE);
  await open(figure, "(;SZ[30];B[aa])", { format: "sgf", move: 1 });
  await button(figure, "Fit the board").click();
  await settled(page);
  const middle = await centreOf(figure.locator(".board .picture"));
  await page.mouse.click(...middle);
  await settled(page);
  expect(await figure.evaluate(({ run }) => run.length)).toBe(1);
  await page.mouse.click(...middle);
  await expect.poll(() => figure.evaluate(({ run }) => run.length)).toBe(2);
});

test("a figure of any size draws, and one whose drawing has failed comes back @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find layout="full"></union-find>');
  for (const input of ["300 2; 1 1 D; 1 1 R", "(;SZ[52];B[aa])", "[[1,2,3],[2,3,4]]", "110\n010\n001\n111"]) {
    await open(figure, input, { move: 1 });
    for (const size of [
      "width:1px",
      "width:12px",
      "width:20px",
      "width:41px",
      "width:70px",
      "height:9px",
      "height:130px",
      "",
    ]) {
      await figure.evaluate(({ style }, css) => Object.assign(style, { cssText: css }), size);
      await settled(page);
    }
    await expect(figure.locator(".board svg").first()).toBeVisible();
  }
  expect(site.troubles).toEqual([]);
  await figure.evaluate((element) => {
    element.run.inspector.describe = () => element.run.inspector.goLiberties(1e9).missing();
    element.seek(2);
  });
  await expect.poll(() => site.troubles.length).toBe(1);
  site.troubles.length = 0;
  await expect(figure.locator(".position")).toContainText("move 2");
  await button(figure, "Last move").click();
  await expect(figure.locator(".sentence")).toContainText("Answer");
});

test("the script is ASCII, and so runs in a page of any charset", async ({ page, site, figure }) => {
  expect(readFileSync(new URL("rootward.js", DIST)).every((byte) => byte < 128)).toBe(true);
  const body = '<script src="rootward.js"></script><union-find lang="zh" example="grid" layout="full"></union-find>';
  await page.route("**/gbk.html", (route) => route.fulfill({ contentType: "text/html; charset=gbk", body }));
  await page.goto(`${site.url}gbk.html`);
  await expect(button(figure, "播放")).toBeVisible();
});

test("an input with an error is not shared, and opens at its start once mended", async ({ page, site, figure }) => {
  await site.playground();
  await enter(page, `${GRID} oops`);
  await button(page, "Share").click();
  await expect(page.locator("#status")).toContainText("Mend that first");
  await expect(page.getByRole("dialog")).toBeHidden();
  await field(figure).press("ControlOrMeta+End");
  await press(page, "Backspace", 5);
  await shows(page, GRID);
  await expect(page.locator("#status")).toBeEmpty();
  expect(await position(figure)).toEqual([0, 0]);
});

test("the check says when it cannot judge", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, "Input: n = 4, connections = [[0,1],[0,2],[1,2]]\nOutput: 1");
  await check(page, "1");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("another question");
  await press(page, "Escape");
  await open(figure, SQUARE);
  await check(page, "0 1 2 3 4\n0 1 2 3 4");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot tell how these arrays number");
});

test("Predict keeps a correction, scores no answer that was seen, and takes one Tab", async ({
  page,
  site,
  figure,
}) => {
  await page.clock.install();
  await site.host(
    '<union-find input="union a b; union c d; union a c; find d" move="4" step="1" quiz layout="full"></union-find>',
  );
  const quiz = figure.locator(".quiz");
  await quiz.locator(".asked p").focus();
  await press(page, "Tab");
  await press(page, "Tab");
  await expect(button(quiz, "c → a")).toHaveCSS("opacity", "1");
  await press(page, "Enter");
  await page.clock.runFor(10_000);
  await expect(quiz).toContainText("Not quite. The answer is a.");
  await seek(figure, 3);
  await seek(figure, 3, 3);
  await figure.locator('.forest [data-node="0"]').click();
  await expect(quiz).toContainText(/not scored.*Score 0 \/ 1/s);
});

test("on a phone a warning, a comment and Undo share the board's screen", async ({ page, site, figure }) => {
  await page.setViewportSize(PHONE);
  await site.playground();
  for (const [text, warning] of [
    ["3 5\n1 1 D\n1 1 R", "The header says 5 moves"],
    ["3 2\n1 1 D\n1 1 D", "draws the edge of line 2 again"],
  ]) {
    await enter(page, text);
    await expect(figure.getByText(warning)).toBeInViewport({ ratio: 1 });
  }
  await open(figure, `(;SZ[5];B[aa]C[${"A long comment. ".repeat(7)}];W[bb];B[cc])`, { move: 1 });
  await expect(figure.locator(".caption")).toBeInViewport();
  await figure.evaluate(({ run }) => void run.play("5 5"));
  await expect(figure.getByText("replaced 2 later moves")).toBeInViewport({ ratio: 1 });
  await expect(button(figure.locator(".board"), "Undo")).toBeInViewport({ ratio: 1 });
  await open(figure, SQUARE);
  await button(page, "More").click();
  await check(page, "3 2 3 4\n2 2 3 4");
  await expect(page.locator(".forest + .forest")).toBeVisible();
  expect((await figure.locator(".forest .picture").first().boundingBox()).height).toBeGreaterThan(150);
});

const isWhole = (locator) =>
  locator.evaluateAll((all) => all.length > 0 && all.every((each) => each.scrollWidth <= each.clientWidth + 1));

test("no title, heading or count is cut into another", async ({ page, site, figure }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await site.host(
    '<union-find layout="present" panels="forest code narration" input="union 10 12" move="1" step="1"></union-find>',
  );
  expect(await isWhole(figure.locator(".title code"))).toBe(true);
  await page.setViewportSize({ width: 1366, height: 768 });
  await set(figure, { layout: null, panels: null, link: "size", compress: "splitting", compare: "compress=halving" });
  await settled(page);
  for (const heading of await figure.locator(".forest header").all())
    expect([await isWhole(heading.locator("> b")), await isInside(heading.locator("> b"), heading)]).toEqual([
      true,
      true,
    ]);
  const stones = Array.from({ length: 44 }, (_, stone) => `${1 + 2 * (stone % 7)} ${1 + 2 * Math.floor(stone / 7)}`);
  await set(figure, {
    input: `1; 44; ${stones.join("; ")}`,
    move: 44,
    step: null,
    editable: "",
    panels: "board forest code",
  });
  await settled(page);
  expect(await isWhole(figure.locator(".board .legend > span"))).toBe(true);
  await page.setViewportSize({ width: 340, height: 740 });
  await set(figure, { layout: "present", compare: null, example: "grid", input: null, panels: null });
  await settled(page);
  for (const picture of await figure.locator(".stage .picture").all())
    expect((await picture.boundingBox()).height).toBeGreaterThan(90);
});

test("a sheet of twenty names fits the paper, and a game's sheet gives its rules", async ({ page, site, figure }) => {
  await site.playground();
  const names = Array.from({ length: 20 }, (_, index) => `student${index}`);
  for (const [input, rule] of [
    [`nodes ${names.join(" ")}; union student1 student19`, "Link by rank"],
    [SQUARE, "numbered row by row"],
  ]) {
    await open(figure, input);
    await fromMenu(page, "Exercises");
    await button(page, "From this input").click();
    await expect(page.locator(".questions p")).toContainText(rule);
    await page.emulateMedia({ media: "print" });
    const widths = await page
      .locator(".exercise table")
      .evaluateAll((tables) =>
        tables.map((table) => Object.assign(table.style, { width: "min-content" }) && table.offsetWidth),
      );
    expect(Math.max(...widths)).toBeLessThan(700);
    await page.emulateMedia({ media: "screen" });
    await press(page, "Escape");
  }
});

test("Escape leaves a typed text unopened, Space opens Options, and a link with no book has none", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  const before = await sourceText(figure);
  await button(page, "Share").click();
  const link = await page.getByRole("dialog").getByLabel("Link", { exact: true }).inputValue();
  await press(page, "Escape");
  await button(page, "Use my input or code").click();
  await page.keyboard.type("[[1,2]]");
  await press(page, "Escape");
  expect(await sourceText(figure)).toBe(before);
  await button(page, "Use my input or code").click();
  await button(page, "Show it").click();
  await expect(figure.locator("output")).toHaveText("1 component");

  await set(figure, { book: "sedgewick" });
  await open(figure, "union a b; same a b", { move: 2 });
  await expect(figure.locator(".sentence")).toContainText("they are in one component");
  await page.goto(link);
  await expect(figure).not.toHaveAttribute("book");
  expect(await page.evaluate(() => localStorage["rootward.book"])).toBe("sedgewick");

  await set(figure, { layout: "present" });
  await button(figure, "Options").press("Space");
  expect(
    await figure.evaluate(({ playing, shadowRoot }) => [playing, shadowRoot.querySelector("details").open]),
  ).toEqual([false, true]);
});

test("the colours that a dark page leaves out suit those that it sets", async ({ site, figure }) => {
  site.policy = "";
  for (const [variables, layout] of [
    ["--uf-background: white", "full"],
    ["--uf-text: #222", "inline"],
    ["--uf-highlight: yellow", "full"],
  ]) {
    await site.host(
      `<div style="background: #111; color: #eee; ${variables}"><union-find layout="${layout}" example="chain" move="8" step="2"></union-find></div>`,
    );
    const lightness = await figure.locator(".frame").evaluate((frame) =>
      ["ink", "panel", "glow", "tint0"].map((name) => {
        const probe = frame.appendChild(document.createElement("i"));
        probe.style.color = `var(--${name})`;
        const canvas = new OffscreenCanvas(1, 1).getContext("2d");
        canvas.fillStyle = getComputedStyle(probe).color;
        canvas.fillRect(0, 0, 1, 1);
        return canvas.getImageData(0, 0, 1, 1).data[1];
      }),
    );
    for (const under of lightness.slice(1)) expect(Math.abs(under - lightness[0]), variables).toBeGreaterThan(110);
  }
});

test("long names and weights leave some of every edge in sight", async ({ page, site, figure }) => {
  const roads = `from,to,km
San Francisco,Los Angeles,615
Los Angeles,San Diego,194
Las Vegas,Los Angeles,435
San Francisco,Sacramento,141
Sacramento,Salt Lake City,1045
Salt Lake City,Las Vegas,677
Las Vegas,Phoenix,484
San Diego,Phoenix,571
Phoenix,Albuquerque,675`;
  await site.playground();
  await open(figure, roads);
  for (const size of [page.viewportSize(), PHONE]) {
    await page.setViewportSize(size);
    await settled(page);
    const inSight = await figure.locator(".board .wire").evaluateAll((wires) => {
      const plates = [...wires[0].closest("svg").querySelectorAll(".node .body, .weight rect")];
      const isUnder = (point) =>
        plates.some((plate) => plate.isPointInFill(point.matrixTransform(plate.getCTM().inverse())));
      const pointsOf = (wire) =>
        Array.from({ length: wire.getTotalLength() }, (_, along) =>
          wire.getPointAtLength(along).matrixTransform(wire.getCTM()),
        );
      return wires.map((wire) => pointsOf(wire).filter((point) => !isUnder(point)).length);
    });
    expect([inSight.length, inSight.filter((pixels) => pixels < 12)]).toEqual([9, []]);
  }
});
