import { html, nothing } from "lit-html";
import type { Kind } from "../../figure/export/frames.js";
import { button, numberField } from "../../figure/panels/widgets.js";
import type { Bounds } from "../../figure/scene/board/camera.js";
import type { Drawing } from "../../figure/scene/shapes.js";
import { copyButton } from "../clipboard.js";
import { download, downloadInput, fileNameOf } from "../download.js";
import type { playground } from "../locales/en.js";
import type { State } from "../state.js";
import { toLink } from "./link.js";
import { type FileType, fileOf, framesOf, type Wishes } from "./saving.js";
import { iframeFor, tagFor } from "./snippets.js";

type Words = typeof playground;

const LOCAL_HOSTS = /^(127\.[\d.]+|\[::1\]|0\.0\.0\.0|(.*\.)?localhost)$/;

const isLocal = (): boolean => location.protocol === "file:" || LOCAL_HOSTS.test(location.hostname);

function copyable(label: string, content: string, words: Words): unknown {
  return html`<h3>${label}</h3>
    <div class="row"><textarea readonly rows="2" aria-label=${label} .value=${content}></textarea>${copyButton(() => content, words)}</div>`;
}

function checkbox(label: string, isChecked: boolean, change: (isChecked: boolean) => void): unknown {
  return html`<label><input type="checkbox" .checked=${isChecked} @change=${({ target }: Event) => change((target as HTMLInputElement).checked)}> ${label}</label>`;
}

/** What a link does not hold, and only the figure on screen knows. */
export interface OnScreen {
  /** The position's name, if it has one. */
  at: string | undefined;
  moves: number;
  area: Bounds | undefined;
  theme: string;
}

/** The ways to hand one position on: a link, a tag, an iframe, and files. */
export class ShareDialog {
  readonly #wishes: Wishes;
  #link: string | undefined;
  #standIn: Drawing | undefined;
  /** What is being made, or why it could not be. */
  #news: { message: string; isError?: boolean } | undefined;

  constructor(
    readonly state: State,
    readonly onScreen: OnScreen,
    readonly words: Words,
    /** `isOpening` is false when the dialog is only to be brought up to date. */
    readonly show: (content: unknown, isOpening: boolean) => void,
  ) {
    const move = Math.max(state.move ?? 0, 1);
    this.#wishes = {
      kind: "still",
      range: [move, move],
      hasHighlights: true,
      hasCode: false,
      isWide: false,
      area: onScreen.area,
      theme: onScreen.theme,
    };
  }

  async open(): Promise<void> {
    this.#link = await toLink(location.href.replace(/[?#].*/, ""), this.state);
    this.show(this.#content(), true);
  }

  #redraw(): void {
    this.show(this.#content(), false);
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.#news = { message: this.words.making };
    this.#redraw();
    this.#news = await work().then(
      () => undefined,
      (error: Error) => ({ message: error.message, isError: true }),
    );
    this.#redraw();
  }

  #saveButton(type: FileType, label: string, className = ""): unknown {
    const { state } = this;
    const save = async (): Promise<void> =>
      download(`rootward-${state.move}-${state.step}.${type}`, await fileOf(type, state, this.#wishes));
    return html`<button class=${className} @click=${() => this.#attempt(save)}>${label}</button>`;
  }

  #tag(file?: string): unknown {
    const { state, words } = this;
    const include = (isWanted: boolean): Promise<void> =>
      this.#attempt(async () => {
        this.#standIn = isWanted ? (await framesOf(state, { ...this.#wishes, kind: "still" }))[0]?.drawing : undefined;
      });
    return html`${copyable(words.tag, tagFor(state, this.onScreen.at, file, this.#standIn), words)}<p>${words.tagNote} ${checkbox(words.withStandIn, Boolean(this.#standIn), include)}</p>`;
  }

  #offers(): unknown {
    const { state, words } = this;
    const link = this.#link;
    const page = html`<div class="row">${this.#saveButton("html", words.saveHtml, isLocal() ? "primary" : "")}<p>${words.htmlNote}</p></div>`;
    if (!link)
      return html`<p class="warning">${words.tooLong}</p>${page}<button @click=${() => downloadInput(state.text)}>${words.saveInput}</button>${this.#tag(fileNameOf(state.text))}`;
    const address = copyable(words.link, link, words);
    const iframe = copyable(words.iframe, iframeFor(link), words);
    const recording =
      state.format === "recording"
        ? html`<div class="row"><button @click=${() => downloadInput(state.text)}>${words.saveRecording}</button><p>${words.recordingNote}</p></div>`
        : nothing;
    return isLocal()
      ? [html`<p class="warning">${words.local}</p>`, page, recording, this.#tag(), address, iframe]
      : [address, this.#tag(), iframe, page, recording];
  }

  /** Moving one end past the other takes that along. */
  #range(choose: (range: Wishes["range"]) => void): unknown {
    const { words } = this;
    const [first, last] = this.#wishes.range;
    const moves = Math.max(this.onScreen.moves, 1);
    return html`<div class="row wrapping range">${[
      numberField(words.fromMove, first, 1, moves, (move) => choose([move, Math.max(move, last)])),
      numberField(words.toMove, last, 1, moves, (move) => choose([Math.min(first, move), move])),
      button(words.allMoves(moves), () => choose([1, moves])),
    ]}</div>`;
  }

  #pictures(): unknown {
    const { words } = this;
    const wishes = this.#wishes;
    const wish = (change: Partial<Wishes>): void => {
      Object.assign(wishes, change);
      this.#news = undefined;
      this.#redraw();
    };
    const kinds = Object.entries(words.kinds).map(
      ([kind, name]) => html`<option value=${kind} .selected=${kind === wishes.kind}>${name}</option>`,
    );
    return html`<h3>${words.picture}</h3>
      <div class="row wrapping">
        <select aria-label=${words.picture} @change=${({ target }: Event) => wish({ kind: (target as HTMLSelectElement).value as Kind })}>${kinds}</select>
        ${this.#saveButton("svg", words.saveSvg)}${wishes.kind === "animation" ? this.#saveButton("gif", words.saveGif) : this.#saveButton("png", words.savePng)}
        ${checkbox(words.withHighlights, wishes.hasHighlights, (hasHighlights) => wish({ hasHighlights }))}
        ${checkbox(words.withCode, wishes.hasCode, (hasCode) => wish({ hasCode }))}
        ${checkbox(words.wide, wishes.isWide, (isWide) => wish({ isWide }))}
      </div>
      ${wishes.kind === "still" ? nothing : this.#range((range) => wish({ range }))}
      <p role="status" class=${this.#news?.isError ? "warning" : "news"}>${this.#news?.message}</p>`;
  }

  #content(): unknown {
    return html`<h2 id="dialog-title">${this.words.shareTitle}</h2>${this.#offers()}${this.#pictures()}`;
  }
}
