import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { examples } from "../../dist/rootward.mjs";
import { BIN } from "../compilers.js";
import { markdown, read, snippetsOf } from "../docs.js";
import { expect, test } from "./site.js";

test.use({ reducedMotion: "reduce", viewport: { width: 360, height: 800 } });

/** What is wrong with an SVG that is shown 360 px wide at most: words under 11 px, or words that its edge cuts. */
async function illegible(page, svg) {
  await page.setContent(svg);
  return page.evaluate(() => {
    const root = document.querySelector("svg");
    const [frame, shrink] = [root.getBoundingClientRect(), Math.min(1, 360 / root.width.baseVal.value)];
    const texts = [...root.querySelectorAll("text")];
    const isSmall = (text) => text.getAttribute("font-size") * (text.getScreenCTM()?.a ?? 1) * shrink < 10.99;
    const isCut = (text) => !text.closest("svg svg, defs") && text.getBoundingClientRect().right > frame.right;
    const faults = texts.filter((text) => isSmall(text) || isCut(text)).map(({ textContent }) => textContent);
    return texts.length ? faults : ["no text at all"];
  });
}

function convert(source, folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/source.md`, source);
  execFileSync(process.execPath, [BIN, "convert", `${folder}/source.md`, "-o", `${folder}/post.md`]);
  const pictures = readdirSync(folder).filter((name) => name.endsWith(".svg"));
  const text = (name) => readFileSync(`${folder}/${name}`, "utf8");
  return { converted: text("post.md"), pictures: new Map(pictures.map((name) => [name, text(name)])) };
}

for (const [name, lang, script] of [
  ["grid-game.zh.md", "zh", /\p{sc=Han}/u],
  ["infinite-go.md", "en", /^[^\p{sc=Han}]+$/u],
]) {
  const source = read(`docs/posts/${name}`);

  test(`${name} works live, and each of its links moves or marks a figure`, async ({ page, site }) => {
    await site.host(markdown.render(source), lang);
    const shown = () =>
      page
        .locator("union-find")
        .evaluateAll((figures) => figures.map(({ move, step, mark, error }) => [move, step, mark, error?.message]));
    expect((await shown()).length).toBe(source.match(/```union-find|<union-find/g).length);
    for (const link of await page.locator("a").all()) {
      const before = await shown();
      await link.click();
      await expect.poll(shown).not.toEqual(before);
      expect((await shown()).flatMap(([, , , error]) => error ?? [])).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  test(`${name} converts, and every picture is legible at 360 px @sweep`, async ({ page, site, context }, {
    outputDir,
  }) => {
    const { converted, pictures } = convert(source, outputDir);
    for (const [file, svg] of pictures) site.files.set(file, svg);
    await site.host(markdown.render(converted), lang);
    const images = await page
      .locator("img")
      .evaluateAll((all) => all.map(({ alt, naturalWidth }) => [alt, naturalWidth]));
    expect([images.length, await page.locator("union-find").count()]).toEqual([
      source.match(/```union-find|<union-find/g).length,
      0,
    ]);
    for (const [alt, width] of images)
      expect([script.test(alt), width > 200 && width <= 360], alt).toEqual([true, true]);
    const blank = await context.newPage();
    for (const [file, svg] of pictures) expect(await illegible(blank, svg), file).toEqual([]);
  });
}

test("each snippet of the guide to writing works", async ({ site, figure }) => {
  const snippets = snippetsOf("docs/writing.md").filter(({ language }) => language !== "sh");
  expect(snippets).toHaveLength(3);
  for (const { content } of snippets) {
    await site.host(markdown.render(content));
    await expect(figure.locator(".board .node").first()).toBeVisible();
    await expect(figure.getByRole("alert")).toHaveCount(0);
  }
});

test("every example's picture is legible at 360 px, with all its panels @sweep", async ({ page }, { outputDir }) => {
  const tags = Object.keys(examples).flatMap((name) =>
    ['lang="en" code="cpp"', 'lang="zh" at="1.1" compare'].map(
      (more) =>
        `<union-find example="${name}" ${more} panels="board forest array code narration" layout="full"></union-find>`,
    ),
  );
  const { pictures } = convert(tags.join("\n\n"), outputDir);
  expect(pictures.size).toBe(tags.length);
  for (const [file, svg] of pictures) expect(await illegible(page, svg), file).toEqual([]);
});
