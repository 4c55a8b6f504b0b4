// A figure in an article: the plain tag, its track, and the reader's hand.

import { examples } from "../../dist/rootward.mjs";
import { button, centreOf, expect, isInside, PHONE, position, press, seek, set, sourceText, test } from "./site.js";

const ARTICLE = "body { width: min(680px, 100%); margin: 0; font: 18px Georgia, serif; color: rgb(40, 30, 20) }";
const CHAIN = 'input="nodes 1..6" link="naive" editable';
const STONES = { "2 2": "X", "3 15": "O", "13 16": "1", "14 16": "2", "14 15": "3", "13 17": "O", "15 3": "O" };
const rowOf = (row) => Array.from({ length: 19 }, (_, column) => STONES[`${row} ${column}`] ?? ".").join(" ");
const EDGE = `$$ ${"-".repeat(41)}`;
const DIAGRAM = ["$$Bm41", EDGE, ...Array.from({ length: 19 }, (_, row) => `$$ | ${rowOf(row)} |`), EDGE].join("\n");

async function article(site, ...tags) {
  site.files.set("article.css", ARTICLE);
  const figures = tags.map((tag) => `<union-find ${tag}></union-find>`).join("");
  await site.host(`<link rel="stylesheet" href="article.css">${figures}`);
}

const node = (figure, label) => figure.locator(`.forest [data-node="${label - 1}"]`);
const callouts = async (figure) =>
  (await figure.locator(".callout").allTextContents()).join(" ").replaceAll("\u00a0", " ");
const parents = (figure) => figure.evaluate(({ run }) => [...run.snapshot().parent]);

test.describe("the plain tag", () => {
  test("every example is inline, opens under way, and has four controls and no menu", async ({ site, page }) => {
    await article(site, ...Object.keys(examples).map((name) => `id="${name}" example="${name}"`));
    for (const name of Object.keys(examples)) {
      const figure = page.locator(`union-find#${name}`);
      await expect(figure.locator(".frame.inline")).toBeVisible();
      expect(await figure.locator("button:visible, input, select").count(), name).toBe(4);
      expect((await position(figure))[0], name).toBeGreaterThan(0);
      await expect(button(figure, "Forward"), name).not.toHaveAttribute("aria-disabled");
    }
    for (const name of ["chain", "first-loop", "first-capture"])
      expect((await page.locator(`#${name}`).boundingBox()).height, name).toBeLessThanOrEqual(460);
  });

  test("it takes the page's type and ink, unless a variable says otherwise", async ({ site, figure }) => {
    await article(site, 'example="chain"');
    await expect(figure.locator(".sentence")).toHaveCSS("font-family", "Georgia, serif");
    await expect(figure.locator(".sentence")).toHaveCSS("color", "rgb(40, 30, 20)");
    await expect(node(figure, 2).locator("text")).toHaveCSS("font-family", "Georgia, serif");
    await figure.evaluate(({ style }) => style.setProperty("--uf-font", "monospace"));
    await expect(figure.locator(".sentence")).toHaveCSS("font-family", "monospace");
  });

  test("a place, a range, a quiz or the cards overrule the example's opening", async ({ site, page }) => {
    const tags = ["", 'move="2"', 'from="3"', 'at="start"', "quiz", 'layout="full"', "editable"];
    await article(site, ...tags.map((tag) => `example="chain" ${tag}`));
    const moves = await page.locator("union-find").evaluateAll((figures) => figures.map(({ move }) => move));
    expect(moves).toEqual([8, 2, 3, 0, 0, 0, 7]);
  });

  test("one node and one pointer have the accent while a pointer swings", async ({ site, figure }) => {
    await article(site, 'example="chain" at="8.12"');
    const accented = await figure
      .locator('.picture :is([fill="var(--accent)"], [stroke="var(--accent)"])')
      .evaluateAll((shapes) =>
        shapes
          .map((shape) => shape.closest(".node, .arrow, .callout"))
          .map((part) => part.dataset.node ?? part.dataset.from ?? "words"),
      );
    expect(new Set(accented)).toEqual(new Set(["3", "words"]));
    expect(await callouts(figure)).toContain("was 4 hops, now 1");
    await expect(figure.locator(".marker")).toHaveCount(0);
  });
});

