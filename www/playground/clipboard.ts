import { html } from "lit-html";
import type { playground } from "./locales/en.js";

/** False where there is no clipboard, as on plain http, or it is refused. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** It says whether it has copied. If it cannot, it selects the text that it belongs to, for the user to copy. */
export function copyButton(text: () => string, words: typeof playground, label = words.copy): unknown {
  const copy = async ({ target }: Event): Promise<void> => {
    const button = target as HTMLButtonElement;
    const source = button.previousElementSibling;
    if (source instanceof HTMLTextAreaElement) source.select();
    const isCopied = await copyText(text());
    const isBeside = source?.matches("textarea, pre, code");
    if (!isCopied && source?.matches("pre, code")) getSelection()?.selectAllChildren(source);
    button.textContent = isCopied ? words.copied : isBeside ? words.copyByHand : words.notCopied;
  };
  return html`<button aria-live="polite" @click=${copy} .textContent=${label}></button>`;
}
