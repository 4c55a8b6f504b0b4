import { maze } from "../../bench/inputs.js";
import { examples } from "../../dist/rootward.mjs";
import { faultsInSteps, settled } from "./faults.js";
import {
  button,
  expect,
  fromMenu,
  GRID,
  isInside,
  open,
  PHONE,
  paste,
  position,
  press,
  seek,
  set,
  sourceText,
  test,
} from "./site.js";

test.use({ reducedMotion: "reduce" });

test("the playground names union-find, shows a compression, and plays at one press", async ({ page, site, figure }) => {
  await site.playground();
  await expect(page.locator(".brand")).toContainText("Union-find");
  await expect(figure.locator(".sentence")).toContainText("the pointer of 1 moves from 2");
  await expect(figure.locator(".forest .node")).toHaveCount(16);
  await expect(figure.locator(".forest .ghost")).toHaveCount(2);
  await button(figure, "Play").click();
  await expect(figure.locator(".sentence")).toContainText("3 hops before, 1 now");
});

test("the paste button takes a paste, and loses nothing that was typed", async ({ page, site, figure }) => {
  await site.playground();
  await button(page, "Use my input or code").click();
  await paste(page, GRID);
  await expect(figure.locator("output")).toHaveText("4");
  await expect(figure.locator(".code")).toBeVisible();
  await press(page, "ArrowRight");
  expect(await position(figure)).toEqual([1, 1]);
  await button(page, "Use my input or code").click();
  await page.keyboard.type("union a b");
  await press(page, "Escape");
  await button(page, "Use my input or code").click();
  await button(page, "Show it").click();
  await expect.poll(() => sourceText(figure)).toBe("union a b");
});

test("the list of moves follows a million of them, and each is a click or a key away", async ({
  page,
  site,
  figure,
}) => {
  await site.host('<union-find layout="full"></union-find>');
  const text = maze(1000);
  const [lines, list] = [text.split("\n"), figure.getByRole("listbox")];
  await open(figure, text, { move: 765_432 });
  const lit = list.getByRole("option", { selected: true });
  await expect(lit.locator("code")).toHaveText(lines[765_432]);
  expect(await isInside(lit, list)).toBe(true);
  expect(await list.getByRole("option").count()).toBeLessThan(30);
  await list.locator("#move-765433").click();
  await press(page, "ArrowDown");
  expect((await position(figure))[0]).toBe(765_434);
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(list.getByRole("option").last()).toContainText("◆");
  await list.locator("#move-1000000").click();
  await expect(figure.locator(".sentence")).toContainText("wins on move 1,000,000");
  await seek(figure, 1);
  // After so long a jump the picture is drawn in a later task.
  await expect(lit).toHaveId("move-1");
  expect(await isInside(lit, list)).toBe(true);
});

test("the list gives no answer away under Predict", async ({ site, figure }) => {
  await site.host(`<union-find input="${GRID}" move="4" step="1" quiz layout="full"></union-find>`);
  await expect(figure.getByRole("listbox").getByRole("option")).toHaveCount(5);
  await expect(figure.getByRole("listbox")).not.toContainText("◆");
  await set(figure, { input: "3 3; 1 2 1; 2 3 2; 1 3 3", format: "edges", move: 3 });
  await expect(figure.locator(".rows b")).toHaveText(["✓", "✓", ""]);
});

