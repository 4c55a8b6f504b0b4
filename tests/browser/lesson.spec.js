import { button, centreOf, expect, open, position, press, seek, set, test } from "./site.js";

test.use({ reducedMotion: "reduce" });

test("two strategies run side by side, and a cell of the table shows its own", async ({ page, site, figure }) => {
  await site.playground();
  await set(figure, { example: "quadratic", move: 23 });
  await button(page, "Compare").click();
  await expect(figure.locator(".forest .legend")).toHaveText(["253 hops", "43 hops"]);
  await expect(figure.locator(".sentence")).toHaveText("So far A has taken 253 hops, and B has taken 43.");
  expect(await figure.evaluate((element) => element.toSVG())).toMatch(/B · link naive, compress full<.*>43 hops</);
  await expect(figure.locator(".plot")).toHaveCount(2);
  await expect(figure.locator("td b")).toHaveText([...Array(3).fill(["22", "22", "43"]).flat(), "22", "22", "253"]);
  await figure
    .getByRole("row", { name: /halving/ })
    .getByRole("button")
    .first()
    .click();
  await expect(figure.locator(".forest .legend")).toHaveText(["253 hops", "22 hops"]);
  await seek(figure, 10, 9);
  await expect(figure.locator(".note")).toContainText(["(hop 8)", "11 now points at 2"]);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
});

test("a strategy that hits the hop limit says so in its cell @sweep", async ({ site, figure }) => {
  await site.host('<union-find compare="link=size" tie="second" layout="full"></union-find>');
  await open(figure, `21000\n${Array.from({ length: 20_999 }, (_, node) => `0 ${node + 1}`).join("\n")}`, {
    move: 20_999,
  });
  await expect(figure.locator("tbody button").last()).toHaveText("over the limit");
  await figure.locator("tbody button").last().click();
  await expect(figure.locator(".note").last()).toHaveText("Stopped after move 20,000, at the limit.");
});

test("the quiz asks for a root and its pointers, by pointer and by keyboard, and keeps a score", async ({
  page,
  site,
  figure,
}) => {
  await site.host(
    '<union-find input="nodes a..d; union a b; union b c; union c d; find a" link="naive" tie="second" from="3" quiz layout="full"></union-find>',
  );
  const quiz = figure.locator(".quiz");
  await figure.getByLabel("Speed").selectOption("16");
  await button(figure, "Play").click();
  await expect(quiz).toContainText("Which node is the root of a?");
  await figure.locator('.forest [data-node="1"]').click();
  await expect(quiz).toContainText("Not quite. The answer is d.");
  await button(figure, "Play").click();
  await expect(quiz).toContainText("Which nodes will get a new pointer");
  await figure.locator(".array .picture svg").focus();
  for (const key of ["ArrowDown", "Enter", "ArrowDown", "Enter"]) await press(page, key);
  await button(figure, "Check").press("Enter");
  await expect(quiz).toContainText("Right.");
  await expect(figure.locator(".sentence")).toContainText("3 hops before, 1 now");
  await seek(figure, 4, 1);
  await expect(quiz).not.toContainText("Which node is");
  await expect(quiz).toContainText("Score 1 / 2");
});

test("the quiz asks about cycles, links and captures without giving them away", async ({ site, figure }) => {
  await site.host('<union-find example="u-shape" move="4" step="1" quiz layout="full"></union-find>');
  const quiz = figure.locator(".quiz");
  await expect(figure.locator(".bars.marks")).toHaveCount(0);
  await button(figure, "Yes").click();
  await button(figure, "Pause").click();
  await seek(figure, 1, 3);
  await expect(quiz).toContainText("Which stays a root?");
  await figure.locator('.board [data-node="0"]').click();
  await expect(quiz).toContainText("Score 2 / 2");
  await set(figure, { example: "counted-twice", move: 14, editable: "" });
  await expect(quiz).toContainText("Which stones are captured?");
  await figure.locator('.board [data-node="4"]').click();
  await button(figure, "Check").click();
  await expect(quiz).toContainText("Right.");
  await expect.poll(async () => (await position(figure))[1]).toBeGreaterThan(1);
});

