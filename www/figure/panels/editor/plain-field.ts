import { html, render } from "lit-html";
import { sequence } from "../../support/numbers.js";
import type { LineMark, TextField } from "./text-field.js";

/** As in `editor.css`. */
const LINE_HEIGHT = 20;
const MOST_LINES_IN_VIEW = 100;
/** A textarea lays all of its text out, and more than this would hold the page for seconds. */
const MOST_CHARACTERS = 500_000;
const PREVIEW_CHARACTERS = 20_000;

/** A textarea with line numbers. */
export class PlainField implements TextField {
  readonly element = Object.assign(document.createElement("div"), { className: "plain" });
  isComposing = false;
  readonly #area = Object.assign(document.createElement("textarea"), {
    spellcheck: false,
    wrap: "off",
    autocapitalize: "off",
  });
  /** The whole of a text that is only previewed. */
  #long: string | undefined;
  #lines = 1;
  #mark: LineMark | undefined;

  constructor(edited: (isReplacement: boolean) => void) {
    const area = this.#area;
    const isAllSelected = (): boolean => area.selectionEnd - area.selectionStart >= area.value.trim().length;
    let isReplacement = false;
    area.addEventListener("beforeinput", () => {
      isReplacement = isAllSelected();
    });
    area.addEventListener("input", () => {
      this.#countLines();
      edited(isReplacement);
      isReplacement = false;
    });
    area.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      const isAll = isAllSelected();
      if (this.isReadOnly ? !isAll : area.value.length + pasted.length <= MOST_CHARACTERS) return;
      event.preventDefault();
      this.show(
        isAll ? pasted : area.value.slice(0, area.selectionStart) + pasted + area.value.slice(area.selectionEnd),
      );
      edited(isAll);
    });
    for (const type of ["compositionstart", "compositionend"]) {
      area.addEventListener(type, () => {
        this.isComposing = type === "compositionstart";
      });
    }
    area.addEventListener("scroll", () => this.#render());
    this.#render();
  }

  get text(): string {
    return this.#long ?? this.#area.value;
  }

  get isReadOnly(): boolean {
    return this.#long !== undefined;
  }

  show(text: string): void {
    this.#long = text.length > MOST_CHARACTERS ? text : undefined;
    Object.assign(this.#area, {
      value: this.isReadOnly ? text.slice(0, PREVIEW_CHARACTERS) : text,
      readOnly: this.isReadOnly,
    });
    this.#countLines();
  }

  update({ label, isInvalid, mark, reveal }: Parameters<TextField["update"]>[0]): void {
    const area = this.#area;
    area.setAttribute("aria-label", label);
    area.setAttribute("aria-invalid", `${isInvalid}`);
    this.#mark = mark;
    const top = ((mark?.line ?? 1) - 1) * LINE_HEIGHT;
    if (reveal && (top < area.scrollTop || top > area.scrollTop + area.clientHeight - 2 * LINE_HEIGHT)) {
      area.scrollTop = top - area.clientHeight / 2;
    }
    this.#render();
  }

  focus(): void {
    this.#area.focus();
  }

  #countLines(): void {
    this.#lines = this.#area.value.split("\n").length;
    this.#render();
  }

  /** Numbers for the lines in view, and a band under the marked one. */
  #render(): void {
    const { scrollTop } = this.#area;
    const hidden = Math.floor(scrollTop / LINE_HEIGHT);
    const classOf = (line: number): string => (line !== this.#mark?.line ? "" : this.#mark.isError ? "bad" : "lit");
    const numbers = sequence(hidden + 1, Math.min(hidden + MOST_LINES_IN_VIEW, this.#lines));
    render(
      html`<div class="gutter" aria-hidden="true" .style=${`top:${hidden * LINE_HEIGHT - scrollTop}px`}>
          ${numbers.map((line) => html`<div class=${classOf(line)}>${line}</div>`)}
        </div>
        ${this.#area}`,
      this.element,
    );
  }
}
