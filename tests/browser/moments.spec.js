import { examples } from "../../dist/rootward.mjs";
import { faultsInSteps, settled } from "./faults.js";
import {
  button,
  centreOf,
  expect,
  fromMenu,
  isInside,
  open,
  PHONE,
  position,
  press,
  saved,
  seek,
  set,
  test,
} from "./site.js";

test.use({ reducedMotion: "reduce" });

const sentence = (figure) => figure.locator(".sentence");
const pointersOn = (figure) => figure.locator(".board .arrow.pointer");

/** A 19×19 board, half full, whose last move captures the one white stone in the corner. */
function crowdedBoard() {
  const letters = [..."defghijklmnopqrs"];
  const points = letters.flatMap((row, index) =>
    letters.filter((_, column) => (index + column) % 2).map((column) => column + row),
  );
  return `(;SZ[19]AB[${points.join("][")}];B[ab];W[aa];B[ba])`;
}

test("the loop is four presses: the edge, two climbs to one root with the path between them, and the fill", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find example="first-loop" move="5" pace="moment" layout="full"></union-find>');
  const seen = async () => ({
    proposed: await figure.locator(".proposed").count(),
    roots: (await figure.locator(".forest .callout").allTextContents()).join(" ").replaceAll("\u00a0", " "),
    route: await figure.locator(".route path").count(),
    loop: await figure.locator("[data-edges='6']").count(),
    line: await figure.locator(".listing .lit").textContent(),
    sentence: await sentence(figure).textContent(),
  });
  const moments = [
    [1, "root", 0, 0, "def closes_loop(a, b):", "Player 2 draws the edge from 5 to 6. Does a path join them already?"],
    [1, "root of 5", 0, 0, "r = find(a)", "5 climbs to its root, 1."],
    [1, "the same root", 1, 0, "s = find(b)", "6 climbs to the same root, 1. So a path already joins 5 and 6."],
    [
      0,
      "the same root",
      1,
      1,
      "if r == s: return True",
      "The new edge closes a loop of 6 edges. Player 2 wins on move 6.",
    ],
  ];
  await figure.focus();
  for (const moment of moments) {
    await press(page, "ArrowRight");
    expect(Object.values(await seen())).toEqual(moment);
  }
  for (const moment of moments.slice(0, -1).reverse()) {
    await press(page, "ArrowLeft");
    expect(Object.values(await seen())).toEqual(moment);
  }
});

test("the capture is four presses, and the stalks on screen add up to each badge", async ({ page, site, figure }) => {
  await site.host('<union-find example="big-capture" move="15" pace="moment" layout="full"></union-find>');
  const seen = () =>
    figure.evaluate(({ shadowRoot, run }) => {
      const all = (selector) => [...shadowRoot.querySelectorAll(selector)];
      const { parent, roots } = run.snapshot();
      const rootOf = (node) => (parent[node] === node ? node : rootOf(parent[node]));
      const owners = all(".board .stalk").map(({ dataset }) => rootOf(Number(dataset.stone)));
      return {
        stalks: [...roots].map((root) => owners.filter((owner) => owner === root).length),
        badges: [...roots].map((root) =>
          Number(all(`.forest .badge[data-root="${root}"]`)[0].textContent.split("→").at(-1)),
        ),
        marks: [".cut", ".doomed.rim", ".shadow", ".forest .gone", ".board .pointer"].map(
          (selector) => all(selector).length,
        ),
      };
    });
  await figure.focus();
  for (const [counts, marks, words] of [
    [[3, 1, 6, 4, 0], [0, 0, 0, 0, 0], "A black group has one stalk left"],
    [[0, 10], [1, 0, 0, 0, 0], "falls from 1 to 0"],
    [[0, 10], [0, 1, 0, 0, 0], "8 black stones are captured"],
    [[16], [0, 0, 1, 8, 0], "8 black stones leave the board"],
  ]) {
    await press(page, "ArrowRight");
    expect(await seen()).toEqual({ stalks: counts, badges: counts, marks });
    await expect(sentence(figure)).toContainText(words);
    await expect(figure.locator(".note")).toHaveText("");
  }
  await expect(figure.locator(".forest .legend")).toHaveText("1 set");
});

