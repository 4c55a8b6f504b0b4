import { button, expect, paste } from "./site.js";

export const overviewOf = (figure) => figure.evaluate(({ run }) => run?.inspector.overview);
export const inputField = (figure) => figure.getByRole("textbox", { name: "Input" });
export const sentence = (figure) => figure.locator(".sentence");

export async function openProgram(page, figure, { source, input = "" }) {
  await page.locator("h1").click();
  await paste(page, source);
  await expect.poll(async () => (await overviewOf(figure))?.program.source).toBe(source);
  await inputField(figure).fill(input);
}

export async function runProgram(page, figure, program) {
  await openProgram(page, figure, program);
  await button(figure, "Run").click();
  await expect.poll(async () => (await overviewOf(figure))?.program.ending, { timeout: 60_000 }).toBeDefined();
  return overviewOf(figure);
}