test.describe("the track", () => {
  for (const tag of [
    'example="chain" from="7"',
    'example="first-capture" at="start" pace="moment"',
    'example="u-shape" layout="full" pace="moment"',
  ]) {
    test(`has a mark for each press, and moves to it: ${tag}`, async ({ site, figure }) => {
      await article(site, tag);
      const marks = (await figure.locator(".rail .marks").first().getAttribute("d")).match(/(?<=M)[\d.]+/g).map(Number);
      const rail = await figure.locator(".rail").boundingBox();
      for (const [index, mark] of marks.entries()) {
        await expect(figure.getByRole("slider")).toHaveValue(`${index}`);
        const [thumb] = await centreOf(figure.locator(".rail i"));
        expect(thumb).toBeCloseTo(rail.x + (rail.width * mark) / 1000, 0);
        const isLast = index === marks.length - 1;
        expect(await button(figure, "Forward").getAttribute("aria-disabled")).toBe(isLast ? "true" : null);
        if (!isLast) await button(figure, "Forward").click();
      }
    });
  }

  test("a drag holds the pointer in mid-swing, the same from either side", async ({ site, page, figure }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await article(site, 'example="chain" from="7" to="8"');
    const rail = await figure.locator(".rail").boundingBox();
    const tipAt = async (presses) => {
      await page.mouse.move(rail.x + (rail.width * presses) / 16, rail.y, { steps: 3 });
      await page.waitForTimeout(60);
      return Math.round((await centreOf(figure.locator('.arrow[data-from="3"] .head')))[0]);
    };
    await tipAt(11);
    await page.mouse.down();
    const there = [await tipAt(11), await tipAt(11.4), await tipAt(11.6), await tipAt(12)];
    expect(there).toEqual([...new Set(there)].sort((a, b) => a - b));
    await tipAt(13.5);
    expect([await tipAt(11.6), await tipAt(11.4)]).toEqual([there[2], there[1]]);
    await page.waitForTimeout(600);
    expect(await tipAt(11.4)).toBe(there[1]);
    await page.mouse.up();
    expect(await position(figure)).toEqual([8, 11]);
    await expect.poll(() => tipAt(11)).toBe(there[0]);
  });

  test("keys and a screen reader go a press at a time, and are told where they are", async ({ site, page, figure }) => {
    await article(site, 'example="first-loop"');
    const slider = figure.getByRole("slider");
    await slider.focus();
    await press(page, "ArrowRight");
    await press(page, "ArrowUp");
    await expect(slider).toHaveAttribute("aria-valuetext", "move 6 of 6, moment 2 of 4");
    await expect(figure.locator(".announcer")).toContainText("5 climbs to its root");
    await slider.fill("0");
    expect(await position(figure)).toEqual([0, 0]);
  });
});

