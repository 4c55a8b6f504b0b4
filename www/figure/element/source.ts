import { type Attributes, inputNamedBy } from "../attributes.js";
import { RootwardError } from "../engine/errors.js";
import { readFile } from "../engine/load.js";
import { findBadOption, type Input } from "../engine/options.js";
import type { Format } from "../engine/types.js";
import type { Source } from "../player/source.js";

export interface OpenOptions {
  format?: Format;
  case?: number;
  upTo?: number;
  move?: number;
  step?: number;
}

export interface Opening {
  input: Input | Blob;
  options: OpenOptions;
}

async function download(src: string): Promise<Blob> {
  const refuse = (reason: string): never => {
    throw new RootwardError({ code: "no-source", found: src, reason });
  };
  const response = await fetch(src).catch((error: Error) => refuse(error.message));
  return response.ok ? response.blob() : refuse(`HTTP ${response.status}`);
}

const isSlotted = (node: Node): boolean =>
  Boolean((node instanceof Element ? node : node.parentElement)?.closest("union-find > [slot]")) ||
  (node instanceof Element && node.hasAttribute("slot"));

/** @internal Whether a change among the element's children is to its own text, and not to what a page has put in a slot. */
export function touchesText({ target, addedNodes, removedNodes, type }: MutationRecord): boolean {
  if (target.nodeName !== "UNION-FIND") return !isSlotted(target);
  return type !== "childList" || ![...addedNodes, ...removedNodes].every(isSlotted);
}

/** Python-Markdown ends the tag with the paragraph that it puts round it, so its code block is left outside, just after. */
function strandedBlock({ parentElement: paragraph }: Element): HTMLElement | undefined {
  const block = paragraph?.matches("p") && !paragraph.textContent?.trim() ? paragraph.nextElementSibling : undefined;
  return block?.matches("pre, .highlight, .codehilite") ? (block as HTMLElement) : undefined;
}

function ownText(element: Element): string {
  const block = strandedBlock(element);
  if (block) block.style.display = "none";
  const children = [...element.childNodes].filter((child) => child.nodeType !== Node.COMMENT_NODE && !isSlotted(child));
  const code = [...(block ?? element).querySelectorAll("code")].find((each) => !isSlotted(each));
  return (code ? [code] : children)
    .map(({ textContent }) => textContent)
    .join("")
    .replace(/^\s*\n/, "");
}

/** @internal The input that was opened, else the one that the attributes name, else the element's own text. */
export async function sourceOf(
  element: Element,
  attributes: Attributes,
  opening?: Opening,
): Promise<Omit<Source, "id">> {
  const { format, case: number, upTo } = attributes;
  const read = async (data: Input | Blob): Promise<Omit<Source, "id">> =>
    typeof data === "string" ? { text: data } : readFile(data);
  if (opening) {
    const { input: opened, options } = opening;
    const bad = findBadOption(options);
    if (bad) throw new RootwardError(bad);
    return { ...(await read(opened)), format: options.format ?? format, case: options.case, upTo: options.upTo };
  }
  const tag = { input: element.getAttribute("input"), src: element.getAttribute("src") };
  const named = await inputNamedBy(tag, attributes, async (src) => readFile(await download(src)));
  if (named) return { ...named, case: number, upTo };
  // While the page is being parsed, the element's text may not have arrived.
  if (document.readyState === "loading")
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  return { text: ownText(element), format, case: number, upTo };
}
