import { button, expect, open, paste } from "./site.js";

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

export const news = (figure) => figure.locator(".bar .news");
export const problemMenu = (figure) => figure.getByLabel("Problem");

/** Presses Run or Find my bug, and waits until the figure shows what has come of it. */
export async function work(figure, name) {
  await button(figure, name).click();
  await expect(figure.locator(".bar progress")).toHaveCount(0, { timeout: 90_000 });
  await figure.evaluate(({ ready }) => ready);
  return overviewOf(figure);
}

/** Opens a program and its problem as a link would, which is quicker than pasting. */
export function load(figure, { source, input = "", format }, language = "cpp") {
  const text = JSON.stringify({ format: "recording", version: 2, language, source, input, problem: format });
  return open(figure, text);
}
