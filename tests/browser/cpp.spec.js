import { lacking } from "../compilers.js";
import { rootward } from "../programs/running.js";
import { samplesIn } from "../programs/samples.js";
import { button, expect, paste, test } from "./site.js";

const sample = (name) => samplesIn("cpp").find((each) => each.name === `${name}.cpp`);

test("pasted C++ gets its command, which outlives a reload", async ({ page, site, figure }) => {
  await site.playground();
  await paste(page, sample("wrong-go").source);
  const command = figure.locator(".guide code");
  await expect(command).toHaveText("npx --no-install rootward run main.cpp --format grid -o run.json");
  await figure.getByLabel("Problem").selectOption("infinite-go");
  await expect(command).toContainText("--format infinite-go");
  await page.reload();
  await expect(figure.locator(".own .listing")).toContainText("s[t].up = find(i);");
  await paste(page, sample("wrong-solution").source);
  await expect(command).toHaveText("npx --no-install rootward run main.cpp input.txt -o run.json");
});

test("its recording draws its pointers on the board, in the playground and from disk @sweep", async ({
  page,
  site,
  figure,
}, info) => {
  test.skip(Boolean(lacking("cpp")));
  const { path, source } = sample("wrong-go");
  // The seventh stone splits Black's group, and the program then misses its capture.
  const moves = "5 5; 4 5; 5 6; 4 6; 9 9; 4 7; 6 5; 5 7; 9 8; 6 6; 9 7; 7 5; 9 6; 6 4; 9 5; 5 4";
  const input = `1; 16; ${moves}; `.replaceAll("; ", "\n");
  const [json, html] = [info.outputPath("run.json"), info.outputPath("run.html")];
  await Promise.all(
    [json, html].map((file) => rootward(["run", path, "-", "--format=infinite-go", "-o", file], input)),
  );
  const isDrawn = async () => {
    await expect(figure.locator(".sentence")).toContainText("Line 36 splits a set");
    // The board counts stones from 0, and the program has put the first under the seventh.
    await expect(figure.locator('.board .arrow.lit[data-from="0"]')).toHaveAttribute("data-to", "6");
    await expect(figure.locator(".board .node.wrong")).toHaveText("3");
    await expect(figure.locator(".forest")).toHaveCount(2);
  };
  await site.playground();
  await paste(page, source);
  const chooser = page.waitForEvent("filechooser");
  await button(figure, "Choose the file").click();
  await (await chooser).setFiles(json);
  await isDrawn();
  await figure.locator('.board [data-node="3"]').hover();
  await expect(figure.locator(".forest").first().locator(".node.looked")).toHaveText(["6", "4"]);
  await page.goto(`file://${html}`);
  await isDrawn();
});
