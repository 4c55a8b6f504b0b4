import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };
export const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const DIST = new URL("../../dist/", import.meta.url);
export const GRID = "3 5\n1 1 D\n1 1 R\n1 2 D\n2 1 R\n2 2 D";
export const PHONE = { width: 390, height: 844 };

const PATH = "/some/folder/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export const documentWith = (body, lang = "en") =>
  `<!doctype html><html lang="${lang}"><head><meta charset="utf-8"><title>Host</title><link rel="icon" href="icon.svg"><script src="rootward.js"></script></head><body>${body}</body></html>`;

export const test = base.extend({
  /** `dist/` on a static host, under a sub-path and the strict content policy, with whatever files a test adds. */
  site: async ({ page }, use) => {
    const site = { files: new Map(), policy: STRICT, troubles: [] };
    const server = createServer(({ url }, response) => {
      const name = url.split("?")[0].slice(PATH.length) || "index.html";
      const built = new URL(name, DIST);
      const body =
        site.files.get(name) ?? (url.startsWith(PATH) && existsSync(built) ? readFileSync(built) : undefined);
      const policy = site.policy ? { "content-security-policy": site.policy } : {};
      response.writeHead(body ? 200 : 404, {
        "content-type": TYPES[extname(name)] ?? "application/octet-stream",
        ...policy,
      });
      response.end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
    site.firstVisit = async (address = "") => {
      await page.goto(site.url + address);
      await expect(page.locator(".transport")).toBeVisible();
    };
    /** The playground with its tools open. With nothing stored or linked, it goes by steps, from a find in mid-compression. */
    site.playground = async (address = "") => {
      await site.firstVisit(address);
      if (!(await page.locator("union-find[layout=intro]").count())) return;
      await button(page, "Show code and tools").or(button(page, "显示代码和工具")).click();
      await set(page.locator("union-find"), { example: "grid", pace: "step" });
      await seek(page.locator("union-find"), 4, 7);
    };
    /** The tutorial with every chapter open and every figure drawn. */
    site.tutorial = async () => {
      await page.goto(`${site.url}tutorial.html`);
      for (const chapter of await page.locator(".chapter > summary").all()) await chapter.click();
      await allReady(page);
    };
    site.host = async (body, lang) => {
      site.files.set("host.html", documentWith(body, lang));
      await page.goto(`${site.url}host.html`);
      await allReady(page);
    };
    page.on("pageerror", (error) => site.troubles.push(error.stack));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && site.troubles.push(message.text()),
    );
    await use(site);
    server.closeAllConnections();
    server.close();
    expect(site.troubles).toEqual([]);
  },
  figure: ({ page }, use) => use(page.locator("union-find").first()),
});

export const allReady = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll("union-find")].map(({ ready }) => ready)));

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** The button that reads the text in the format whose name has these words. */
export const choice = (scope, words) => scope.locator(".choice", { hasText: words });

export const position = (figure) => figure.evaluate(({ move, step }) => [move, step]);

export const seek = (figure, ...place) => figure.evaluate((element, to) => element.seek(...to), place);

export const open = (figure, text, options) =>
  figure.evaluate((element, [input, settings]) => element.open(input, settings), [text, options]);

export const set = (figure, attributes) =>
  figure.evaluate((element, entries) => {
    for (const [name, value] of entries)
      value === null ? element.removeAttribute(name) : element.setAttribute(name, value);
    return element.ready;
  }, Object.entries(attributes));

export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

/** Steps forward until the sentence matches, and returns the sentences on the way. */
export async function stepUntil(figure, pattern) {
  const sentences = [];
  while (!pattern.test(sentences.at(-1) ?? "")) {
    expect(sentences.length).toBeLessThan(60);
    await button(figure, "Forward").click();
    sentences.push(await figure.locator(".sentence").textContent());
  }
  return sentences;
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function isInside(inner, outer) {
  const [a, b] = [await inner.boundingBox(), await outer.boundingBox()];
  return a.x >= b.x - 1 && a.y >= b.y - 1 && a.x + a.width <= b.x + b.width + 1 && a.y + a.height <= b.y + b.height + 1;
}

/** The editor's text field, which is CodeMirror in the playground and a textarea in a bare tag. */
export const field = (figure) => figure.locator(".sheet").getByRole("textbox");

export const sourceText = (figure) => figure.evaluate(({ source }) => source.text);

/** The text in the playground's editor, which must be short enough to be in view whole. */
export const editorText = (figure) =>
  figure
    .locator(".cm-line")
    .allTextContents()
    .then((lines) => lines.join("\n"));

export async function saved(page, scope, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(scope, name).click()]);
  return readFileSync(await download.path());
}

/** Presses one of the buttons in the playground's menu. */
export async function fromMenu(page, name) {
  await button(page, "More").click();
  await button(page.locator(".menu"), name).click();
}

export const figureIn = (page) => page.locator("union-find");

export const shows = (page, text) => expect.poll(() => sourceText(figureIn(page))).toBe(text);

/** Pastes a text into the playground, and waits for it. */
export async function enter(page, text) {
  await page.locator("h1").click();
  await paste(page, text);
  await shows(page, text);
  await figureIn(page).evaluate(({ ready }) => ready);
}

/** Opens the form for what a program in any language has printed. */
export async function outputForm(page, name = "Check an output") {
  if (!(await button(page, name).isVisible())) await page.locator(".menu summary").click();
  await button(page, name).click();
}

export async function check(page, printed) {
  await outputForm(page);
  await page.getByLabel("Its output, or its parent arrays").fill(printed);
  await button(page, "Check").click();
}
