// The build writes this out as `custom-elements.json`. A test holds it to the real element and to `docs/embedding.md`.

import { examples } from "../www/figure/catalog.js";
import { propertyFor } from "../www/figure/element/properties.js";
import { MISTAKE_NAMES } from "../www/figure/engine/mistakes.js";
import { BOOKS, CODES, FORMATS, PACES, POINTERS, STRATEGY_CHOICES } from "../www/figure/engine/options.js";
import { LAYOUTS, PANELS } from "../www/figure/panels/view.js";

const oneOf = (choices: readonly string[]): string => choices.map((choice) => `'${choice}'`).join(" | ");

const attributes = {
  input: ["string", "The input as text. A semicolon is a line break."],
  src: ["string", "The address of an input file."],
  example: [oneOf(Object.keys(examples)), "A built-in input, with the strategy that shows it."],
  format: [oneOf(FORMATS), "Detected when left out."],
  case: ["number", "Which case or game of the file, from 1."],
  "up-to": ["number", "Play only the first so many moves."],
  link: [oneOf(STRATEGY_CHOICES.link), "How roots are linked."],
  tie: [oneOf(STRATEGY_CHOICES.tie), "Whose root stays in a tie."],
  compress: [oneOf(STRATEGY_CHOICES.compress), "How paths are compressed."],
  book: [oneOf(BOOKS), "Whose names, roots and default strategy to use."],
  code: [oneOf(CODES), "The language of the code panel."],
  compare: ["string", "A second strategy, such as 'link=naive compress=none'."],
  mistake: [oneOf(MISTAKE_NAMES), "A classic mistake, played beside the right algorithm."],
  move: ["number", "The move to stand at."],
  step: ["number", "The step of that move, from 1. Its end when left out."],
  at: ["string", "A place by name, such as 'cycle' or 'capture-2', in place of move and step."],
  mark: ["string", "The labels of the nodes to ring, with commas between."],
  functions: ["string", "The functions that the code panel shows, such as 'find link'."],
  from: ["number", "The earliest position: the end of this move."],
  to: ["number", "The last move."],
  pace: [oneOf(PACES), "How far Forward, Back, the arrow keys and Play go at a time."],
  pointers: [oneOf(POINTERS), "Which parent pointers the board draws."],
  layout: [oneOf(LAYOUTS), "Cards, a bare figure for running text, a slide, or a first look."],
  panels: ["string", `Any of: ${PANELS.join(" ")}.`],
  lang: ["string", "English or Simplified Chinese. Follows the page, then the browser."],
  theme: [oneOf(["light", "dark", "auto"]), "Follows the page when left out."],
  autoplay: ["boolean", "Play once in view."],
  editable: ["boolean", "Let the reader make moves and edit the input."],
  editing: ["boolean", "Whether the editor is open."],
  quiz: ["boolean", "Ask before each key step."],
};

const fields = {
  ready: "Promise<void>",
  run: "Run | undefined",
  error: "RootwardError | undefined",
  source: "{ text: string; format?: Format; case?: number; upTo?: number }",
  move: "number",
  step: "number",
  playing: "boolean",
};

/** Each attribute is a property too. `lang` is every element's. */
const reflected = Object.entries(attributes).flatMap(([name, [type]]) =>
  name === "lang" ? [] : [[propertyFor(name), type]],
);

const methods = { seek: ["move", "step"], play: [], pause: [], open: ["input", "options"], toSVG: [], toPNG: [] };
const named = (names: readonly string[]): { name: string }[] => names.map((name) => ({ name }));
const variables = "background text muted border accent highlight pointer player-1 player-2 font height".split(" ");
const declaration = { name: "UnionFindElement", module: "dist/rootward.mjs" };

const element = {
  kind: "class",
  name: declaration.name,
  customElement: true,
  tagName: "union-find",
  description: "A live figure of union-find at work.",
  attributes: Object.entries(attributes).map(([name, [text, description]]) => ({ name, type: { text }, description })),
  members: [
    ...Object.entries({ ...Object.fromEntries(reflected), ...fields }).map(([name, text]) => ({
      kind: "field",
      name,
      type: { text },
    })),
    ...Object.entries(methods).map(([name, parameters]) => ({ kind: "method", name, parameters: named(parameters) })),
  ],
  events: [
    { name: "change", type: { text: "CustomEvent<{ move: number; step: number }>" } },
    { name: "sourcechange", type: { text: "CustomEvent<{ id: number; branchedFrom?: number; isTyped?: boolean }>" } },
    { name: "error", type: { text: "CustomEvent<RootwardError>" } },
  ],
  slots: named(["above", "beside"]),
  cssParts: named([
    ...PANELS,
    "frame",
    "caption",
    "controls",
    "track",
    "hint",
    "move-field",
    "strategy",
    "editor",
    "edit-button",
    "compare",
    "quiz",
    "reading",
    "findings",
    "origin",
    "mistake",
    "error",
  ]),
  cssProperties: named(variables.map((name) => `--uf-${name}`)),
};

const exported = [
  { kind: "js", name: declaration.name, declaration },
  { kind: "custom-element-definition", name: element.tagName, declaration },
];

export default JSON.stringify(
  {
    schemaVersion: "1.0.0",
    modules: [{ kind: "javascript-module", path: declaration.module, declarations: [element], exports: exported }],
  },
  null,
  2,
);
