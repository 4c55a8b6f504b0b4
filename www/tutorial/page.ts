// The build writes this out as `tutorial.html`, with both languages in it and the figures between them.

import { programIn } from "../playground/program/examples/index.js";
import { tutorial as en } from "./en.js";
import { CHAPTERS, type ChapterName, type LessonName, STORY } from "./lessons.js";
import { tutorial as zh } from "./zh.js";

type Words = typeof en;

const markUp = (text: string): string =>
  text
    .replace(/`(.*?)`|\*(.*?)\*/g, (_, code, term) => (code ? `<code>${code}</code>` : `<em>${term}</em>`))
    .replace(/\[(\w+)=(\d+)\]/g, '<data value="$1">$2</data>')
    .replace(/\{([\w-]+)\}/g, '<b class="node">$1</b>');

const inBoth = (tag: string, content: (words: Words) => string): string =>
  `<${tag} lang="en">${content(en)}</${tag}><${tag} lang="zh-Hans">${content(zh)}</${tag}>`;

const quoted = (value: unknown): string => `"${`${value}`.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

function section([name, figure]: [string, { input?: string }], heading: string): string {
  const lesson = (words: Words) => words.lessons[name as LessonName];
  const attributes = Object.entries(figure).map(([attribute, value]) => `${attribute}=${quoted(value)}`);
  const program = programIn(figure.input ?? "");
  const link = (words: Words): string => `<a href="index.html?lang=${words.lang}#program=${program}">${words.edit}</a>`;
  const answer = inBoth(
    "details",
    (words) => `<summary>${words.answer}</summary>${markUp(lesson(words).answer ?? "")}`,
  );
  return `<section id="${name}">
<${heading}><a href="#${name}">${inBoth("span", (words) => lesson(words).title)}</a></${heading}>
${inBoth("div", (words) =>
  lesson(words)
    .paragraphs.map((paragraph) => `<p>${markUp(paragraph)}</p>`)
    .join("\n"),
)}
${Object.keys(figure).length ? `<union-find ${attributes.join(" ")}></union-find>` : '<div class="plot"></div>'}${lesson(en).answer ? answer : ""}${program ? inBoth("p", link) : ""}
</section>`;
}

const sections = (figures: object, heading: string): string =>
  Object.entries(figures)
    .map((entry) => section(entry, heading))
    .join("\n");

/** An entry of the table of contents, which opens onto its lessons. */
function chapter([name, figures]: [string, object]): string {
  const titles = (words: Words): string =>
    Object.keys(figures)
      .map((lesson) => words.lessons[lesson as LessonName].title)
      .join(" · ");
  return `<details class="chapter" id="${name}">
<summary><h3>${inBoth("span", (words) => words.chapters[name as ChapterName])}</h3>${inBoth("small", titles)}</summary>
${sections(figures, "h4")}
</details>`;
}

export default `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${en.title}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="tutorial.css">
<script src="rootward.js" defer></script>
<script src="tutorial.js" defer></script>
</head>
<body>
<header>
<a href="index.html">← ${inBoth("span", (words) => words.playground)}</a>
<button type="button">${inBoth("span", (words) => words.otherLanguage)}</button>
</header>
<main>
<h1>${inBoth("span", (words) => words.title)}</h1>
${inBoth("p", (words) => `${words.lead} <a href="#contents">${words.skip}</a>`)}
${sections(STORY, "h2")}
<h2 id="contents">${inBoth("span", (words) => words.contents)}</h2>
${Object.entries(CHAPTERS).map(chapter).join("\n")}
${inBoth("p", (words) => `<a href="index.html">${words.closing}</a>`)}
</main>
</body>
</html>
`;
