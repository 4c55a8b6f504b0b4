import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { launchOptions } from "../../scripts/chromium.js";
import { root, tool } from "../../scripts/shell.js";
import { read, snippetsOf } from "../docs.js";

const project = mkdtempSync(join(tmpdir(), "rootward-"));
const inProject = (command, args, input) => execFileSync(command, args, { cwd: project, encoding: "utf8", input });
const write = (name, content) => writeFileSync(join(project, name), content);

before(() => {
  // A copy without `prepare`: npm 10 would run it whatever it is told, and other tests are reading `dist/`.
  const copy = join(project, "checkout");
  cpSync(join(root, "dist"), join(copy, "dist"), { recursive: true });
  write("checkout/package.json", JSON.stringify({ ...JSON.parse(read("package.json")), scripts: {} }));
  const [{ filename }] = JSON.parse(inProject("npm", ["pack", "--json", copy]));
  rmSync(copy, { recursive: true });
  write("package.json", '{ "type": "module", "private": true }');
  inProject("npm", ["install", "--offline", "--no-audit", filename]);
});
after(() => rmSync(project, { recursive: true }));

test("the packed package solves and serves", async () => {
  assert.equal(inProject("npx", ["--no", "rootward", "solve"], "2 1\n1 1 D"), "draw\n");
  const server = spawn(join(project, "node_modules/.bin/rootward"), ["serve", "--port", "0"]);
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    assert.match(await (await fetch(address)).text(), /<union-find/);
    for (const file of ["rootward.js", "playground.js", "tutorial.html"])
      assert.equal((await fetch(address + file)).status, 200);
    const [outside] = await once(get(address, { path: "/../dist/rootward.js" }), "response");
    assert.equal(outside.statusCode, 404);
  } finally {
    server.kill();
  }
});

test("the programs in the README and the API page print what they say", () => {
  for (const page of ["README.md", "docs/api.md"]) {
    const { content } = snippetsOf(page).find(({ language }) => language === "js");
    write("program.js", content.replace("console.log(", 'console.log("%j", '));
    assert.deepEqual(
      JSON.parse(inProject(process.execPath, ["program.js"])),
      JSON.parse(/\/\/ (\[.*)/.exec(content)[1]),
    );
  }
});

test("its types are real", () => {
  write(
    "typed.ts",
    `import { load, type Step } from "rootward";
    const step: Step | undefined = (await load("", { link: "size" })).next()?.steps.at(0);
    export const hops: number = step?.kind === "hop" ? step.hops : (document.querySelector("union-find")?.move ?? 0);
    // @ts-expect-error
    load("", { link: "height" });
    // @ts-expect-error
    step?.kind === "leap";`,
  );
  const [node, tsc] = tool("typescript", "tsc");
  assert.equal(
    inProject(node, [tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"]),
    "",
  );
});

test("it defines the element in a Vite project", async () => {
  write(
    "index.html",
    '<union-find example="u-shape" move="4"></union-find><script type="module">import "rootward";</script>',
  );
  const config = { root: project, configFile: false, logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
  await build(config);
  const [server, browser] = [await preview(config), await chromium.launch(launchOptions())];
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.locator("[data-edges]").getAttribute("data-edges"), "4");
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
});
