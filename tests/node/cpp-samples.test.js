import { lacking, scratch } from "../compilers.js";
import { plainOutput } from "../programs/cpp-plain.js";
import { cached, checkSample } from "../programs/running.js";
import { samplesIn } from "../programs/samples.js";
import { describe, test } from "../suite.js";

describe("C++ programs give their plain output, their true sets and their findings", {
  concurrency: 2,
  skip: lacking("cpp") || lacking("clang"),
}, () => {
  for (const sample of samplesIn("cpp"))
    test(`${sample.name} @sweep`, async (context) => {
      const output = plainOutput(sample, scratch(context));
      for (const CXX of ["g++", "clang++"].map(cached)) await checkSample(sample, output, { CXX });
    });
});