test("on a large board, only the touched groups have stalks, and the camera is close to the play", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find pace="moment" panels="board narration" layout="full"></union-find>');
  await open(figure, crowdedBoard(), { move: 2 });
  const widthOfStone = async () => (await figure.locator('.board [data-node="128"] .body').boundingBox()).width;
  await expect(figure.locator(".stalk")).toHaveCount(3);
  await figure.focus();
  await press(page, "ArrowRight", 3);
  await expect(sentence(figure)).toContainText("1 white stone is captured");
  expect(await isInside(figure.locator(".doomed.rim"), figure.locator(".board .picture"))).toBe(true);
  await expect(figure.locator(".veil")).toHaveCount(1);
  expect(await widthOfStone()).toBeGreaterThan(22);
});

test("a skipped edge and percolation's way are traced before the verdict", async ({ page, site, figure }) => {
  await site.host('<union-find pace="moment" example="grid" layout="full"></union-find>');
  await figure.focus();
  for (const [example, move, verdict] of [
    ["kruskal", 6, "[data-edges]"],
    ["percolation", 9, ".way"],
  ]) {
    await set(figure, { example, move });
    await expect(figure.locator(verdict)).toHaveCount(1);
    await press(page, "ArrowLeft");
    await expect(sentence(figure)).toContainText("a path already joins");
    await expect(figure.locator(".route")).toHaveCount(1);
    await expect(figure.locator(verdict)).toHaveCount(0);
    await press(page, "ArrowLeft");
    await expect(figure.locator(".route")).toHaveCount(0);
  }
});

test("a moment is one animation that ends, and what leaves is seen to leave", async ({ page, site, figure }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await site.host('<union-find example="first-capture" move="6" step="8" pace="moment" layout="full"></union-find>');
  await page.clock.pauseAt(Date.now() + 60_000);
  await seek(figure, 5);
  await figure.focus();
  for (let moment = 0; moment < 4; moment++) {
    await press(page, "ArrowRight");
    const frames = [];
    for (let frame = 0; frame < 12; frame++) {
      await page.clock.runFor(200);
      frames.push(await figure.locator(".board .picture").innerHTML());
    }
    expect(new Set(frames).size).toBeGreaterThan(2);
    expect(frames.at(-1)).toBe(frames.at(-2));
  }
  // By steps too, the captured tree fades and does not vanish.
  await set(figure, { pace: "step" });
  await seek(figure, 6, await figure.evaluate(({ run }) => run.moments(6)[2].step));
  await page.clock.runFor(1000);
  await press(page, "ArrowRight");
  await page.clock.runFor(200);
  await expect(figure.locator(".forest .afterimage .node")).toHaveCount(3);
  await page.clock.runFor(1000);
  await expect(figure.locator(".afterimage")).toHaveCount(0);
});

test("a reader drops to steps in the middle of a move, and comes back", async ({ page, site, figure }) => {
  await site.host('<union-find example="grid" move="11" pace="moment" layout="full"></union-find>');
  const ends = await figure.evaluate(({ run }) => run.moments(12).map(({ step }) => step));
  await button(figure, "Forward").click();
  await figure.getByLabel("Advance").selectOption("step");
  await press(page, "ArrowRight", 2);
  expect(await position(figure)).toEqual([12, 3]);
  await figure.getByLabel("Advance").selectOption("moment");
  await expect(sentence(figure)).toContainText("(hop 2)");
  await press(page, "ArrowRight");
  expect(await position(figure)).toEqual([12, ends[1]]);
  await seek(figure, 12, ends[1] + 1);
  await press(page, "ArrowLeft");
  expect(await position(figure)).toEqual([12, ends[1]]);
  await press(page, "ArrowLeft", 2);
  expect(await figure.evaluate(({ move, run }) => [move, run.inspector.movesDone])).toEqual([11, 11]);
});

