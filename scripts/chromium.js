import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { fail, output, succeeds, tool } from "./shell.js";

// The tests take half as long in the shell, which has no browser window to build for each of them.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The CHROMIUM setting, else one on PATH, else Playwright's own. */
function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return process.env.CHROMIUM || [...onPath, chromium.executablePath()].find(existsSync);
}

/** Playwright's options for launching Chromium, which is installed first if there is none. */
export function launchOptions() {
  if (!findChromium() && process.getuid?.() === 0 && output("apt-get", "--version")) {
    if (succeeds("apt-get", "update")) succeeds("apt-get", "install", "--yes", "chromium");
  }
  if (!findChromium()) succeeds(...tool("@playwright/test", "playwright"), "install", "chromium");
  const executablePath = findChromium() ?? fail("Chromium is needed: install it, or set CHROMIUM to its path.");
  // With its trap handler, Debian's shell dies of any WebAssembly access out of bounds, where a browser throws an error.
  return { executablePath, args: ["--disable-quic", "--disable-features=WebAssemblyTrapHandler"] };
}
