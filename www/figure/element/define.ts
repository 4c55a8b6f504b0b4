import { languageFor } from "../attributes.js";
import { explain } from "../engine/errors.js";
import { isSupported } from "../support/browser.js";
import { UnionFindElement } from "./element.js";
import { renderFences } from "./fences.js";
import { followLinks } from "./links.js";

/** In an older browser the tag says so, over whatever stands in for the figure. */
function oldBrowserElement(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (this.shadowRoot) return;
      const message = document.createElement("p");
      message.textContent = explain({ code: "old-browser" }, languageFor(this));
      message.setAttribute("role", "alert");
      this.attachShadow({ mode: "open" }).append(message, document.createElement("slot"));
    }
  };
}

/** Does nothing outside a browser, or if another copy of the script has done it. */
export function defineElement(): void {
  if (!globalThis.customElements || customElements.get("union-find")) return;
  customElements.define("union-find", isSupported() ? UnionFindElement : oldBrowserElement());
  followLinks();
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => renderFences());
  else renderFences();
}
