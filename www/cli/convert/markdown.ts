// The figures of a Markdown post. Its tags are found in the HTML that it would become, and traced back to its text.

import type { Code, Html, Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { figureIn } from "../../element/fences.js";
import { escaped } from "../../export/html.js";
import type { Post, WrittenFigure } from "./figure.js";
import { readHtml } from "./html.js";

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n[\s\S]*?\n\1[ \t]*(?=\r?\n|$)/;
/** What MkDocs indents under `!!! note` or a tab is text and not code, just as under the marker of a list. */
const ADMONITION = /^( *)(?:!!!|\?\?\?|===) (?=[\w"])/gm;
const STATED_LANGUAGE = /^lang(?:uage)?\s*[:=]\s*["']?([\w-]+)/m;

/** A piece of HTML that the post has as it is, and where it starts in the page that is made from the post. */
interface Piece {
  node: Html;
  at: number;
}

const spanOf = ({ position }: Nodes): { start: number; end: number } => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

/** Only what decides where a tag is and what text it has: the HTML, the code and the words. */
function pageOf(tree: Nodes): { page: string; pieces: Piece[]; fences: Code[] } {
  const [pieces, fences, waiting]: [Piece[], Code[], Nodes[]] = [[], [], [tree]];
  let page = "";
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.type === "html") pieces.push({ node, at: page.length });
    if (node.type === "code" && node.lang === "union-find") fences.push(node);
    if (node.type === "paragraph" || node.type === "break") page += "\n";
    if (node.type === "html") page += node.value;
    else if (node.type === "text") page += escaped(node.value);
    else if (node.type === "code" || node.type === "inlineCode") page += `<code>${escaped(node.value)}</code>`;
    else if ("children" in node) for (const child of node.children.toReversed()) waiting.push(child);
  }
  return { page, pieces, fences };
}

/** In a quote or a list, a piece has lost the start of each line. So a place is found from the end of its line. */
function offsetIn(text: string, { node, at }: Piece, place: number): number {
  const { start, end } = spanOf(node);
  const [restOfLine = "", ...later] = node.value.slice(place - at).split("\n");
  const lines = text.slice(start, end).split("\n");
  return start + lines.slice(0, lines.length - later.length).join("\n").length - restOfLine.length;
}

export function readMarkdown(source: string): Post {
  // None of these changes moves an offset.
  const whole = source.replace(/\r(?!\n)/g, "\n").replace(ADMONITION, "$1-   ");
  const frontMatter = FRONT_MATTER.exec(whole)?.[0] ?? "";
  const text = frontMatter.replace(/./g, " ") + whole.slice(frontMatter.length);
  const { page, pieces, fences } = pageOf(fromMarkdown(text));
  const { figures, prose } = readHtml(page, () => true);
  const pieceAt = (place: number): Piece => pieces.findLast(({ at }) => at <= place) as Piece;

  const tags = figures.map((figure): WrittenFigure => {
    const first = pieceAt(figure.start);
    const start = offsetIn(text, first, figure.start);
    const end = figure.isClosed ? offsetIn(text, pieceAt(figure.end - 1), figure.end) : start;
    // Markdown is not read inside a block of HTML that another tag has opened.
    const markup = page.slice(first.at, figure.start).trim() ? "html" : "markdown";
    return { ...figure, start, end, slot: { start, end, markup } };
  });
  const blocks = fences.map((fence): WrittenFigure => {
    const [span, { attributes, text: input }] = [spanOf(fence), figureIn(fence.value)];
    return {
      ...span,
      attributes,
      text: input,
      lang: attributes.lang,
      isClosed: true,
      slot: { ...span, markup: "markdown" },
    };
  });
  const isInTag = ({ start }: WrittenFigure): boolean => tags.some((tag) => tag.start < start && start < tag.end);
  return {
    figures: [...tags, ...blocks].filter((figure) => !isInTag(figure)).sort((a, b) => a.start - b.start),
    lang: STATED_LANGUAGE.exec(frontMatter)?.[1],
    prose,
  };
}

/** The address has no space or bracket, and the words have nothing that Markdown would read. */
export function markdownImage(alt: string, address: string): string {
  return `![${alt.replace(/\s+/g, " ").replace(/[\\[\]*_`<>&|$~]/g, "\\$&")}](${address})`;
}