test("the board draws the pointers of the find at hand, or all, or none", async ({ site, figure }) => {
  await site.host('<union-find example="grid" move="11" layout="full"></union-find>');
  await expect(pointersOn(figure)).toHaveCount(0);
  await seek(figure, 12, 3);
  await expect(pointersOn(figure)).toHaveCount(2);
  await set(figure, { pointers: "all" });
  await expect(pointersOn(figure)).toHaveCount(11);
  await set(figure, { pointers: "none" });
  await expect(pointersOn(figure)).toHaveCount(0);
});

test("at every step, each badge is on the node that the code's variable holds", async ({ site, figure }) => {
  await site.host('<union-find example="grid" layout="full"></union-find>');
  for (const attributes of [
    { example: "grid" },
    { link: "rank", book: "clrs" },
    { example: "first-capture", book: null },
  ]) {
    await set(figure, attributes);
    const { checked, wrong } = await figure.evaluate(async (element) => {
      const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
      const middleOf = (shape) =>
        ["x", "y"].map(
          (axis, side) =>
            shape.getBoundingClientRect()[axis] + shape.getBoundingClientRect()[["width", "height"][side]] / 2,
        );
      const result = { checked: 0, wrong: [] };
      for (let move = 1; move <= element.run.length; move++) {
        for (let step = 1; step <= element.run.moments(move).at(-1).step; step++) {
          element.seek(move, step);
          await Promise.resolve();
          const values = new Map(all(".variables span").map(({ textContent }) => textContent.split(" = ")));
          for (const marker of all(".forest .marker")) {
            const node = all(".forest .node").find(({ textContent }) => textContent === values.get(marker.textContent));
            const [[x, y], [nodeX, nodeY]] = [marker, node ?? element].map(middleOf);
            if (!node || Math.hypot(x - nodeX, y - nodeY) > 50) result.wrong.push([move, step, marker.textContent]);
            result.checked++;
          }
        }
      }
      return result;
    });
    expect(wrong).toEqual([]);
    expect(checked).toBeGreaterThan(30);
  }
});

test("two strategies, or a mistake and the right run, go through the same moment together", async ({
  page,
  site,
  figure,
}) => {
  await site.host(
    '<union-find example="grid" move="11" pace="moment" compare="link=rank compress=none" layout="full"></union-find>',
  );
  await figure.focus();
  await press(page, "ArrowRight", 2);
  await expect(figure.locator(".note")).toContainText(["4 climbs to its root, 14", "4 climbs to its root, 11"]);
  await press(page, "ArrowRight");
  await expect(figure.locator(".note")).toContainText(["a path already joins", "a path already joins"]);
  await set(figure, { compare: null, mistake: "link-element", move: 3 });
  await press(page, "ArrowRight", 4);
  await expect(figure.locator(".note")).toContainText([
    "4 was a root and now points at 5",
    "the rest of its set is left behind",
  ]);
  await press(page, "ArrowRight");
  expect(await position(figure)).toEqual([5, 1]);
});

test("Predict asks between moments, and nothing on screen tells the answer", async ({ site, figure }) => {
  await site.host('<union-find example="first-capture" move="5" pace="moment" quiz layout="full"></union-find>');
  await button(figure, "Play").click();
  await expect(figure.locator(".quiz")).toContainText("Which stones are captured?");
  await expect(sentence(figure)).not.toContainText("left");
  await expect(figure.locator(".position span")).toHaveText("moment 1");
  await figure.locator('.board [data-node="2"]').click();
  await button(figure, "Check").click();
  await expect(figure.locator(".quiz")).toContainText("Right.");
  await expect(sentence(figure)).toContainText("falls from 2 to 0");
});

test("a clicker goes by moments, and a link and a picture keep the moment", async ({ page, site, figure }) => {
  await site.firstVisit();
  await fromMenu(page, "Present");
  await press(page, "PageDown", 7);
  await expect(sentence(figure)).toContainText("a path already joins");
  await press(page, "Escape");
  expect(await figure.evaluate((element) => element.toSVG())).toContain("the same root");
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByLabel("Tag for your page")).toHaveValue(/pace="moment"/);
  expect(String(await saved(page, dialog, "Save SVG"))).toContain("a path already joins");
  const link = await dialog.getByLabel("Link", { exact: true }).inputValue();
  await page.evaluate(() => localStorage.setItem("rootward.pace", "step"));
  await page.goto("about:blank");
  await page.goto(link);
  await expect(sentence(figure)).toContainText("a path already joins");
  expect(await page.evaluate(() => localStorage.getItem("rootward.pace"))).toBe("step");
});

