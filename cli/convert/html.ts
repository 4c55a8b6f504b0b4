// The figures of a web page, found as a browser would find them.

import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import type { Post, WrittenFigure } from "./figure.js";

const NOT_PROSE = ["script", "style", "pre", "code", "union-find"];

const isElement = (node: Tree.Node | null): node is Tree.Element => node !== null && "tagName" in node;

const attributeOf = ({ attrs }: Tree.Element, name: string): string | undefined =>
  attrs.find((attribute) => attribute.name === name)?.value;

/** In the order of the text. It does not look inside an element that `isPassedOver`. */
function* descendants(root: Tree.ParentNode, isPassedOver: (element: Tree.Element) => boolean): Generator<Tree.Node> {
  const waiting = root.childNodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (isElement(node) && isPassedOver(node)) continue;
    yield node;
    if (isElement(node)) for (const child of node.childNodes.toReversed()) waiting.push(child);
  }
}

const textOf = (nodes: Iterable<Tree.Node>): string =>
  Array.from(nodes, (node) => (node.nodeName === "#text" ? (node as Tree.TextNode).value : "")).join("");

const isSlotted = (element: Tree.Element): boolean => attributeOf(element, "slot") !== undefined;

function langOf(element: Tree.Element): string | undefined {
  let lang: string | undefined;
  for (let scope: Tree.Node | null = element; isElement(scope) && !lang; scope = scope.parentNode)
    lang = attributeOf(scope, "lang");
  return lang;
}

function figureOf(tag: Tree.Element, isOurs: (source: string) => boolean): WrittenFigure {
  const { startOffset: start = 0, endOffset: end = 0, endTag } = tag.sourceCodeLocation ?? {};
  const inside = [...descendants(tag, isSlotted)].filter(isElement);
  const code = inside.find(({ tagName }) => tagName === "code");
  const image = inside.find(({ tagName }) => ["img", "picture", "svg"].includes(tagName));
  const isReplaced = !image || isOurs(attributeOf(image, "src") ?? "");
  const { startOffset = endTag?.startOffset ?? end, endOffset = startOffset } = image?.sourceCodeLocation ?? {};
  return {
    start,
    end,
    attributes: Object.fromEntries(tag.attrs.map(({ name, value }) => [name, value])),
    text: textOf(descendants(code ?? tag, isSlotted)).replace(/^\s*\n/, ""),
    lang: langOf(tag),
    isClosed: Boolean(endTag),
    slot: isReplaced ? { start: startOffset, end: endOffset, markup: "html" } : undefined,
  };
}

/** A tag's picture goes just before its end, or in the place of one whose source `isOurs` from an earlier run. */
export function readHtml(text: string, isOurs: (source: string) => boolean): Post {
  const page = parse(text, { sourceCodeLocationInfo: true });
  const elements = [...descendants(page, () => false)].filter(isElement);
  const linkOf = (element: Tree.Element): Post["links"] => {
    const hash = element.tagName === "a" ? attributeOf(element, "href") : undefined;
    return hash?.startsWith("#") && element.sourceCodeLocation
      ? [{ start: element.sourceCodeLocation.startOffset, hash }]
      : [];
  };
  return {
    figures: elements.filter(({ tagName }) => tagName === "union-find").map((tag) => figureOf(tag, isOurs)),
    links: elements.flatMap(linkOf),
    ids: elements.flatMap((element) => attributeOf(element, "id") ?? []),
    prose: textOf(descendants(page, ({ tagName }) => NOT_PROSE.includes(tagName))),
  };
}