test("a long comment has room, and starts at its top", async ({ site, figure }) => {
  await site.host('<union-find layout="full"></union-find>');
  const comment = (name) => `${name} begins.\n${"And on it goes. ".repeat(80)}`;
  await open(figure, `(;B[aa]C[${comment("One")}];W[bb]C[${comment("Two")}])`, { move: 1 });
  const caption = figure.locator(".caption");
  expect((await caption.boundingBox()).height).toBeGreaterThan(130);
  await caption.evaluate((element) => element.scrollTo(0, 200));
  await seek(figure, 2);
  await expect(caption).toContainText("Two begins.");
  expect(await caption.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("the array's rows are the engine's", async ({ site, figure }) => {
  await site.host('<union-find layout="full"></union-find>');
  for (const [example, move, link, rows] of [
    ["binomial", 6, "rank", ["rank"]],
    ["binomial", 6, "size", ["size"]],
    ["food-chain", 4, "naive", ["size", "offset"]],
    ["big-capture", 15, "rank", ["rank", "count"]],
  ]) {
    await set(figure, { example, move, link });
    const expected = await figure.evaluate(({ run }, names) => {
      const all = run.snapshot();
      return [...all.parent].flatMap((parent, node) =>
        names.filter((name) => name === "offset" || parent === node).map((name) => `${all[name][node]}`),
      );
    }, rows);
    await expect(figure.locator(".array .value")).toHaveText(expected);
  }
});

test("lone nodes are drawn until there are too many, and then counted", async ({ site, figure }) => {
  await site.host('<union-find input="nodes 1..40; union 1 2" move="1" layout="full"></union-find>');
  await expect(figure.locator(".forest .node")).toHaveCount(40);
  await set(figure, { input: "nodes 1..5000; union 1 2" });
  const drawn = await figure.locator(".forest .node").count();
  await expect(figure.locator(".forest .fold")).toHaveText(`+${5000 - drawn}`);
});

test("Go's first example merges groups, compresses a path and takes a large group", async ({ page, site, figure }) => {
  await site.playground();
  await fromMenu(page, "Go");
  await expect(figure.locator(".walls")).toHaveCount(1);
  const { merges, rewrites, fallen } = await figure.evaluate(({ run }) => {
    const steps = Array.from({ length: run.length }, () => [...run.next().steps]).flat();
    return {
      merges: steps.filter(({ kind, weights }) => kind === "compare" && Math.min(...weights) > 0).length,
      rewrites: steps.filter(({ kind }) => kind === "rewrite").length,
      fallen: run.snapshot().captured[0].stones.length,
    };
  });
  expect([merges > 0, rewrites > 0, fallen]).toEqual([true, true, 8]);
});

test("tinyUF's two sets lie apart", async ({ site, figure }) => {
  await site.host(
    '<union-find input="10; 4 3; 3 8; 6 5; 9 4; 2 1; 8 9; 5 0; 7 2; 6 1; 1 0; 6 7" move="11" layout="full"></union-find>',
  );
  const xsOf = (nodes) =>
    Promise.all(nodes.map(async (node) => (await figure.locator(`.board [data-node="${node}"]`).boundingBox()).x));
  const [one, other] = [await xsOf([3, 4, 8, 9]), await xsOf([0, 1, 2, 5, 6, 7])];
  expect(Math.max(Math.min(...one) - Math.max(...other), Math.min(...other) - Math.max(...one))).toBeGreaterThan(40);
});

test.describe("the presenter", () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  test("fills the screen, steps by a clicker, fades its controls, and keeps the chosen panels @sweep", async ({
    page,
    site,
    figure,
  }) => {
    await site.playground();
    await set(figure, { example: "chain", move: 8, step: 1 });
    await button(page, "Present").click();
    await expect.poll(() => figure.evaluate((element) => element.matches(":fullscreen"))).toBe(true);
    await button(figure, "Options").click();
    await button(figure, "Code").click();
    await expect(figure.locator(".code")).toHaveCount(0);
    await press(page, "PageDown", 3);
    await press(page, "PageUp");
    expect(await position(figure)).toEqual([8, 3]);
    await expect(figure.locator(".remote")).toHaveCSS("opacity", "0");
    await page.mouse.move(900, 500);
    await expect(figure.locator(".remote")).toHaveCSS("opacity", "1");
    await button(figure, "Leave full screen").click();
    await expect(figure.locator(".code")).toBeVisible();
    await press(page, "PageDown");
    expect(await position(figure)).toEqual([8, 3]);
    await page.reload();
    await button(page, "Present").click();
    await expect(figure.locator(".slide .forest")).toBeVisible();
    await expect(figure.locator(".code")).toHaveCount(0);
    await press(page, "Escape");
    await expect(button(page, "Present")).toBeVisible();
  });

  test("has no type under 24 px @sweep", async ({ page, site, figure }) => {
    await site.playground();
    const extras = [
      { example: "chain", panels: "moves forest array code narration timeline" },
      { panels: null, compare: "", quiz: "" },
    ];
    for (const attributes of [...Object.keys(examples).map((example) => ({ example })), ...extras]) {
      await set(figure, { layout: "present", ...attributes });
      await settled(page);
      const moves = await figure.evaluate(({ run: { length } }) => [1, length - 1, length]);
      expect
        .soft(await figure.evaluate(faultsInSteps, { moves, leastType: 24 }), JSON.stringify(attributes))
        .toEqual([]);
    }
  });

  test("takes clicks at its own scale, and exports at the usual one", async ({ site, figure }) => {
    await site.host('<union-find layout="present" input="2 1; 1 1 D" move="1" editable></union-find>');
    const [a, b] = await Promise.all(
      [0, 1].map((node) => figure.locator(`.board [data-node="${node}"] .body`).boundingBox()),
    );
    await figure.page().mouse.click((a.x + b.x + a.width) / 2, a.y + a.height / 2);
    await expect.poll(() => sourceText(figure)).toBe("2 2; 1 1 D; 1 1 R");
    expect(await figure.evaluate((element) => element.toSVG())).toMatch(/font-size="16"/);
  });
});

for (const viewport of [{ width: 900, height: 800 }, PHONE]) {
  test.describe(`inline at ${viewport.width} px`, () => {
    test.use({ viewport });

    test("four nodes take 280 px at most", async ({ page, site }) => {
      const figures = [
        'input="union a b; union c d; union a c; find d"',
        'input="union a b; union b c; union c d; find a" link="naive" tie="second"',
        'input="2 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R"',
      ];
      await site.host(figures.map((attributes) => `<union-find layout="inline" ${attributes}></union-find>`).join(""));
      for (const figure of await page.locator("union-find").all()) {
        expect((await figure.boundingBox()).height).toBeLessThanOrEqual(280);
        expect.soft(await figure.evaluate(faultsInSteps, { mayFold: false })).toEqual([]);
      }
    });

    test("no figure of the tutorial changes its height or cuts its words @sweep", async ({ page, site }) => {
      await site.tutorial();
      await settled(page);
      for (const figure of await page.locator("union-find:not([quiz])").all()) {
        const moves = await figure.evaluate((element) => {
          const [from, to] = [Number(element.getAttribute("from")), element.getAttribute("to") ?? element.run.length];
          // A board to play on has only the position that it starts in.
          if (from === Number(to)) return [from];
          return Array.from({ length: to - from }, (_, index) => from + index + 1).slice(-8);
        });
        expect
          .soft(
            await figure.evaluate(faultsInSteps, { moves }),
            await figure.evaluate(({ parentNode }) => parentNode.id),
          )
          .toEqual([]);
      }
    });
  });
}

test.describe("on a phone with its browser's bars", () => {
  test.use({ viewport: { width: 390, height: 700 } });

  test("every figure of the tutorial has its pictures and its controls on one screen", async ({ page, site }) => {
    await site.tutorial();
    await settled(page);
    const spans = await page.locator("union-find").evaluateAll((figures) =>
      figures.map(({ shadowRoot, parentNode }) => {
        const boxes = [...shadowRoot.querySelectorAll(".board, .forest, .transport, .quiz")].map((part) =>
          part.getBoundingClientRect(),
        );
        return [
          parentNode.id,
          Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top)),
        ];
      }),
    );
    expect(spans.filter(([, height]) => height > 700 || height < 200)).toEqual([]);
  });
});

