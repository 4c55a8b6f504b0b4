import { lacking } from "../compilers.js";
import { checkSample, plainOutput } from "../programs/running.js";
import { samplesIn } from "../programs/samples.js";
import { describe, test } from "../suite.js";

describe("Python programs give their plain output, their true sets and their findings", {
  concurrency: 2,
  skip: lacking("python"),
}, () => {
  for (const sample of samplesIn("python"))
    test(`${sample.name} @sweep`, () => checkSample(sample, plainOutput(sample)));
});
