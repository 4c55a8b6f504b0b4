import { html } from "lit-html";
import { chooseFile } from "../figure/panels/widgets.js";
import { recall, store } from "../figure/support/preferences.js";
import type { playground } from "./locales/en.js";

const KEY = "rootward.2.paste";

/** A field to paste or type into, and a way to a file. What was typed and not opened is there the next time. */
export function pasteDialog(
  dialog: HTMLDialogElement,
  words: typeof playground,
  open: (input: string | Blob) => void,
): unknown {
  const field = Object.assign(document.createElement("textarea"), {
    className: "pasted",
    rows: 8,
    value: recall(KEY, "sessionStorage") ?? "",
    autofocus: true,
    spellcheck: false,
    placeholder: "union 1 2\nunion 3 4\nunion 1 3\nfind 4",
  });
  field.setAttribute("aria-label", words.pasteTitle);
  field.oninput = () => store(KEY, field.value, "sessionStorage");
  const give = (input: string | Blob): void => {
    dialog.close();
    if (input) open(input);
  };
  const showTyped = (): void => {
    store(KEY, "", "sessionStorage");
    give(field.value.trim() && field.value);
  };
  // A long text goes straight on, since a plain field would take seconds to lay it out.
  field.onpaste = (event) => {
    const pasted = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
    if (!pasted || field.value) return;
    event.preventDefault();
    give(pasted);
  };
  return html`<h2 id="dialog-title">${words.pasteTitle}</h2>
    <p>${words.pasteNote}</p>
    ${field}
    <div class="row"><button class="primary" @click=${showTyped}>${words.showIt}</button><button @click=${() => chooseFile(give)}>${words.openFile}</button></div>`;
}
