import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, symlinkSync, unlinkSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build, preview } from "vite";
import { launchOptions } from "../../scripts/chromium.js";
import { root, tool } from "../../scripts/shell.js";
import { read, snippetsOf } from "../docs.js";
import { Project } from "../project.js";
import { after, before, test } from "../suite.js";

const project = new Project();
const write = (name, content) => project.write(name, content);

before(() => project.install("--prefer-offline --omit=optional"));
after(() => project.remove());

test("the packed package solves and serves", async () => {
  assert.equal(project.shell("npx --no rootward solve", "2 1\n1 1 D"), "draw\n");
  const server = spawn(process.execPath, [project.path("node_modules/rootward/dist/cli.cjs"), "serve", "--port", "0"]);
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    assert.match(await (await fetch(address)).text(), /<union-find/);
    for (const file of ["rootward.js", "playground.js", "tutorial.html"])
      assert.equal((await fetch(address + file)).status, 200);
    assert.equal((await fetch(`${address}cpp/compiler/manifest.json`)).status, 404);
    assert.match(`${await once(server.stderr, "data")}`, /npm install @yowasp\/clang@\d/);
    const [outside] = await once(get(address, { path: "/../dist/rootward.js" }), "response");
    assert.equal(outside.statusCode, 404);
  } finally {
    server.kill();
  }
});

test("once the user has added the compiler, it serves the files that the build has @sweep", async () => {
  mkdirSync(project.path("node_modules/@yowasp"), { recursive: true });
  symlinkSync(join(root, "node_modules/@yowasp/clang"), project.path("node_modules/@yowasp/clang"), "junction");
  const server = spawn(process.execPath, [project.path("node_modules/rootward/dist/cli.cjs"), "serve", "--port", "0"]);
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    const { sizes } = await (await fetch(`${address}cpp/compiler/manifest.json`)).json();
    assert.deepEqual(sizes, JSON.parse(read("dist/cpp/compiler/manifest.json")).sizes);
    const served = await (await fetch(`${address}cpp/compiler/llvm.core2.wasm.bin`)).arrayBuffer();
    assert.equal(served.byteLength, sizes["llvm.core2.wasm"]);
  } finally {
    server.kill();
    unlinkSync(project.path("node_modules/@yowasp/clang"));
    rmSync(project.path("node_modules/rootward/dist/cpp/compiler"), { recursive: true, force: true });
  }
});

test("the programs in the README and the API page print what they say", () => {
  for (const page of ["README.md", "docs/api.md"]) {
    const { content } = snippetsOf(page).find(({ language }) => language === "js");
    write("program.js", content.replace("console.log(", 'console.log("%j", '));
    assert.deepEqual(
      JSON.parse(project.run(process.execPath, ["program.js"])),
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
    project.run(node, [tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"]),
    "",
  );
});

test("`load` needs no DOM library, and SVG no optional package", () => {
  write("bare.ts", 'import { load } from "rootward"; export const moves: number = (await load("")).length;');
  const [node, tsc] = tool("typescript", "tsc");
  assert.equal(
    project.run(node, [
      tsc,
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2022",
      "--lib",
      "es2022",
      "bare.ts",
    ]),
    "",
  );
  project.shell("npx --no rootward render --example chain -o chain.svg");
  assert.throws(() => project.shell("npx --no rootward render --example chain -o chain.png"), /@resvg\/resvg-js/);
});

test("it defines the element in a Vite project", async () => {
  write(
    "index.html",
    '<union-find example="u-shape" move="4"></union-find><script type="module">import "rootward";</script>',
  );
  const config = {
    root: project.folder,
    configFile: false,
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0 },
  };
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
