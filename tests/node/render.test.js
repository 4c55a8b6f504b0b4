import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { BIN, scratch } from "../compilers.js";
import { test } from "../suite.js";

function render(context, name, flags, input = "") {
  const path = scratch(context)(name);
  const options = { input, encoding: "utf8", env: { ...process.env, LC_ALL: "C" } };
  const { status, stderr } = spawnSync(process.execPath, [BIN, "render", "-o", path, ...flags], options);
  return status === 0 ? readFileSync(path) : { status, stderr };
}

const sizeOf = (svg) => /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
const ACCENT = "#c8400c";

test("a still is cropped, has its legend and score, and can go without highlights @sweep", (context) => {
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
  assert.match(svg, /fill="#fbe2d3"\/><text[^>]*>[^<]*fa\[x\] = /);
  assert.match(svg, />x = 6, fa\[x\] = 8</);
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
    [width, new Uint32Array(data.buffer, data.byteOffset, data.length / 4).includes(0xff0c40c8)],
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

const drawn = (context, ...flags) => `${render(context, "a.svg", flags)}`;
const wordsIn = (svg) => svg.replace(/<\/?tspan.*?>/g, "").replace(/<.*?>/g, " ");
const MARK = /stroke="#0b7550" stroke-width="3.5"/g;

test("a place by name is the same picture as its numbers, under any strategy @sweep", (context) => {
  const twice = "--input=1; 8; 1 2; 1 1; 2 1; 1 3; 2 3; 5 5; 1 4; 6 6";
  assert.equal(drawn(context, "--example=grid", "--at=cycle"), drawn(context, "--example=grid", "--move=12"));
  assert.equal(drawn(context, "--example=grid", "--at=4.2"), drawn(context, "--example=grid", "--move=4", "--step=2"));
  for (const link of ["rank", "naive", "quick-find"])
    assert.match(
      drawn(context, twice, "--at=capture-2", `--link=${link}`),
      new RegExp(`<title>The count at the ${link === "quick-find" ? "label" : "root"}, 4, is 0`),
    );
  assert.match(drawn(context, "--example=chain", "--at=compression"), /7 hops before, 1 now/);
  assert.match(drawn(context, "--example=grid", "--at=cycle", "--animate", "--pace=moment"), /Move 12/);
});

test("a place, a node or a function that the run lacks is an error that says so @sweep", (context) => {
  for (const [flags, message] of [
    ["--at=capture", /no place “capture”: this run has no capture/],
    ["--at=cycle-2", /this run has 1 cycle/],
    ["--at=compression --compress=none", /no find in this run moves a pointer/],
    ["--at=13", /this run has 12 moves/],
    ["--at=3.99", /that move has 5 steps/],
    ["--at=cycle --to=3", /move 12, outside the range/],
    ["--mark=1,17", /no node “17”/],
    ["--input=union\ta\tb --panels=index", /“panels” cannot be “index”/],
    ["--functions=unite", /It takes find, link, closes_loop/],
  ]) {
    const { status, stderr } = render(context, "a.svg", ["--example=grid", ...flags.split(" ")]);
    assert.deepEqual([status, message.test(stderr)], [1, true], stderr);
  }
});

test("marks are in every panel, and functions choose the code", (context) => {
  const flags = ["--example=first-loop", "--mark=5, 9", "--plain"];
  for (const panel of ["board", "index", "forest"])
    assert.equal(drawn(context, ...flags, `--panels=${panel}`).match(MARK).length, 2, panel);
  assert.equal(drawn(context, "--example=first-loop", "--mark=9", "--panels=array").match(MARK).length, 1);
  const functionsIn = (...more) => wordsIn(drawn(context, "--panels=code", ...more)).match(/(?<=def )\w+/g);
  assert.deepEqual(functionsIn("--example=chain", "--functions=union find"), ["find", "union"]);
  assert.deepEqual(functionsIn("--example=grid", "--functions=find union"), ["find", "link"]);
  assert.deepEqual(functionsIn("--example=chain", "--book=oi", "--functions=merge"), ["merge"]);
  assert.deepEqual(functionsIn("--example=my-program", "--functions=find"), ["find"]);
});

test("a large board is cropped to its play, a forest says what it leaves out, and a mistake has its board", (context) => {
  const corner = drawn(context, "--input=(;SZ[19];B[pd];W[qd];B[qc])", "--panels=board");
  assert.deepEqual(
    [">3<", ">17<", ">10<"].map((label) => corner.includes(label)),
    [true, true, false],
  );
  assert.match(
    wordsIn(drawn(context, "--input=nodes 1..500; union 1 2", "--panels=forest")),
    /499 sets, with \d+ lone nodes not\s+drawn/,
  );
  const mistake = drawn(context, "--example=first-loop", "--mistake=link-element", "--panels=board narration");
  assert.match(mistake, /goes wrong at move 3.*>Board</);
  assert.equal(mistake.match(/stroke="#b3205a" stroke-width="4.5" stroke-dasharray/g).length, 2);
});

test("the index figure works out the marked dot, on a board of any size", (context) => {
  assert.match(drawn(context, "--example=grid", "--panels=index", "--mark=7"), />\(2 − 1\) × 4 \+ 3 = 7</);
  assert.match(drawn(context, "--input=1000 1; 500 20 D", "--panels=index"), />\(500 − 1\) × 1000 \+ 20 = 499020</);
});

test("a listing keeps its indents, however short or long its lines are", (context) => {
  for (const example of ["first-loop", "big-capture", "my-program"]) {
    const svg = drawn(context, `--example=${example}`, "--panels=code", "--at=start");
    const lefts = [...svg.matchAll(/<text x="([\d.]+)"[^>]*monospace[^>]*><tspan/g)].map(([, left]) => left);
    assert.ok(new Set(lefts).size >= 3, example);
  }
});

test("a diagram is drawn whole, under its title", (context) => {
  const rows = Array.from({ length: 9 }, (_, row) => `$$ | ${["O 1", "X ."][row] ?? ". ."} . . . . . . . |`);
  const svg = drawn(context, `--input=$$B Dia. 5; $$ ---; ${rows.join("; ")}; $$ ---`, "--at=capture");
  assert.deepEqual([/<title>Dia\. 5 /.test(svg), svg.match(/>9</g).length], [true, 2]);
});

test("both sides of a strip show the same part of a board that is too large to read", (context) => {
  const game = "--input=(;SZ[19]AB[aa][ss];B[jj];W[kj];B[jk])";
  const strip = drawn(context, game, "--move=3", "--strip", "--panels=board");
  assert.deepEqual(
    [">11<", ">18<"].map((label) => strip.split(label).length - 1),
    [4, 0],
  );
});
