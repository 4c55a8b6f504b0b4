import { OBSERVED_ATTRIBUTES } from "../attributes.js";

/** As markdown-it, MkDocs Material, VitePress and Pandoc mark a fenced block. */
const FENCES = ":is(pre, div, code):is(.union-find, .language-union-find)";
/** A first line such as `@ move=4 panels="forest array" quiz`. No input begins with `at=3`, so that needs no `@`. */
const SETTINGS = new RegExp(`^\\s*(?:@|(?=(?:id|${OBSERVED_ATTRIBUTES.join("|")})=[\\w"']))(.*)(?:\\r?\\n|$)`);
const SETTING = /([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

/** @internal */
export const settingsIn = (line: string): Record<string, string> =>
  Object.fromEntries([...line.matchAll(SETTING)].map(([, name, ...values]) => [name, values.join("")]));

/** @internal The attributes and the text of the tag that a fenced block stands for. `onFence` are the fence's own. */
export function figureIn(
  block: string,
  onFence: Record<string, string>,
): { attributes: Record<string, string>; text: string } {
  const attributes = { ...onFence, ...settingsIn(SETTINGS.exec(block)?.[1] ?? "") };
  return { attributes, text: block.replace(SETTINGS, "") };
}

/** Pandoc and MkDocs give a block the settings of `{.union-find at=3}` as attributes, with or without `data-`. */
const settingsOf = ({ attributes }: Element): Record<string, string> =>
  Object.fromEntries(
    [...attributes].flatMap(({ name, value }) =>
      /^(data-)?lang$/.test(name) ? [] : [[name.replace(/^data-/, ""), value]],
    ),
  );

/** Turns each fenced block marked `union-find` into a figure. The script does this once, when the page has loaded. */
export function renderFences(root: ParentNode = document): void {
  for (const marked of root.querySelectorAll(FENCES)) {
    const block = marked.matches("code") ? marked.closest("pre") : marked;
    const code = block?.querySelector("code") ?? (block?.matches("pre") ? block : undefined);
    // A block that is marked twice has gone with its first mark.
    if (!block || !code || !root.contains(block) || block.closest("union-find")) continue;
    const { attributes, text } = figureIn(code.textContent ?? "", settingsOf(marked));
    const figure = document.createElement("union-find");
    for (const [name, value] of Object.entries(attributes))
      if (name === "id" || OBSERVED_ATTRIBUTES.includes(name)) figure.setAttribute(name, value);
    figure.textContent = text;
    block.replaceWith(figure);
  }
}
