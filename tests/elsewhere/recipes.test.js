import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { chromium, expect as quickly } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.js";
import { snippetsOf } from "../docs.js";
import { Project } from "../project.js";
import { serve } from "./server.js";

const PACKAGES = "vitepress@1.6 react@19 react-dom@19 vue@3 vite@8 @vitejs/plugin-vue@6";
const PYTHON_PACKAGES = ["mkdocs-material==9.*", "nbconvert==7.*", "ipykernel"];

const expect = quickly.configure({ timeout: 20_000 });
const project = new Project();
const snippet = (page, name) => snippetsOf(page).find(({ language }) => language.endsWith(name)).content;
const recipe = (name) => snippet("docs/recipes.md", ` ${name}`);
const python = (...args) => project.run(project.path("venv/bin/python"), ["-m", ...args]);
let browser;

before(async () => {
  project.install(PACKAGES);
  project.run("python3", ["-m", "venv", "venv"]);
  python("pip", "install", "--quiet", ...PYTHON_PACKAGES);
  browser = await chromium.launch(launchOptions());
});
after(async () => {
  await browser?.close();
  project.remove();
});

/** Opens a built site, which may fetch nothing from outside, and fails the test on any error of its scripts. */
async function visit(context, folder, path = "") {
  const [address, page, errors] = [
    await serve(context, project.path(folder)),
    await browser.newPage({ locale: "en" }),
    [],
  ];
  await page.route(
    (url) => !url.href.startsWith(address),
    (route) => route.fulfill({ body: "" }),
  );
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /hydrat|Failed to resolve/i.test(message.text()) && errors.push(message.text()));
  await page.goto(address + path);
  context.after(() => assert.deepEqual(errors, []));
  return page;
}

async function checkSite(page, darkSwitch) {
  await expect(page.locator(".sentence")).toContainText(["a now points at c", "makes a set of 3 nodes"]);
  await expect(page.locator(".caption").first()).toHaveText("A caption");
  await expect(page.locator(".frame.light")).toHaveCount(2);
  await darkSwitch.click();
  await expect(page.locator(".frame.dark")).toHaveCount(2);
  await page.getByRole("link", { name: "Onward" }).click();
  await expect(page.locator("union-find")).toHaveCount(1);
  await expect(page.locator(".sentence")).toContainText("a now points at c");
}

/** The recipe's fence, and the embedding guide's tag round a block. */
function writePages(folder, tag) {
  project.write(`${folder}/index.md`, `${recipe("page.md")}\n${tag}\n[Onward](second.md)\n`);
  project.write(`${folder}/second.md`, recipe("page.md"));
}

test("MkDocs Material", async (context) => {
  for (const name of ["mkdocs.yml", "docs/figures.js"]) project.write(`mkdocs/${name}`, recipe(name));
  writePages(
    "mkdocs/docs",
    snippetsOf("docs/embedding.md").findLast(({ language }) => language === "markdown").content,
  );
  copyFileSync(project.path("node_modules/rootward/dist/rootward.js"), project.path("mkdocs/docs/rootward.js"));
  python("mkdocs", "build", "--config-file", "mkdocs/mkdocs.yml");
  const page = await visit(context, "mkdocs/site");
  await checkSite(page, page.getByTitle("Dark mode"));
});

test("VitePress", async (context) => {
  for (const name of [".vitepress/config.js", ".vitepress/theme/index.js"])
    project.write(`press/${name}`, recipe(name));
  writePages("press", '<union-find input="union a b; union b c" move="2" layout="full"></union-find>\n');
  project.shell("npx --no vitepress build press");
  const page = await visit(context, "press/.vitepress/dist");
  await checkSite(page, page.getByRole("switch").locator("visible=true"));
});

test("Jupyter", async (context) => {
  project.shell(recipe("figure.sh"));
  const cell = {
    id: "a",
    cell_type: "code",
    metadata: {},
    execution_count: null,
    outputs: [],
    source: recipe("cell.py"),
  };
  project.write("notes.ipynb", JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: {}, cells: [cell] }));
  python("nbconvert", "--execute", "--to=html", "--output-dir=notebook", "notes.ipynb");
  const page = await visit(context, "notebook", "notes.html");
  await expect(page.locator(".sentence")).toContainText("7 hops before, 1 now");
  await page.getByRole("button", { name: "Back" }).click();
  await expect(page.locator(".sentence")).toContainText("the pointer of 1 moves from 2");
});

function buildApp(folder, files, main) {
  for (const name of files) project.write(`${folder}/${name}`, recipe(name));
  project.write(`${folder}/main.js`, main);
  project.write(
    `${folder}/index.html`,
    '<!doctype html><div id="app"></div><script type="module" src="main.js"></script>',
  );
  project.shell(`npx --no vite build ${folder}`);
  return `${folder}/dist`;
}

test("React", async (context) => {
  const main =
    'import { createElement } from "react"; import { createRoot } from "react-dom/client"; import App from "./App.jsx"; createRoot(app).render(createElement(App));';
  const page = await visit(context, buildApp("with-react", ["App.jsx"], main));
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /step 2 of 16/);
  await page.getByRole("button", { name: "Finish move 8" }).click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /step 16 of 16/);
});

test("Vue", async (context) => {
  const main = 'import { createApp } from "vue"; import App from "./App.vue"; createApp(App).mount("#app");';
  const page = await visit(context, buildApp("with-vue", ["vite.config.js", "App.vue"], main));
  await page.getByLabel("Operations").fill("union x y; union y z");
  await expect(page.locator(".sentence")).toContainText("the rank of x grows");
  assert.equal(await page.locator("union-find").evaluate(({ playing }) => playing), false);
});
