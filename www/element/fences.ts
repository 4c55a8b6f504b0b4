import { OBSERVED_ATTRIBUTES } from "../attributes.js";

/** As markdown-it, MkDocs Material, VitePress and Pandoc mark a fenced block. */
const FENCES = ":is(pre, div, code):is(.union-find, .language-union-find)";
/** A first line such as `@ move=4 panels="forest array" quiz`. */
const SETTINGS = /^\s*@(.*)\r?\n/;
const SETTING = /([\w-]+)(?:=(?:"([^"]*)"|(\S+)))?/g;

/** Turns each fenced block marked `union-find` into an inline figure. The script does this once, when the page has loaded. */
export function renderFences(root: ParentNode = document): void {
  for (const marked of root.querySelectorAll(FENCES)) {
    const block = marked.matches("code") ? marked.closest("pre") : marked;
    const code = block?.querySelector("code") ?? (block?.matches("pre") ? block : undefined);
    // A block that is marked twice has gone with its first mark.
    if (!block || !code || !root.contains(block) || block.closest("union-find")) continue;
    const [text, figure] = [code.textContent ?? "", document.createElement("union-find")];
    figure.setAttribute("layout", "inline");
    for (const [, name = "", quoted, bare] of (SETTINGS.exec(text)?.[1] ?? "").matchAll(SETTING))
      if (OBSERVED_ATTRIBUTES.includes(name)) figure.setAttribute(name, quoted ?? bare ?? "");
    figure.textContent = text.replace(SETTINGS, "");
    block.replaceWith(figure);
  }
}
