import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type ExampleName, examples, type UnionFindElement } from "rootward";
import { playground as en } from "../locales/en/playground.js";
import { playground as zh } from "../locales/zh/playground.js";
import { applyTheme, preferredLanguage, recall, store, switchLanguage } from "../preferences.js";
import { loadDraft, saveDraft } from "./draft.js";
import { type Actions, header } from "./header.js";
import { fromFragment } from "./link.js";
import "./playground.css";
import { randomGame } from "./random.js";
import { randomDialog } from "./random-dialog.js";
import { shareDialog } from "./share-dialog.js";
import { clearStrategy, exampleOf, restore, stateOf } from "./state.js";

const SAVE_DELAY_MS = 300;

const part = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
const [figure, dialog] = [part<UnionFindElement>("union-find"), part<HTMLDialogElement>("dialog")];
const isEmbedded = new URLSearchParams(location.hash.slice(1)).has("embed");

let language = preferredLanguage();
let status: string | undefined;
/** The text of the link that is open. Until it is changed, the user's own draft is left alone. */
let linkedText: string | undefined;
/** A text too large for the draft, which the user has been told of. */
let refusedText: string | undefined;
let hasOpened = false;
let saving: ReturnType<typeof setTimeout> | undefined;

const words = (): typeof en => ({ en, zh })[language];

/** So that the arrow keys work at once. */
function takeKeys(): void {
  figure.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}

function draw(): void {
  if (document.documentElement.lang !== (language === "zh" ? "zh-Hans" : "en")) {
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  }
  document.title = words().title;
  render(isEmbedded ? nothing : header(figure, words(), language, actions), part("#header"));
  const notice = html`<p class="warning row" role="alert">${status}<button @click=${() => report(undefined)}>${words().close}</button></p>`;
  render(status ? notice : nothing, part("#status"));
}

function report(trouble: string | undefined): void {
  status = trouble;
  dialog.close();
  draw();
}

function showDialog(content: unknown): void {
  render(
    keyed({}, html`${content}<form method="dialog" class="closing"><button>${words().close}</button></form>`),
    dialog,
  );
  dialog.showModal();
  draw();
}

function keepDraft(): void {
  clearTimeout(saving);
  const { text } = figure.source;
  if (isEmbedded || !hasOpened || text === linkedText || text === refusedText) return;
  if (linkedText !== undefined) history.replaceState(null, "", location.href.split("#")[0]);
  linkedText = undefined;
  // The format and the strategy are kept only where they were chosen, so that they do not cling to later input.
  const chosen = Object.fromEntries(
    ["link", "tie", "compress"].map((name) => [name, figure.getAttribute(name) ?? undefined]),
  );
  const example = exampleOf(figure);
  const isExample = example && example === figure.getAttribute("example");
  const isKept = saveDraft({
    ...stateOf(figure),
    format: figure.source.format,
    ...(isExample ? { ...chosen, example } : {}),
  });
  if (!isKept || refusedText) report(isKept ? undefined : words().draftTooLarge);
  refusedText = isKept ? undefined : text;
}

/** The user's own input starts from the default strategy, with the editor open on it. */
function openOwn(input: string | Blob): void {
  clearStrategy(figure);
  figure.setAttribute("editing", "");
  figure.open(input);
}

const actions: Actions = {
  showExample(name) {
    clearStrategy(figure);
    for (const position of ["move", "step"]) figure.removeAttribute(position);
    figure.setAttribute("example", name);
    figure.ready.then(() => takeKeys());
  },
  askForRandom() {
    const game = figure.run?.game ?? "grid";
    showDialog(
      randomDialog(game, words(), async (size, seed) => {
        const { text, format } = await randomGame(game, size, seed);
        figure.open(text, { format });
      }),
    );
  },
  toggleCompare() {
    const { link, compress } = figure.run?.strategy ?? {};
    const other = link === "naive" && compress === "none" ? "link=rank compress=full" : "link=naive compress=none";
    if (figure.hasAttribute("compare")) figure.removeAttribute("compare");
    else figure.setAttribute("compare", other);
  },
  share: async () => showDialog(await shareDialog(figure, words(), report)),
  switchLanguage() {
    language = switchLanguage(language);
    draw();
  },
  switchTheme() {
    const isDark =
      (document.documentElement.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches && "dark")) ===
      "dark";
    applyTheme(isDark ? "light" : "dark");
    store("rootward.theme", isDark ? "light" : "dark");
  },
};

async function openDraft(): Promise<void> {
  const draft = isEmbedded ? undefined : loadDraft();
  const name = (draft?.example ?? "grid") as ExampleName;
  const isExample = !draft || (draft.example && examples[name]?.input === draft.text);
  if (draft) restore(figure, draft);
  if (isExample) {
    if (draft) Object.assign(figure, { move: draft.move, step: draft.step });
    figure.setAttribute("example", name);
  }
  await figure.ready;
}

async function openAddress(): Promise<void> {
  const linked = await fromFragment(location.hash);
  report(typeof linked === "string" ? words().links[linked] : undefined);
  if (typeof linked === "object") {
    keepDraft();
    linkedText = linked.text;
    await restore(figure, linked);
  } else if (!hasOpened) {
    await openDraft();
  }
  hasOpened = true;
}

function onChange(): void {
  draw();
  clearTimeout(saving);
  saving = setTimeout(keepDraft, SAVE_DELAY_MS);
}

figure.addEventListener("change", onChange);
figure.addEventListener("error", onChange);
new MutationObserver(onChange).observe(figure, { attributeFilter: ["compare", "quiz"] });
new MutationObserver(draw).observe(figure, { attributeFilter: ["editing"] });
addEventListener("hashchange", openAddress);
addEventListener("pagehide", keepDraft);

if (isEmbedded) {
  document.body.className = "embedded";
  figure.removeAttribute("editable");
} else {
  addEventListener("paste", (event) => {
    const isField = (event.composedPath()[0] as Element).matches?.("textarea, input:not([type=range])");
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    if (pasted && !isField && !dialog.open) openOwn(event.clipboardData?.getData("text") || pasted);
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      openOwn(file);
    },
    true,
  );
}

applyTheme(recall("rootward.theme"));
// Until the link or the draft is read, the figure has no input, and would say so.
figure.hidden = true;
openAddress().then(() => {
  figure.hidden = false;
  if (!isEmbedded) takeKeys();
});