/** Runs in the page: what the engine says of each number that a lesson states. */
async function engineFacts(section) {
  const figure = section.querySelector("union-find");
  if (!figure) return {};
  await figure.ready;
  // A run of its own, which ends where the figure does, so that a number beyond that is not found.
  const upTo = figure.hasAttribute("to") ? Number(figure.getAttribute("to")) : undefined;
  const run = await window.Rootward.load(figure.run.text, { ...figure.run.strategy, format: figure.run.format, upTo });
  const after = (move, on = run) => {
    if (move > on.length) throw new Error(`The figure of ${section.id} does not reach move ${move}.`);
    on.seek(move);
    return on.snapshot();
  };
  const steps = (move, on = run) => {
    on.seek(move - 1);
    return [...on.next().steps];
  };
  const step = (move, kind) => steps(move).find((each) => each.kind === kind);
  const all = (kind, on = run) =>
    Array.from({ length: on.length }, (_, index) => steps(index + 1, on))
      .flat()
      .filter((each) => each.kind === kind);
  const compressed = await window.Rootward.load(run.text, { ...run.strategy, format: run.format, compress: "full" });
  const ranked = await window.Rootward.load(run.text, { ...run.strategy, format: run.format, link: "rank" });
  const depth = (parent, node) => (parent[node] === node ? 0 : 1 + depth(parent, parent[node]));
  const facts = {
    trees: () => ({ before: after(2).roots.length, after: after(5).roots.length }),
    array: () => ({ nodes: after(4).parent.length, sets: after(4).roots.length }),
    find: () => ({ hops: step(8, "root").hops }),
    chains: () => ({ nodes: after(0).parent.length, hops: all("hop").length }),
    compression() {
      run.seek(7);
      const [first, second] = [0, 1].map(() => [...run.play("find 1").steps]);
      return {
        before: first.find(({ kind }) => kind === "root").hops,
        moved: first.filter(({ kind }) => kind === "rewrite").length,
        after: second.find(({ kind }) => kind === "root").hops,
      };
    },
    rank: () => ({
      naive: all("hop").length,
      ranked: all("hop", ranked).length,
      compressed: all("hop", compressed).length,
    }),
    height: () => ({
      rank: after(10).rank[0],
      height: Math.max(...after(10).parent.map((_, node, parent) => depth(parent, node))),
    }),
    quickFind: () => ({ cells: step(5, "scanned").cells, changed: step(5, "scanned").relabelled }),
    doubling: () => ({ depth: depth(after(7).parent, 7), size: after(7).size[0] }),
    repaying: async () => {
      const compressed = await window.Rootward.load(run.text, { ...run.strategy, compress: "full" });
      return { finds: run.length - 7, plain: all("hop").length, compressed: all("hop", compressed).length };
    },
    numbering: () => {
      const [{ a, b }, side] = [step(1, "edge"), Math.sqrt(after(0).parent.length)];
      return {
        side,
        row: Math.floor(a / side) + 1,
        column: (a % side) + 1,
        node: Number(run.label(a)),
        below: Number(run.label(b)),
      };
    },
    cycle: () => ({ edges: after(6).cycle.length, winner: step(6, "cycle").player }),
    go: () => ({ liberties: run.inspector.goLiberties(after(5).roots[0]).length }),
    carrying: () => ({ alone: after(1).count[0], joined: after(3).count[0] }),
    twice: () => ({
      real: new Set(
        steps(6)
          .filter(({ kind, node }) => kind === "count" && node === 0)
          .map(({ point }) => `${point}`),
      ).size,
      counted: after(5).count[0],
      captured: after(6).captured[0].stones.length,
    }),
    suicide: () => ({ landed: step(6, "place").count, after: step(6, "survive").count }),
    fresh: () => ({ black: Number(run.answer.split(" ")[0]), white: Number(run.answer.split(" ")[1]) }),
    kruskal: () => ({ taken: all("take").length, last: Number(figure.getAttribute("to")), weight: Number(run.answer) }),
    percolation: () => ({ pairs: after(0).parent.length - 2, move: Number(run.answer) }),
    offsets: () => ({ claims: run.length, lies: Number(run.answer) }),
    halving: () => ({ first: step(8, "root").hops, second: step(9, "root").hops }),
  };
  return facts[section.id]?.() ?? {};
}

