import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // The tests often wait for an animation, so three keep two cores busy.
  workers: 3,
  forbidOnly: true,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 1366, height: 768 }, locale: "en-US" },
});
