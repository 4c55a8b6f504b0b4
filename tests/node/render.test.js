import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BIN, scratch } from "../compilers.js";

function render(context, name, flags, input = "") {
  const path = scratch(context)(name);
  const options = { input, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } };
  const { status, stderr } = spawnSync(process.execPath, [BIN, "render", "-o", path, ...flags], options);
  return status === 0 ? readFileSync(path) : { status, stderr };
}

const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
const ACCENT = "#b45c00";

test("a still is cropped, has its legend and score, and can go without highlights", (context) => {
  const small = `${render(context, "a.svg", ["--panels=forest"], "union a b")}`;
  assert.ok(
    sizeOf(small).every((side) => side < 260),
    `${sizeOf(small)}`,
  );
  assert.match(`${render(context, "a.svg", ["--example=capture-before-suicide"])}`, />black 2<.*>white 3</s);
  for (const example of ["grid", "kruskal", "parity", "food-chain"]) {
    const flags = [`--example=${example}`, "--move=4", "--step=2"];
    const [lit, plain] = [flags, [...flags, "--plain"]].map((each) => `${render(context, "a.svg", each)}`);
    assert.deepEqual([lit.includes(ACCENT), plain.includes(ACCENT)], [true, false], example);
  }
});

test("a strip has the move before and after, in the language and the book asked for", (context) => {
  const svg = `${render(context, "a.svg", ["--strip", "--move=2", "--book=oi", "--lang=zh"], "union a b; union b c")}`;
  assert.match(svg, /之前.*>fa<.*第 2 个操作之后：union\sb\sc.*>fa</s);
});

test("the code panel is drawn in the book's terms and the language asked for, with the running line lit", (context) => {
  const flags = ["--example=chain", "--move=8", "--step=10", "--panels=forest code", "--book=oi", "--code=cpp"];
  const svg = `${render(context, "a.svg", flags)}`;
  assert.match(svg.replace(/<\/?tspan.*?>/g, ""), /int find\(int x\)/);
  assert.match(svg, /fill="#ffd98a"\/><text[^>]*>[^<]*fa\[x\] = /);
  assert.match(svg, />x = 6, root = 8</);
});

test("an animation has every step, no script, and a limit", (context) => {
  const svg = `${render(context, "a.svg", ["--example=chain", "--move=8", "--animate"])}`;
  assert.equal(svg.match(/On the way back/g).length, 6);
  assert.doesNotMatch(svg, /<script|NaN|undefined/);
  assert.ok(svg.length < 500_000 && svg.match(/<animate /g).length > 32);
  const { status, stderr } = render(context, "a.gif", ["--example=quadratic"]);
  assert.deepEqual([status, /150 steps/.test(stderr)], [1, true]);
});

test("an animation by moments has each moment's sentence once, and a limit of its own", (context) => {
  const svg = `${render(context, "a.svg", ["--example=big-capture", "--move=16", "--pace=moment", "--animate"])}`;
  assert.match(svg, /one stalk left.*cuts 1 stalk.*are captured.*leave the board/s);
  assert.doesNotMatch(svg, /NaN|undefined|hop/);
  assert.match(render(context, "a.gif", ["--example=winding-loop", "--pace=moment"]).stderr, /60 moments/);
});

test("PNG and GIF have the width asked for", (context) => {
  const { width, data } = PNG.sync.read(render(context, "a.png", ["--example=grid", "--width=700"]));
  assert.deepEqual(
    [width, new Uint32Array(data.buffer, data.byteOffset, data.length / 4).includes(0xff4935cb)],
    [700, true],
  );
  const gif = render(context, "a.gif", ["--width=400"], "union a b");
  assert.deepEqual([`${gif.subarray(0, 6)}`, gif.readUInt16LE(6), gif.includes("NETSCAPE")], ["GIF89a", 400, true]);
});

test("bad usage exits with 2, and bad input with 1 and its place", (context) => {
  for (const [name, ...flags] of [
    ["a.txt"],
    ["a.png", "--animate"],
    ["a.svg", "--animate", "--strip"],
    ["a.svg", "--panels=x"],
    ["a.svg", "--width=5"],
  ])
    assert.equal(render(context, name, flags, "union a b").status, 2, `${name} ${flags}`);
  assert.match(render(context, "a.svg", [], "3 1\n0 1 D").stderr, /^<stdin>:2:1: /);
  assert.equal(render(context, "no/such/a.svg", [], "union a b").status, 1);
});