test("the playground suits the pace to the game, until the reader chooses one", async ({ page, site, figure }) => {
  await site.firstVisit();
  await button(figure, "Show code and tools").click();
  const menu = figure.getByLabel("Advance");
  for (const [example, pace] of [
    ["big-capture", "moment"],
    ["chain", "step"],
    ["u-shape", "moment"],
  ]) {
    await set(figure, { example });
    await expect(menu).toHaveValue(pace);
  }
  await menu.selectOption("move");
  await page.reload();
  await set(figure, { example: "chain" });
  await expect(menu).toHaveValue("move");
});

for (const [viewport, locale] of [
  [PHONE, "en-US"],
  [{ width: 1366, height: 768 }, "zh-CN"],
  [{ width: 1920, height: 1080 }, "en-US"],
]) {
  test.describe(`${viewport.width}×${viewport.height} in ${locale}`, () => {
    test.use({ viewport, locale });

    test("a first visit has the game in a line, labelled pictures, Play, and at most 14 controls", async ({
      page,
      site,
      figure,
    }) => {
      await site.firstVisit();
      await expect(page.locator("#pitch h2")).toHaveText(/Whoever closes a loop wins|谁就获胜/);
      for (const part of [".board", ".forest", ".sentence", ".buttons .primary"])
        await expect(figure.locator(part)).toBeInViewport({ ratio: 1 });
      const hints = (await figure.locator(".hint").allTextContents()).join(" ");
      for (const words of [/click to draw|画边/, /root|根/, /parent|父/]) expect(hints).toMatch(words);
      expect(await page.locator(":is(button, select, input, a, summary):visible").count()).toBeLessThanOrEqual(14);
    });

    test("every moment of every example can be read, with the tools closed and open @sweep", async ({
      page,
      site,
      figure,
    }) => {
      await site.firstVisit();
      for (const layout of ["intro", "full"]) {
        for (const example of Object.keys(examples)) {
          await set(figure, { example, layout, pace: "moment" });
          await settled(page);
          expect.soft(await figure.evaluate(faultsInSteps, { byMoments: true }), `${example} in ${layout}`).toEqual([]);
        }
      }
    });
  });
}

test("a first visit plays a clicked edge, and the tools stay open once they have been used @sweep", async ({
  page,
  site,
  figure,
}) => {
  await site.firstVisit();
  await page.mouse.click(...(await centreOf(figure.locator(".invitation"))));
  await expect(sentence(figure)).toContainText("Player 1 joins 2 and 3, with no loop");
  await expect(button(figure, "Undo")).toBeVisible();
  await page.reload();
  await expect(page.locator("#pitch h2")).toBeVisible();
  expect(await figure.evaluate(({ run }) => run.length)).toBe(5);
  await button(figure, "Show code and tools").click();
  await page.reload();
  for (const part of [".code", ".array", ".strategy"]) await expect(figure.locator(part)).toBeVisible();
  await expect(page.locator("#pitch h2")).toHaveCount(0);
  await fromMenu(page, "Simple view");
  await expect(figure.locator(".code")).toHaveCount(0);
  await fromMenu(page, "Predict");
  await expect(figure.locator(".code")).toBeVisible();
});

test("the code is coloured, in the page and in an export", async ({ site, figure }) => {
  await site.host('<union-find example="chain" panels="forest code" layout="full"></union-find>');
  const colors = await figure
    .locator(".function > div")
    .first()
    .locator("span")
    .evaluateAll((spans) => spans.map((span) => [span.textContent, getComputedStyle(span).color]));
  expect(colors).toEqual([
    ["def", "rgb(87, 80, 140)"],
    ["find", "rgb(27, 108, 179)"],
  ]);
  expect(await figure.evaluate((element) => element.toSVG())).toContain('<tspan fill="rgb(87, 80, 140)">def</tspan>');
});
