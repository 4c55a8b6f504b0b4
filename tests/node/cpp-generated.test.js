// `rootward run` on the C++ that `rootward program` prints, held to the engine's run of the same input.

import assert from "node:assert/strict";
import { load, measure } from "rootward";
import { lacking, scratch } from "../compilers.js";
import { read } from "../docs.js";
import { cached, rootward } from "../programs/running.js";
import { componentsOf, sorted } from "../programs/samples.js";
import { describe, test } from "../suite.js";
import { FROM_ONE, judgeInput } from "./judge-inputs.js";

const MISTAKES = JSON.parse(read("build/wasm/mistakes.json"));
const FORMATS = [...MISTAKES["link-element"].formats].filter((format) => format !== "sgf" && format !== "diagram");
const STRATEGIES = [
  { link: "rank", compress: "full" },
  { link: "size", compress: "halving", book: "cs61b" },
  { link: "naive", compress: "splitting", book: "oi" },
  { link: "size", compress: "none", book: "clrs" },
  { link: "quick-find", book: "sedgewick" },
];
/** The mistakes that move a pointer wrongly. The others give wrong answers from sound trees. */
const FAULTS = { "link-element": "splits-set" };

async function traced(file, options, input) {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { stdout: source } = await rootward(["program", "--code=cpp", ...flags]);
  const { stdout, stderr } = await rootward(["run", file("a.cpp", source), "--json"], input, { CXX: cached("g++") });
  assert.equal(stderr, "");
  return { source, ...JSON.parse(stdout) };
}

async function setsOf(input, options) {
  const run = await load(input, options);
  run.seek(run.length);
  const first = Number(FROM_ONE.includes(options.format));
  return sorted(componentsOf(Array.from(run.snapshot().parent, (above, node) => [node + first, above + first])));
}

describe("the C++ of rootward program is traced", { concurrency: 2, skip: lacking("cpp") }, () => {
  for (const [index, format] of FORMATS.entries())
    test(`${format} @sweep`, async (context) => {
      const [options, input] = [{ format, ...STRATEGIES[index % STRATEGIES.length] }, await judgeInput(format, 7)];
      const { output, sets, findings } = await traced(scratch(context), options, input);
      assert.deepEqual(
        [output.trim(), sorted(sets), findings.filter(({ kind }) => kind !== "tall-trees")],
        [(await measure(input, options)).output.trim(), await setsOf(input, options), []],
      );
    });

  for (const [mistake, { formats, smallest }] of Object.entries(MISTAKES))
    test(`${mistake} @sweep`, async (context) => {
      const format = formats.find((each) => smallest[each] && (mistake !== "wrong-player" || each !== "grid"));
      const [options, input] = [{ format, mistake }, smallest[format]];
      const { source, output, sets, findings, ending } = await traced(scratch(context), options, input);
      if (mistake === "small-array") return assert.equal(ending, "crashed");
      const line = source.split("\n").findIndex((text) => text.endsWith(` ${mistake}`)) + 1;
      assert.equal(output.trim(), (await measure(input, options)).output.trim());
      assert.deepEqual(
        findings.filter(({ kind }) => kind !== "tall-trees"),
        FAULTS[mistake] ? [{ kind: FAULTS[mistake], line }] : [],
      );
      // These two number their nodes otherwise than the engine does.
      if (!["no-reset", "reuse-node"].includes(mistake)) assert.deepEqual(sorted(sets), await setsOf(input, options));
    });
});
