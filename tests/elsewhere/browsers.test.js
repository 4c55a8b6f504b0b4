import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { output as printedBy, root } from "../../scripts/shell.js";
import { scratch } from "../compilers.js";
import { read } from "../docs.js";
import { rootward } from "../programs/running.js";
import { serve } from "./server.js";

const miniBrowser = () => printedBy("sh", "-c", "ls /usr/lib/*/webkit2gtk-*/MiniBrowser | head -1");
const firefox = (path) => (profile) => [
  path,
  "--headless",
  "--no-remote",
  "--window-size=1366,768",
  "--profile",
  profile,
];
const BROWSERS = {
  Firefox: firefox("firefox-esr"),
  "Firefox 115": firefox(join(root, "build/firefox-115/bin/firefox")),
  WebKit: () => [
    "xvfb-run",
    "--auto-servernum",
    "--server-args=-screen 0 1366x768x24",
    miniBrowser(),
    "--geometry=1366x768",
  ],
};

const WRONG = "tests/programs/cpp/wrong-links-node.cpp";
const { output, sets, findings } = JSON.parse(
  (await rootward(["run", join(root, WRONG), "--format=luogu", "--json"])).stdout,
);

for (const [name, commandFor] of Object.entries(BROWSERS)) {
  test(`${name} steps, edits, shares, exports runs Python and finds a bug in C++`, {
    timeout: 300_000,
  }, async (context) => {
    const home = scratch(context)("");
    const seen = await new Promise((resolve, reject) => {
      const intercept = (request, response) => {
        const page = read("dist/index.html").replace("</body>", '<script type="module" src="scenario.js"></script>');
        const [type, body] =
          {
            "/?lang=en": ["html", page],
            "/scenario.js": ["javascript", read("tests/elsewhere/scenario.js")],
            "/wrong.cpp": ["plain", read(WRONG)],
          }[request.url] ?? [];
        if (request.url === "/seen") resolve(json(request));
        else if (body) response.writeHead(200, { "content-type": `text/${type}` }).end(body);
        return Boolean(body) || request.url === "/seen";
      };
      serve(context, join(root, "dist"), intercept).then((address) => {
        const [command, ...args] = commandFor(home);
        const browser = spawn(command, [...args, `${address}?lang=en`], {
          detached: true,
          stdio: "ignore",
          env: { ...process.env, HOME: home },
        });
        browser.on("error", reject).on("exit", (code) => reject(new Error(`${name} exited with ${code}`)));
        context.browser = browser;
      });
    }).finally(() => context.browser?.exitCode === null && process.kill(-context.browser.pid, "SIGKILL"));
    assert.deepEqual(seen, {
      errors: [],
      sentence: "Player 1 draws the edge from 2 to 3. Does a path join them already?",
      nodeFill: "rgb(255, 255, 255)",
      paper: "rgb(246, 245, 240)",
      isForestLarge: true,
      files: ["<svg", "PNG", "<!doctype", "GIF89a"],
      linked: "union a b\nunion c a",
      python: "inf\n",
      cpp: { output, sets, findings },
    });
  });
}
