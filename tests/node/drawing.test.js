import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { maze } from "../../bench/inputs.js";
import { examples, load, toSVG } from "../../dist/rootward.mjs";
import { read } from "../docs.js";
import { test } from "../suite.js";

const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

for (const [name, { input, ...options }] of Object.entries(examples)) {
  test(`every step of ${name} is drawn without a browser @sweep`, async () => {
    const run = await load(input, options);
    const pictures = new Set();
    let steps = 0;
    for (let move = run.next(); move; move = run.next()) {
      for (let step = 1; step <= move.steps.length; step++, steps++) {
        run.seek(move.move, step);
        const svg = toSVG(run, { lang: step % 2 ? "en" : "zh", theme: move.move % 2 ? "light" : "dark" });
        assert.doesNotMatch(svg, /NaN|Infinity|undefined|var\(|class=/);
        const { node } = move.steps.at(step - 1);
        if (node !== undefined) assert.ok(textsOf(svg).includes(run.label(node)));
        pictures.add(svg);
      }
    }
    assert.equal(pictures.size, steps);
  });
}

test("the same position always gives the same picture, and users' text stays text", async () => {
  const run = await load("union <b> &x; find &x # <script>\u0007");
  run.seek(2, 2);
  const svg = toSVG(run);
  run.seek(0);
  toSVG(run, { theme: "dark" });
  run.seek(2, 2);
  assert.equal(toSVG(run), svg);
  for (const text of ["&lt;b&gt;", "&amp;x", "&lt;script&gt;\ufffd"]) assert.ok(textsOf(svg).includes(text), text);
});

test("a large board is drawn as a raster with a pixel for each dot", async () => {
  const run = await load(maze(200));
  run.seek(run.length - 1);
  const { width, height, data } = PNG.sync.read(Buffer.from(/base64,([^"]*)/.exec(toSVG(run))[1], "base64"));
  // By now the maze is one set, and so one colour.
  assert.deepEqual(
    [width, height, new Set(new Uint32Array(data.buffer, data.byteOffset, width * height)).size],
    [200, 200, 1],
  );
});

test("every moment of every example has a picture and a sentence of its own, under each kind of strategy @sweep", async () => {
  const strategies = [{}, { link: "naive", compress: "halving" }, { link: "size", compress: "splitting" }];
  for (const [name, { input, ...options }] of Object.entries(examples)) {
    for (const strategy of strategies) {
      const run = await load(input, { ...options, ...strategy });
      for (let move = 1; move <= run.length; move++) {
        const pictures = run.moments(move).map(({ step }) => {
          run.seek(move, step);
          return toSVG(run, { pace: "moment", lang: move % 2 ? "en" : "zh" });
        });
        for (const svg of pictures) assert.doesNotMatch(svg, /NaN|Infinity|undefined|\{\d+\}/, name);
        assert.equal(new Set(pictures).size, pictures.length, `${name}, move ${move}`);
      }
    }
  }
});

test("moments are as the manual gives them, and asking does not move the run", async () => {
  const run = await load("2 4; 1 1 D; 1 1 R; 1 2 D; 2 1 R");
  run.seek(2, 2);
  const told = JSON.stringify(run.moments(4).map(({ kind, step }) => `${kind} ${step}`));
  assert.ok(read("docs/api.md").includes(told.replaceAll(",", ", ")), told);
  assert.deepEqual([run.moments(0), run.moments(5), run.move, run.step], [[], [], 2, 2]);
});

test("under every strategy, each step's sentence names its node, and the array is the run's @sweep", async () => {
  const links = ["rank", "size", "naive"];
  const strategies = ["first", "second"].flatMap((tie) => [
    { link: "quick-find", tie },
    ...links.flatMap((link) => ["full", "halving", "splitting", "none"].map((compress) => ({ link, tie, compress }))),
  ]);
  for (const [name, { input, ...options }] of Object.entries(examples)) {
    // Most strategies play an example's first moves alike, and those are drawn once.
    const drawn = new Set();
    for (const strategy of strategies) {
      const run = await load(input, { ...options, ...strategy });
      let history = "";
      for (let move = run.next(); move; move = run.next()) {
        const steps = [...move.steps];
        history += JSON.stringify(steps);
        if (drawn.has(history)) continue;
        drawn.add(history);
        const place = `${name} ${JSON.stringify(strategy)} ${move.move}`;
        for (const [index, { kind, node }] of steps.entries()) {
          run.seek(move.move, index + 1);
          const svg = toSVG(run, { panels: ["board", "narration"] });
          assert.doesNotMatch(svg, /NaN|Infinity|undefined/, place);
          const sentence = /<title>(.*?)<\/title>/s.exec(svg)[1];
          if (["hop", "link", "rewrite", "relabel"].includes(kind))
            assert.ok(sentence.includes(run.label(node)), place);
        }
        if (run.game === "program") continue;
        const array = toSVG(run, { panels: ["array"], width: 4000, highlights: false });
        const cells = [...array.matchAll(/rx="6"[^>]*\/><text[^>]*>([^<]*)/g)].map(([, value]) => value);
        const { parent } = run.snapshot();
        assert.ok(cells.length, place);
        for (const [node, value] of cells.entries())
          if (value !== "·" && !value.endsWith("…")) assert.equal(value, run.label(parent[node]), place);
      }
      run.free();
    }
  }
});
