import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";

export const markdown = new MarkdownIt({ html: true });

export const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

export const snippetsOf = (path) =>
  markdown
    .parse(read(path), {})
    .filter(({ type }) => type === "fence")
    .map(({ info, content }) => ({ language: info, content }));
