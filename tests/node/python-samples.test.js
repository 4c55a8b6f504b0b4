import { describe, test } from "node:test";
import { lacking } from "../compilers.js";
import { checkSample, plainOutput } from "../programs/running.js";
import { samplesIn } from "../programs/samples.js";

describe("Python programs give their plain output, their true sets and their findings", {
  concurrency: 2,
  skip: lacking("python"),
}, () => {
  for (const sample of samplesIn("python")) test(sample.name, () => checkSample(sample, plainOutput(sample)));
});