test.describe("by hand", () => {
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

  async function expectFlattened(figure, find) {
    expect(await parents(figure)).toEqual([1, 2, 3, 3, 4, 5]);
    await find();
    await expect(figure.locator(".sentence")).toContainText("3 hops before, 1 now");
    await find();
    await expect.poll(() => callouts(figure)).toMatch(/1 hop/);
    expect((await sourceText(figure)).match(/find 1/g)).toHaveLength(2);
    expect(await parents(figure)).toEqual([3, 3, 3, 3, 4, 5]);
  }

  for (const tie of ["first", "second"]) {
    test(`a mouse builds a chain and flattens it, with tie ${tie}`, async ({ site, page, figure }) => {
      await article(site, `${CHAIN} tie="${tie}"`);
      const { height } = await figure.boundingBox();
      for (const label of [1, 2, 3]) await node(figure, label).dragTo(node(figure, label + 1));
      await node(figure, 1).hover();
      expect(await callouts(figure)).toContain("3 hops to the root");
      await expectFlattened(figure, async () => {
        await page.waitForTimeout(500);
        await node(figure, 1).click();
      });
      expect((await figure.boundingBox()).height).toBe(height);
    });
  }

  test("the keyboard does the same", async ({ site, page, figure }) => {
    await article(site, CHAIN);
    await figure.locator(".forest svg").focus();
    await press(page, "ArrowDown");
    for (const key of ["u", "Escape"]) await press(page, key);
    await expect(figure.locator(".picked")).toHaveCount(0);
    await expect(figure.getByText("U takes a node up")).toBeVisible();
    for (const label of [1, 2, 3]) {
      for (const key of ["u", "ArrowDown", "Enter"]) await press(page, key);
      await expect.poll(() => position(figure).then(([move]) => move)).toBe(label);
    }
    await press(page, "ArrowUp", 3);
    await expectFlattened(figure, () => press(page, "Enter"));
  });

  test("under Compare, which has no Undo in sight, a click only shows the path", async ({ site, figure }) => {
    const input = "union 1 2; union 2 3; find 3";
    await article(site, `input="${input}" move="1" compare editable`);
    await node(figure, 2).first().click();
    await expect(figure.locator(".note").first()).toContainText("depth 1");
    expect(await sourceText(figure)).toBe(input);
  });

  test("a drag that ends on no node makes no move", async ({ site, page, figure }) => {
    await article(site, CHAIN);
    await node(figure, 1).hover();
    await page.mouse.down();
    await page.mouse.move(5, 5, { steps: 4 });
    await expect(figure.locator(".joining")).toBeVisible();
    await page.mouse.up();
    await expect(figure.locator(".joining")).toHaveCount(0);
    expect(await sourceText(figure)).toBe("nodes 1..6");
  });

  test.describe("on a phone", () => {
    test.use({ viewport: PHONE, hasTouch: true });

    test("a finger drags the track sideways, and scrolls the page from it", async ({ site, page, figure }) => {
      await article(site, 'example="first-loop"', 'example="grid"', 'example="grid"');
      const device = await page.context().newCDPSession(page);
      const [x, y] = await centreOf(figure.locator(".rail"));
      const swipe = async (across, down) => {
        for (const [type, part] of [
          ["touchStart", 0],
          ["touchMove", 0.2],
          ["touchMove", 0.6],
          ["touchMove", 1],
        ])
          await device.send("Input.dispatchTouchEvent", {
            type,
            touchPoints: [{ x: x + part * across, y: y + part * down }],
          });
        await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      };
      await swipe(-160, 0);
      await expect.poll(() => position(figure)).toEqual([0, 0]);
      await swipe(3, -200);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      expect(await position(figure)).toEqual([0, 0]);
    });

    test("a finger does the same, and the page holds still", async ({ site, page, figure }) => {
      await article(site, CHAIN, 'example="grid"', 'example="grid"');
      const device = await page.context().newCDPSession(page);
      const touch = (type, ...spots) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
      for (const label of [1, 2, 3]) {
        const [from, to] = [await centreOf(node(figure, label)), await centreOf(node(figure, label + 1))];
        await touch("touchStart", from);
        for (const spot of [[from[0], from[1] - 30], to]) await touch("touchMove", spot);
        await touch("touchEnd");
        await expect.poll(() => position(figure).then(([move]) => move)).toBe(label);
      }
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await expectFlattened(figure, async () => {
        await page.waitForTimeout(500);
        await node(figure, 1).tap();
      });
    });
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, reducedMotion: "reduce" });

  test("a whole Go diagram goes close to the play, and counts as its stones do", async ({ site, figure }) => {
    await article(site, `input="${DIAGRAM}" at="42" pace="moment"`);
    await expect(figure.locator(".sentence")).toContainText("Stone 42");
    await expect(figure.getByRole("slider")).toHaveAttribute("aria-valuetext", /move 42 of 43/);
    const stone = figure.locator(".board .node", { hasText: "42" });
    expect((await stone.boundingBox()).width).toBeGreaterThan(22);
    for (const each of await figure.locator(".board .node").all())
      expect(await isInside(each, figure.locator(".board .picture"))).toBe(true);
    expect(await figure.locator("button:visible, input, select").count()).toBe(5);
    await set(figure, { at: "end" });
    await expect(figure.locator(".sentence")).not.toContainText("Answer");
  });

  test("a forest with one long label is still drawn as a tree", async ({ site, figure }) => {
    await article(site, 'example="parity" at="5"');
    await figure.evaluate(({ style }) => style.setProperty("width", "358px"));
    const rows = () =>
      figure
        .locator(".forest .node:not(.root)")
        .evaluateAll((nodes) => new Set(nodes.map((each) => each.getBoundingClientRect().y)).size);
    await expect.poll(async () => (await figure.locator(".forest svg").boundingBox()).width).toBe(358);
    expect(await rows()).toBe(1);
  });

  test("whose turn it is and Undo are on the first screen", async ({ site, page, figure }) => {
    await site.firstVisit();
    for (const layout of ["intro", "full"]) {
      await set(figure, { layout });
      await expect(figure.getByText("Player 1 to play")).toBeInViewport();
      await expect(button(page, "Undo")).toBeInViewport();
    }
  });

  test("a link under a tall figure brings its pictures into view", async ({ site, page, figure }) => {
    await site.host(
      '<union-find id="go" example="big-capture" layout="full"></union-find><p><a href="#go:capture">See</a></p>',
    );
    await page.getByRole("link").click();
    await expect(figure.locator(".board")).toBeInViewport({ ratio: 0.95 });
  });
});

