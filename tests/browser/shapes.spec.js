import { examples } from "../../dist/rootward.mjs";
import { faultsInSteps, settled } from "./faults.js";
import { expect, open, PHONE, set, test } from "./site.js";

test.use({ reducedMotion: "reduce" });

const LAPTOP = { width: 1366, height: 650 };
const GRAPHS = Number(process.env.GRAPHS ?? 2);
const TANGLED =
  "12 25; 1 2 18; 1 3 37; 2 4 35; 1 5 13; 5 6 4; 6 7 34; 5 8 14; 7 9 14; 5 10 24; 1 11 15; 6 12 4; 7 10 7; 2 8 10; 9 10 13; 1 9 28; 3 12 32; 7 11 27; 10 12 33; 1 8 2; 2 12 34; 7 8 35; 4 9 4; 5 9 37; 2 11 36; 1 12 18";

/** Whole numbers below a limit, the same for a seed. */
function seeded(seed) {
  let state = seed * 7919 + 1;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

function randomGraph(seed, vertices, edges) {
  const below = seeded(seed);
  const pairs = new Set(Array.from({ length: vertices - 1 }, (_, index) => `${below(index + 1) + 1} ${index + 2}`));
  while (pairs.size < edges) {
    const [a, b] = [below(vertices) + 1, below(vertices) + 1];
    if (a < b) pairs.add(`${a} ${b}`);
  }
  return [`${vertices} ${edges}`, ...[...pairs].map((pair) => `${pair} ${below(99) + 1}`)].join("; ");
}

for (const [index, viewport] of [
  PHONE,
  { width: 1024, height: 768 },
  LAPTOP,
  { width: 1920, height: 1080 },
].entries()) {
  for (const locale of ["en-US", "zh-CN"]) {
    test.describe(`${viewport.width}×${viewport.height} in ${locale}`, () => {
      test.use({ viewport, locale });

      test("every step of every example can be read @sweep", async ({ page, site, figure }) => {
        await site.playground();
        for (const example of Object.keys(examples)) {
          await set(figure, { example });
          await settled(page);
          const mayFold = viewport === PHONE || example === "winding-loop" || example === "quadratic";
          expect.soft(await figure.evaluate(faultsInSteps, { mayFold }), example).toEqual([]);
          await expect(figure.locator(".transport")).toBeInViewport({ ratio: 1 });
          if (viewport !== PHONE)
            expect(await page.evaluate(() => document.documentElement.scrollHeight), example).toBe(viewport.height);
        }
      });

      test("graphs of up to 15 vertices and 30 edges can be read @sweep", async ({ page, site, figure }) => {
        await site.playground();
        const sizes = [
          [15, 30],
          [12, 25],
          [9, 30],
        ];
        const seeds = Array.from(
          { length: GRAPHS },
          (_, count) => (2 * index + Number(locale === "en-US")) * GRAPHS + count,
        );
        for (const graph of [
          ...(locale === "en-US" ? [TANGLED] : []),
          ...seeds.map((seed) => randomGraph(seed, ...sizes[seed % 3])),
        ]) {
          await open(figure, graph, { format: "edges" });
          await settled(page);
          expect.soft(await figure.evaluate(faultsInSteps, { mayFold: viewport === PHONE }), graph).toEqual([]);
        }
      });
    });
  }
}

test.describe("on a laptop", () => {
  test.use({ viewport: LAPTOP });

  test("no forest of sixteen nodes folds @sweep", async ({ page, site, figure }) => {
    await site.playground();
    await set(figure, { link: "naive", tie: "second" });
    const below = seeded(1);
    // Each node's parent is an earlier one: a chain, a star, a comb, a broom, pairs, a heap, and some at random.
    const shapes = [
      (node) => node - 1,
      () => 0,
      (node) => node - 1 - ((node + 1) % 2),
      (node) => Math.min(node - 1, 7),
      (node) => (node % 2 ? node - 1 : node),
      (node) => (node - 1) >> 1,
      ...Array(4).fill((node) => Math.max(0, node - 1 - below(3))),
    ];
    for (const [index, parentOf] of shapes.entries()) {
      const links = Array.from({ length: 15 }, (_, count) => [15 - count, parentOf(15 - count)]);
      const spelled = (name) =>
        `nodes ${Array.from({ length: 16 }, (_, node) => name(node)).join(" ")}; ${links.map(([a, b]) => `union ${name(a)} ${name(b)}`).join("; ")}; find ${name(15)}`;
      const claims = `16 16; ${links.map(([a, b]) => `${a === b ? 1 : 2} ${a + 1} ${b + 1}`).join("; ")}; 1 16 16`;
      const inputs = [
        [spelled(String), "script"],
        ...(index < 4
          ? [
              [spelled((node) => `Name${node}`), "script"],
              [claims, "food-chain"],
            ]
          : []),
      ];
      for (const [text, format] of inputs) {
        await open(figure, text, { format });
        await settled(page);
        const faults = await figure.evaluate(faultsInSteps, { moves: [8, 14, 15, 16], mayFold: false });
        expect.soft(faults, text).toEqual([]);
      }
    }
  });
});
