// Node's own filter runs every test of a group whose title matches, so it cannot leave a group's sweeps out.

import { test as always } from "node:test";

export { after, before, describe } from "node:test";

/** `SUITE` is `quick` or `sweeps`. Without it, every test runs. */
export function test(title, ...rest) {
  const suite = title.includes("@sweep") ? "sweeps" : "quick";
  if ((process.env.SUITE ?? suite) === suite) always(title, ...rest);
}
