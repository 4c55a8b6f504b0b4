import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { maze } from "../../bench/inputs.js";
import { markdown, read } from "../docs.js";
import {
  button,
  editorText,
  expect,
  field,
  fromMenu,
  GRID,
  open,
  paste,
  position,
  saved,
  seek,
  set,
  test,
} from "./site.js";

const VERSION_1 = JSON.parse(read("tests/fixtures/version-1.json"));

const shown = (figure) =>
  figure.evaluate(async (element) => {
    await element.ready;
    const { run, move, step } = element;
    return (
      run && {
        text: run.text,
        format: run.format,
        case: run.case,
        length: run.length,
        ...run.strategy,
        move,
        step,
        compare: element.getAttribute("compare"),
        quiz: element.hasAttribute("quiz"),
      }
    );
  });

test("a link, a tag and an iframe each give the exact step", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, 'nodes 甲 b c; union 甲 b # "one" & <two>\n\nunion c b\nfind b');
  await set(figure, { link: "naive", compress: "splitting" });
  await seek(figure, 3, 2);
  const expected = await shown(figure);
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("work only here");
  const [tag, link, iframe] = await dialog
    .locator("textarea")
    .evaluateAll((fields) => fields.map(({ value }) => value));
  expect(link.startsWith(`${site.url}#v=1&`)).toBe(true);

  await site.host(markdown.render(tag));
  expect(await shown(figure)).toEqual({ ...expected, text: expected.text.replaceAll("\n", "; ") });
  await site.host(iframe);
  const framed = page.frameLocator("iframe");
  await expect.poll(() => shown(framed.locator("union-find"))).toEqual(expected);
  await expect(framed.locator("h1")).toHaveCount(0);
  await page.goto(link);
  await expect.poll(() => shown(figure)).toEqual(expected);
});

test("links and drafts of version 1 open @sweep", async ({ page, site, figure }) => {
  for (const { fragment, shows } of VERSION_1.links) {
    await site.playground(`#${fragment}`);
    await expect.poll(() => shown(figure)).toEqual(shows);
  }
  for (const { draft, shows } of VERSION_1.drafts) {
    await site.host("");
    await page.evaluate((stored) => localStorage.setItem("rootward.draft", stored), JSON.stringify(draft));
    await site.playground();
    await expect.poll(() => shown(figure)).toEqual(shows);
  }
});

test("a damaged, newer or oversized link says so, and the page still works", async ({ page, site }) => {
  const { fragment } = VERSION_1.links[0];
  const oversized = deflateSync(Buffer.alloc(129 * 2 ** 20, " ")).toString("base64url");
  for (const [address, reason] of [
    [fragment.slice(0, -6), "damaged"],
    ["v=2&s=x", "newer"],
    ["v=1&s=%", "damaged"],
    [`v=1&s=${oversized}`, "128 MiB"],
  ]) {
    await site.playground(`#${address}`);
    await expect(page.locator("#status")).toContainText(reason);
  }
});

test("an input too long for a link is offered as a file", async ({ page, site, figure }) => {
  await site.playground();
  await open(figure, maze(120));
  await button(page, "Share").click();
  expect(`${await saved(page, page, "Save the input")}`).toBe(maze(120));
  await expect(page.getByRole("dialog").locator("textarea")).toHaveValue(/src="input.txt"/);
});

test("the draft survives a reload and someone else's link, even while it has an error", async ({
  page,
  site,
  figure,
}) => {
  await site.playground();
  await paste(page, GRID);
  await expect(figure.locator("output")).toHaveText("4");
  await seek(figure, 4, 2);
  await site.playground(`#${VERSION_1.links[0].fragment}`);
  await expect.poll(() => shown(figure)).toEqual(VERSION_1.links[0].shows);
  await site.playground("index.html");
  expect(await position(figure)).toEqual([4, 2]);
  await button(page, "Edit input").click();
  await field(figure).fill(`${GRID} oops`);
  await expect(figure.getByRole("alert")).toBeVisible();
  await page.reload();
  await expect.poll(() => editorText(figure)).toBe(`${GRID} oops`);
});

test("the playground works where storage is blocked", async ({ page, site, figure }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await site.playground();
  await paste(page, GRID);
  await button(page, "中文").click();
  await expect(figure.locator(".answer b")).toHaveText("答案");
  await page.reload();
  await expect(figure.locator(".transport")).toBeVisible();
});

test("a step exports as SVG and PNG that stand alone, under the strict policy", async ({ page, site, figure }) => {
  await site.playground();
  await seek(figure, 12);
  await button(page, "Share").click();
  const svg = `${await saved(page, page, "Save SVG")}`;
  expect(svg).toContain("Player 2 wins");
  expect(svg).not.toMatch(/var\(|class=|href=/);
  const { data, width } = PNG.sync.read(await saved(page, page, "Save PNG"));
  const accented = new Uint32Array(data.buffer, data.byteOffset, data.length / 4).filter(
    (pixel) => pixel === 0xff0c40c8,
  );
  expect(width).toBe(2 * Number(/<svg[^>]* width="(\d+)"/.exec(svg)[1]));
  expect(accented.length).toBeGreaterThan(3000);
});

test("the user's own input waits while they look at examples, across a reload", async ({ page, site, figure }) => {
  await site.playground();
  await paste(page, GRID);
  await expect(figure.locator("output")).toHaveText("4");
  await fromMenu(page, "Go");
  await expect(figure.locator(".walls")).toHaveCount(1);
  await page.reload();
  await expect(figure.locator(".walls")).toHaveCount(1);
  await fromMenu(page, "Grid game");
  await expect.poll(() => figure.evaluate(({ source }) => source.text)).toBe(GRID);
});

test("each game keeps its own input, typing that was cut short included", async ({ page, site, figure }) => {
  const text = () => figure.evaluate(({ source }) => source.text);
  await site.playground();
  await paste(page, "union x y");
  await expect.poll(() => editorText(figure)).toBe("union x y");
  await field(figure).press("End");
  await field(figure).pressSequentially("; find y");
  await fromMenu(page, "Kruskal");
  await expect.poll(() => editorText(figure)).toMatch(/^7 12/);
  await figure.getByLabel("Next move").fill("1 2 20");
  await button(figure, "Add").click();
  await fromMenu(page, "Sets");
  await expect.poll(text).toBe("union x y; find y");
  await site.playground(`#${VERSION_1.links[2].fragment}`);
  await expect(figure.locator(".walls")).toHaveCount(1);
  await fromMenu(page, "Kruskal");
  await expect.poll(text).toBe("7 1\n1 2 20");
});
