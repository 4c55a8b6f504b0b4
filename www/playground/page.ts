// The playground's state, and the page round the figure that is drawn from it. The figure holds its own state.

import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Language, UnionFindElement } from "rootward";
import { TAGS } from "../figure/support/language.js";
import { preferredLanguage } from "../figure/support/preferences.js";
import { Checking } from "./check/checking.js";
import { downloadInput } from "./download.js";
import { type Actions, header, ROOMY, tabs } from "./header/header.js";
import { isIntro, pitch } from "./header/intro.js";
import { playground as en } from "./locales/en.js";
import { playground as zh } from "./locales/zh.js";
import { isPresenting, stopPresenting } from "./preferences/presenter.js";
import { DraftStore } from "./storage/draft-store.js";

const SAVE_DELAY_MS = 300;

interface PageState {
  language: Language;
  /** A line under the header, and what it offers to download. */
  status?: { message: string; download?: () => void };
  /** The input that storage has refused, once the user has been told. */
  refusedInput?: string;
}

const part = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;

export class Page {
  readonly figure = part<UnionFindElement>("union-find");
  readonly dialog = part<HTMLDialogElement>("dialog");
  readonly drafts = new DraftStore(this.figure);
  /** In an iframe, the page is only its figure, and stores nothing. */
  readonly isEmbedded = new URLSearchParams(location.hash.slice(1)).has("embed");
  readonly checking: Checking = new Checking(this);
  readonly actions: Actions;
  #state: PageState = { language: preferredLanguage() };
  /** A new key makes a dialog start afresh. */
  #dialogKey = {};
  #saving: ReturnType<typeof setTimeout> | undefined;

  constructor(actionsOn: (page: Page) => Actions) {
    this.actions = actionsOn(this);
  }

  get state(): Readonly<PageState> {
    return this.#state;
  }

  get words(): typeof en {
    return { en, zh }[this.#state.language];
  }

  #update(change: Partial<PageState>): void {
    this.#state = { ...this.#state, ...change };
    this.draw();
  }

  setLanguage(language: Language): void {
    this.#update({ language });
  }

  report(status: PageState["status"]): void {
    this.#update({ status });
  }

  /** False, with a notice, while the input has an error, since the picture is then that of an earlier input. */
  hasSoundInput(): boolean {
    const { figure, dialog, words } = this;
    if (!figure.error) return true;
    dialog.close();
    figure.setAttribute("editing", "");
    this.report({ message: words.mendFirst });
    figure.addEventListener("change", () => this.#state.status?.message === words.mendFirst && this.report(undefined), {
      once: true,
    });
    return false;
  }

  warnIfUnsaved(): void {
    const { current, inputs } = this.drafts;
    const refusedInput = current && !inputs.isSaved(current) ? current : undefined;
    if (refusedInput === this.#state.refusedInput) return;
    const download = (): void => downloadInput(inputs.textOf(refusedInput as string) ?? "");
    this.#update({ refusedInput, status: refusedInput ? { message: this.words.unsaved, download } : undefined });
  }

  /** A dialog that is open already is drawn again, and keeps its focus. */
  showDialog(content: unknown): void {
    const { dialog, words } = this;
    if (!dialog.open) this.#dialogKey = {};
    const closing = html`<form method="dialog" class="closing"><button>${words.close}</button></form>`;
    render(keyed(this.#dialogKey, html`${content}${closing}`), dialog);
    if (!dialog.open) dialog.showModal();
    this.draw();
  }

  /** Stores the figure's position and settings. */
  save(): void {
    clearTimeout(this.#saving);
    if (!this.isEmbedded) this.drafts.keep();
  }

  saveSoon(): void {
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** The arrow keys then work at once. */
  focusFigure(): void {
    this.figure.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
  }

  draw(): void {
    const { figure, words, actions } = this;
    const { language, status } = this.#state;
    // The figure redraws whenever this is set, so it is set only when it changes.
    if (document.documentElement.lang !== TAGS[language]) document.documentElement.lang = TAGS[language];
    document.title = words.title;
    const exit = html`<button class="exit" @click=${() => stopPresenting(figure)}>${words.stopPresenting}</button>`;
    render(this.isEmbedded ? nothing : isPresenting(figure) ? exit : header(figure, words, actions), part("#header"));
    // A narrow header has no room for the tabs, so they go under it.
    const lowTabs = isIntro(figure) && !ROOMY.matches ? tabs(figure, words, actions) : nothing;
    render([lowTabs, pitch(figure, words)], part("#pitch"));
    const offer = status?.download && html`<button @click=${status.download}>${words.download}</button>`;
    const close = (): void => {
      this.report(undefined);
      this.focusFigure();
    };
    const notice = html`<p class="warning row" role="alert"><span>${status?.message}</span>${offer}<button @click=${close}>${words.close}</button></p>`;
    render(status ? notice : nothing, part("#status"));
  }
}
