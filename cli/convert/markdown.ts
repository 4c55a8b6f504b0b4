// The figures of a Markdown post. Its tags are found in the HTML that it would become, and traced back to its text.

import MarkdownIt, { type Token } from "markdown-it";
import { figureIn, settingsIn } from "../../www/figure/element/fences.js";
import { escaped } from "../../www/figure/export/html.js";
import type { Post, WrittenFigure } from "./figure.js";
import { readHtml } from "./html.js";
import { Lines } from "./lines.js";

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n[\s\S]*?\n\1[ \t]*(?=\n|$)/;
/** What MkDocs indents under a note or a tab is text and not code, just as under the marker of a list. */
const ADMONITION = /^([ \t>]*)(?:!!!|\?\?\?\+?|===[+!]*) +[\w"].*/gm;
/** The same holds under a footnote and a definition. */
const FOOTNOTE = /^([ \t>]*)(?:\[\^[^\]\s]+\]:[ \t]*|:[ \t]+)/gm;
const STATED_LANGUAGE = /^lang(?:uage)?\s*[:=]\s*["']?([\w-]+)/m;
/** The name may stand alone, or as a class in braces. Whatever else is on the fence's line may be settings. */
const FENCE = /^(?:union-find(?![\w-])|(?=.*\{.*\.union-find[\s}]))/;

const parser = new MarkdownIt("commonmark", { maxNesting: 100 });
// Inline tokens have no place of their own, so each notes how far the parser has got.
parser.inline.State = class extends parser.inline.State {
  override push(...token: Parameters<InstanceType<typeof parser.inline.State>["push"]>): Token {
    return Object.assign(super.push(...token), { meta: { position: this.pos } });
  }
};

/** A piece of HTML: where it starts in the page that is made from the post, and where in the content of its block. */
interface Piece {
  at: number;
  block: Token;
  position: number;
}

/** Only what decides where a tag is and what text it has: the HTML, the links, the code and the words. */
function pageOf(blocks: Token[]): { page: string; pieces: Piece[] } {
  const pieces: Piece[] = [];
  let page = "";
  for (const block of blocks) {
    for (const token of block.children ?? [block]) {
      const { type, content, meta } = token;
      const link = type === "link_open" ? `${token.attrGet("href")}` : "";
      // The parser is past a link's bracket by the time that it knows it for one.
      if (type.startsWith("html_") || link.startsWith("#"))
        pieces.push({ at: page.length, block, position: Number(meta?.position ?? 0) - (link ? 1 : 0) });
      if (type.startsWith("html_")) page += content;
      else if (link.startsWith("#")) page += `<a href="${escaped(link)}"></a>`;
      else if (type === "text") page += escaped(content);
      else if (type === "fence" || type.startsWith("code_")) page += `<code>${escaped(content)}</code>`;
      else if (type === "paragraph_open" || type.endsWith("break")) page += "\n";
    }
  }
  return { page, pieces };
}

/** In a quote or a list, a block has lost the start of each line. So a place is found from the end of its line. */
function offsetIn(lines: Lines, { at, block, position }: Piece, place: number): number {
  const before = block.content.slice(0, position + place - at);
  const [rest = ""] = block.content.slice(before.length).split("\n", 1);
  const line = (block.map?.[0] ?? 0) + before.split("\n").length - 1;
  const text = lines.text(line);
  return lines.start(line) + (rest ? Math.max(text.lastIndexOf(rest), 0) : text.trimEnd().length);
}

function fenceOf({ map, markup, info, content }: Token, lines: Lines): WrittenFigure {
  const [first = 0, next = 0] = map ?? [];
  const start = lines.start(first) + lines.text(first).indexOf(markup);
  const end = lines.start(next - 1) + lines.text(next - 1).length;
  const onFence = settingsIn(
    info
      .trim()
      .replace(/(^|(?<=[\s{])\.)[\w-]+|[{}]/g, " ")
      .replace(/(?<=\s)#(?=\w)/, "id="),
  );
  const { attributes, text } = figureIn(content, onFence);
  const hasHiddenSettings = !info.includes("{") && Object.keys(onFence).length > 0;
  return {
    start,
    end,
    attributes,
    text,
    lang: attributes.lang,
    isClosed: true,
    hasHiddenSettings,
    slot: { start, end, markup: "markdown" },
  };
}

export function readMarkdown(source: string): Post {
  const lines = new Lines(source);
  // None of these changes adds a line, or touches the end of one that may have a figure.
  const whole = source.replace(/\r\n?/g, "\n");
  const frontMatter = FRONT_MATTER.exec(whole)?.[0] ?? "";
  const body = whole.slice(frontMatter.length).replace(ADMONITION, "$1-   #").replace(FOOTNOTE, "$1-   ");
  const blocks = parser.parse(frontMatter.replace(/./g, "") + body, {});
  const { page, pieces } = pageOf(blocks);
  const { figures, links, ids, prose } = readHtml(page, () => true);
  const pieceAt = (place: number): Piece => pieces.findLast(({ at }) => at <= place) as Piece;

  const tags = figures.map((figure): WrittenFigure => {
    const first = pieceAt(figure.start);
    const start = offsetIn(lines, first, figure.start);
    const end = figure.isClosed ? offsetIn(lines, pieceAt(figure.end - 1), figure.end) : start;
    // Markdown is not read inside a block of HTML that another tag has opened.
    const markup = page.slice(first.at, figure.start).trim() ? "html" : "markdown";
    return { ...figure, start, end, slot: { start, end, markup } };
  });
  const fences = blocks.filter(({ type, info }) => type === "fence" && FENCE.test(info.trim()));
  const isInTag = ({ start }: WrittenFigure): boolean => tags.some((tag) => tag.start < start && start < tag.end);
  const all = [...tags, ...fences.map((fence) => fenceOf(fence, lines))];
  return {
    figures: all.filter((figure) => !isInTag(figure)).sort((a, b) => a.start - b.start),
    links: links.map((link) => ({ ...link, start: offsetIn(lines, pieceAt(link.start), link.start) })),
    ids,
    lang: STATED_LANGUAGE.exec(frontMatter)?.[1],
    prose,
  };
}

/** The address has no space or bracket, and the words have nothing that Markdown would read. */
export function markdownImage(alt: string, address: string): string {
  return `![${alt.replace(/\s+/g, " ").replace(/[\\[\]*_`<>&|$~]/g, "\\$&")}](${address})`;
}

/**
 * What to put before and after the image that replaces a stretch. If that has its lines to itself, the image is made a
 * paragraph. It would otherwise join the line above it, or become a heading over a `---`.
 */
export function paddingFor(lines: Lines, { start, end }: { start: number; end: number }): [string, string] {
  const first = lines.numberAt(start);
  const last = lines.numberAt(end);
  const opening = lines.text(first).slice(0, start - lines.start(first));
  const closing = lines.text(last).slice(end - lines.start(last));
  if (closing.trim() || /[^\s>\d.)*+-]/.test(opening.replace(FOOTNOTE, ""))) return ["", ""];
  const hasWords = (line: number): boolean => /[^\s>]/.test(lines.text(line).replace(ADMONITION, ""));
  const blank = lines.lineBreak + opening.replace(/[^\s>]/g, " ").trimEnd();
  const isUnderWords = hasWords(first - 1) && !/[^\s>]/.test(opening);
  return [isUnderWords ? lines.lineBreak + opening : "", /[^\s>]/.test(lines.text(last + 1)) ? blank : ""];
}
