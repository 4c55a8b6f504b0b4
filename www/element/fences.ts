import { OBSERVED_ATTRIBUTES } from "../attributes.js";

/** As markdown-it, MkDocs Material, VitePress and Pandoc mark a fenced block. */
const FENCES = ":is(pre, div, code):is(.union-find, .language-union-find)";
/** A first line such as `@ move=4 panels="forest array" quiz`. */
const SETTINGS = /^\s*@(.*)(?:\r?\n|$)/;
const SETTING = /([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

/** @internal The attributes and the text of the tag that a fenced block stands for. */
export function figureIn(block: string): { attributes: Record<string, string>; text: string } {
  const settings = [...(SETTINGS.exec(block)?.[1] ?? "").matchAll(SETTING)];
  const attributes = {
    layout: "inline",
    ...Object.fromEntries(settings.map(([, name, ...values]) => [name, values.join("")])),
  };
  return { attributes, text: block.replace(SETTINGS, "") };
}

/** Turns each fenced block marked `union-find` into an inline figure. The script does this once, when the page has loaded. */
export function renderFences(root: ParentNode = document): void {
  for (const marked of root.querySelectorAll(FENCES)) {
    const block = marked.matches("code") ? marked.closest("pre") : marked;
    const code = block?.querySelector("code") ?? (block?.matches("pre") ? block : undefined);
    // A block that is marked twice has gone with its first mark.
    if (!block || !code || !root.contains(block) || block.closest("union-find")) continue;
    const [{ attributes, text }, figure] = [figureIn(code.textContent ?? ""), document.createElement("union-find")];
    for (const [name, value] of Object.entries(attributes))
      if (name === "id" || OBSERVED_ATTRIBUTES.includes(name)) figure.setAttribute(name, value);
    figure.textContent = text;
    block.replaceWith(figure);
  }
}