test("an inline figure takes its page's colours, whatever the system's are", async ({ page, site, figure }) => {
  site.files.set("host.css", "body.dark { background: rgb(20, 30, 40); color: #ddd }");
  await page.emulateMedia({ colorScheme: "dark" });
  await site.host(
    '<link rel="stylesheet" href="host.css"><union-find layout="inline" input="nodes a b; find a"></union-find>',
  );
  await expect(figure.locator(".sentence")).toHaveCSS("color", "rgb(0, 0, 0)");
  await page.evaluate(() => document.body.classList.add("dark"));
  await expect(figure.locator(".sentence")).toHaveCSS("color", "rgb(221, 221, 221)");
  await expect(figure.locator(".node .body").first()).toHaveCSS("fill", "rgb(20, 30, 40)");
});

for (const [name, viewport] of [
  ["a phone", PHONE],
  ["a phone on its side", { width: 844, height: 390 }],
  ["a laptop zoomed to 200%", { width: 683, height: 384 }],
]) {
  test.describe(name, () => {
    test.use({ viewport });
    test("has one row of header, and the pictures and controls on its first screen, with Predict too @sweep", async ({
      page,
      site,
      figure,
    }) => {
      await site.playground();
      expect((await page.locator("#header").boundingBox()).height).toBeLessThan(44);
      for (const isQuiz of [false, true]) {
        if (isQuiz) await fromMenu(page, "Predict");
        for (const example of ["grid", "big-capture", "chain", "kruskal", "food-chain"]) {
          await set(figure, { example, move: 6, step: 1 });
          for (const part of [".board", ".forest", ".sentence", ".transport .buttons", ".jumps"])
            await expect(figure.locator(part), `${example} ${part}`).toBeInViewport({ ratio: 1 });
          const [forest, dock] = [
            await figure.locator(".forest").boundingBox(),
            await figure.locator(".dock").boundingBox(),
          ];
          expect(forest.y + forest.height).toBeLessThanOrEqual(dock.y);
          for (const panel of [".board", ".forest"])
            await expect
              .poll(() => isInside(figure.locator(`${panel} .node.lit .body`).first(), figure.locator(panel)))
              .toBe(true);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
        }
      }
    });
  });
}