test("Next capture lands while the stones are there, and there is a way back", async ({ site, figure }) => {
  await site.host(
    '<union-find input="(;SZ[5];B[aa];W[ab];B[ee];W[ba];B[cc];W[ed];B[cb];W[de])" layout="full" pace="moment"></union-find>',
  );
  const places = [];
  for (const name of ["Next capture", "Next capture", "Previous capture"]) {
    await button(figure, name).click();
    await expect(figure.locator(".sentence")).toContainText("A count of 0");
    places.push(await position(figure));
  }
  expect(places.map(([move]) => move)).toEqual([4, 8, 4]);
  await seek(figure, 4);
  await button(figure, "Previous capture").click();
  expect(await position(figure)).toEqual(places[0]);
});

test("labels are whole where there is room, and unused animals are left out", async ({ site, page }) => {
  const names = ["alice.johnson@example.com", "alice.johnson@example.org"];
  const claims = "100 4; 2 1 2; 2 2 3; 2 3 3; 1 1 3";
  await article(site, `input="union ${names.join(" ")}" at="end"`, `input="${claims}" format="food-chain" at="end"`);
  const labelsIn = (index) => page.locator("union-find").nth(index).locator(".forest .node text").allTextContents();
  expect((await labelsIn(0)).sort()).toEqual(names);
  expect((await labelsIn(1)).sort()).toEqual(["1", "2", "3"]);
});

test("at 1280 px no title is cut, and the line of the reading stays within the page", async ({
  site,
  page,
  figure,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await site.playground();
  for (const input of ["5 4\n1 2\n2 3\n3 1\n4 5", "3 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R", "1; 3; 1 2; 1 1; 2 1"]) {
    await set(figure, { input });
    const cut = await figure
      .locator("header > b, .summary")
      .evaluateAll((parts) =>
        parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent),
      );
    expect(cut).toEqual([]);
  }
});

test("under oi the C++ find is the recursive line, and neither quick-find nor CLRS speaks of roots", async ({
  site,
  page,
}) => {
  const quickFinds = ["chain", "first-loop", "first-capture", "kruskal", "islands"];
  await site.host(
    [
      'example="chain" book="oi" code="cpp" functions="find"',
      ...quickFinds.map((name) => `example="${name}" link="quick-find" at="start"`),
      'example="binomial" book="clrs" at="start"',
    ]
      .map((tag) => `<union-find ${tag}></union-find>`)
      .join(""),
  );
  const [listed, ...flat] = await page.locator("union-find").all();
  await expect(listed.locator(".listing")).toContainText("fa[x] = find(fa[x])");
  await expect(listed.locator(".listing")).not.toContainText("vector");
  for (const figure of flat) {
    const said = await figure.evaluate(async (element) => {
      const all = [];
      for (const pace of ["step", "moment"]) {
        element.pace = pace;
        await element.ready;
        element.seek(0);
        const forward = element.shadowRoot.querySelector('[aria-label="Forward"]');
        await Promise.resolve();
        while (!forward.hasAttribute("aria-disabled")) {
          all.push(...[...element.shadowRoot.querySelectorAll(".sentence, .callout")].map((part) => part.textContent));
          forward.click();
          await Promise.resolve();
        }
      }
      return all;
    });
    expect(said.length).toBeGreaterThan(20);
    expect(said.filter((sentence) => /\broots?\b/.test(sentence))).toEqual([]);
  }
});