test("the tutorial's numbers are the engine's, in both languages @sweep", async ({ page, site }) => {
  await site.playground();
  await page.getByRole("link", { name: "Tutorial" }).click();
  await expect(page.locator("#question .board")).toBeInViewport();
  await site.tutorial();
  await expect(page.locator(".transport")).toHaveCount(36);
  for (const section of await page.locator("main section:not([part])").all()) {
    const facts = await section.evaluate(engineFacts);
    for (const lang of ["en", "zh"]) {
      const { stated, rest } = await section.evaluate((element, language) => {
        const prose = document.createElement("div");
        prose.append(
          ...[...element.querySelectorAll(`:scope > [lang|=${language}]`)].map((part) => part.cloneNode(true)),
        );
        const numbers = [...prose.querySelectorAll("data")].map(({ value, textContent }) => [
          value,
          Number(textContent),
        ]);
        for (const marked of prose.querySelectorAll("data, code, .node")) marked.remove();
        return { stated: Object.fromEntries(numbers), rest: prose.textContent };
      }, lang);
      expect(stated).toEqual(facts);
      expect(rest).toMatch(/^\D+$/);
    }
  }
  await button(page, "中文").click();
  await expect(page).toHaveTitle("并查集：一次看一个指针");
  await expect(page.locator("#compression .sentence")).toContainText("现在指向");
});

test("no figure in the tutorial plays for more than a minute", async ({ page, site }) => {
  await site.tutorial();
  // The reader makes the moves of an editable one.
  const seconds = await page.locator("union-find:not([editable])").evaluateAll(async (figures) => {
    const entries = [];
    for (const figure of figures) {
      await figure.ready;
      figure.seek(0);
      let steps = -1;
      for (let last; last !== `${figure.move} ${figure.step}`; steps++) {
        last = `${figure.move} ${figure.step}`;
        figure.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      }
      entries.push([figure.parentElement.id, steps * (figure.pace === "moment" ? 2.6 : 1.1)]);
    }
    return entries;
  });
  expect(seconds.filter(([, length]) => length > 60 || length < 3)).toEqual([]);
});

test("the plot measures each link up to a million nodes, and shows what the text says @sweep", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}tutorial.html#growth`);
  const plot = page.locator("div.plot");
  const worst = async () => {
    await plot.scrollIntoViewIfNeeded();
    await expect(plot).toHaveAttribute("aria-busy", "false", { timeout: 100_000 });
    const cells = await plot.locator("figure").last().locator("td").allTextContents();
    return cells.map((cell) => cell.replaceAll(",", "").split(" at n = ").map(Number));
  };
  const [quickFind, naive, size, rank] = await worst();
  expect([quickFind[0] > quickFind[1], naive[0] > naive[1] / 2]).toEqual([true, true]);
  expect([size[1], rank[1], size[0] > 40, size[0] < 60]).toEqual([2 ** 20, 2 ** 20, true, true]);
  await plot.getByLabel("Compress").selectOption("full");
  const [, compressed, both] = await worst();
  expect([compressed[1], compressed[0] > 15, both[0] < 10]).toEqual([2 ** 20, true, true]);
});

test("the tutorial opens with a game to play, and keeps the rest behind its contents", async ({ page, site }) => {
  await page.goto(`${site.url}tutorial.html`);
  const figure = page.locator("#question union-find");
  for (const edge of [
    [1, 4],
    [0, 3],
  ]) {
    const [a, b] = await Promise.all(edge.map((node) => centreOf(figure.locator(`[data-node="${node}"]`))));
    await page.mouse.click((a[0] + b[0]) / 2, (a[1] + b[1]) / 2);
  }
  await expect(figure.locator("[data-edges='4']")).toHaveCount(1);
  await expect(figure.locator(".sentence")).toContainText("Player 2 wins");
  await expect(page.locator("#go")).toContainText("each empty point beside a group is one of its liberties");
  await expect(page.locator("#kruskal")).toBeHidden();
  await page.goto(`${site.url}tutorial.html#kruskal`);
  await expect(page.locator("#kruskal h4")).toBeInViewport();
});
