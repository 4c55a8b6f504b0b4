import { toSvgString } from "../paint/svg-string.js";
import type { Drawing } from "../scene/shapes.js";
import { toBase64 } from "../support/base64.js";
import { type Language, TAGS } from "../support/language.js";

/** An empty value is written as a bare attribute. */
export type TagAttributes = Record<string, string | number | undefined>;

/** Line breaks become entities too: in Markdown a blank line would end the tag. */
export const escaped = (text: string): string =>
  text.replace(/[&"<>\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Its width is given, so that a picture with more pixels is not shown larger. */
export const imageTag = ({ title, size: [width] }: Drawing, source: string): string =>
  `<img alt="${escaped(title)}" src="${escaped(source)}" width="${width}">`;

const imageOf = (drawing: Drawing): string =>
  imageTag(drawing, `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(toSvgString(drawing)))}`);

/** On one line. With a `standIn`, that shows until the script runs, or where none may. */
export function tagOf(attributes: TagAttributes, standIn?: Drawing): string {
  const written = Object.entries(attributes).flatMap(([name, value]) =>
    value === undefined ? [] : value === "" && name !== "input" ? name : `${name}="${escaped(`${value}`)}"`,
  );
  return `<union-find ${written.join(" ")}>${standIn ? imageOf(standIn) : ""}</union-find>`;
}

/** A page with the script inside. It sets no styles, so that a notebook can take it in whole. */
export function toHtml(script: string, attributes: TagAttributes, standIn: Drawing, lang: Language): string {
  // These would end the script element, or keep it from ending. They occur only in strings.
  const inert = script.replace(/<(?=\/?script|!--)/gi, "\\x3C");
  return `<!doctype html>
<html lang="${TAGS[lang]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rootward</title>
${tagOf(attributes, standIn)}
<script>${inert}</script>
</html>
`;
}
