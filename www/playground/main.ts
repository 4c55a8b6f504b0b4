import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { type Game, measure, RootwardError, type UnionFindElement, useProgramCopier, useTextField } from "rootward";
import { playground as en } from "../locales/en/playground.js";
import { playground as zh } from "../locales/zh/playground.js";
import { wholeProgram } from "../programs/program.js";
import { isSupported } from "../support/browser.js";
import { LANGUAGES, TAGS } from "../support/language.js";
import { applyTheme, preferredLanguage, recall, store, switchLanguage } from "../support/preferences.js";
import { Checking } from "./check/checking.js";
import { copyText } from "./clipboard.js";
import { CodeMirrorField } from "./code-mirror.js";
import { download, downloadInput } from "./download.js";
import { exercisesDialog } from "./exercises/exercises.js";
import { type Actions, closeMenuIfOutside, firstExampleOf, header, ROOMY, tabs } from "./header/header.js";
import { enterIntro, isIntro, leaveIntro, pitch, rememberLayout, wantsIntro } from "./header/intro.js";
import { pasteDialog } from "./paste-dialog.js";
import { PaceChooser } from "./preferences/pace.js";
import { rememberTerms } from "./preferences/terms.js";
import { fromFragment } from "./share/link.js";
import { laterDraft } from "./storage/draft.js";
import { DraftStore } from "./storage/draft-store.js";
import "./playground.css";
import { emptyGame, randomGame } from "./new-game/random.js";
import { type Chosen, sizeDialog } from "./new-game/size-dialog.js";
import { isPresenting, startPresenting, stopPresenting } from "./preferences/presenter.js";
import { ShareDialog } from "./share/share-dialog.js";
import { clearStrategy, restore, sharedStateOf } from "./state.js";
import { recentDialog } from "./storage/recent-dialog.js";

const SAVE_DELAY_MS = 300;
const PHONE = matchMedia("(width < 580px), (height < 480px)");

const part = <T extends HTMLElement>(selector: string): T => document.querySelector(selector) as T;
const [figure, dialog] = [part<UnionFindElement>("union-find"), part<HTMLDialogElement>("dialog")];
const isEmbedded = new URLSearchParams(location.hash.slice(1)).has("embed");

let language = preferredLanguage();
/** A line under the header, and what it offers to download. */
let status: { message: string; download?: () => void } | undefined;
const drafts = new DraftStore(figure);
const terms = isEmbedded ? undefined : rememberTerms(figure);
const pace = isEmbedded ? undefined : new PaceChooser(figure);
/** The input that storage has refused, once the user has been told. */
let refusedInput: string | undefined;
let dialogKey = {};
let saving: ReturnType<typeof setTimeout> | undefined;

const words = (): typeof en => ({ en, zh })[language];

const checking = new Checking(figure, {
  words,
  language: () => language,
  showDialog,
  closeDialog: () => dialog.close(),
});

/** So that the arrow keys work at once. */
function takeKeys(): void {
  figure.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}

function draw(): void {
  // Only on a change, since the figure redraws whenever it is set.
  if (document.documentElement.lang !== TAGS[language]) document.documentElement.lang = TAGS[language];
  document.title = words().title;
  const exit = html`<button class="exit" @click=${() => stopPresenting(figure)}>${words().stopPresenting}</button>`;
  render(
    isEmbedded ? nothing : isPresenting(figure) ? exit : header(figure, words(), language, actions),
    part("#header"),
  );
  // A narrow header has no room for the tabs, so they go under it.
  const lowTabs = isIntro(figure) && !ROOMY.matches ? tabs(figure, words(), actions) : nothing;
  render([lowTabs, pitch(figure, words())], part("#pitch"));
  const offer = status?.download && html`<button @click=${status.download}>${words().download}</button>`;
  const close = (): void => {
    report(undefined);
    takeKeys();
  };
  const notice = html`<p class="warning row" role="alert"><span>${status?.message}</span>${offer}<button @click=${close}>${words().close}</button></p>`;
  render(status ? notice : nothing, part("#status"));
}

function report(news: typeof status): void {
  status = news;
  draw();
}

/** A dialog that is open already is drawn again, and keeps its focus. */
function showDialog(content: unknown): void {
  if (!dialog.open) dialogKey = {};
  render(
    keyed(dialogKey, html`${content}<form method="dialog" class="closing"><button>${words().close}</button></form>`),
    dialog,
  );
  if (!dialog.open) dialog.showModal();
  draw();
}

function warnIfUnsaved(): void {
  const { current, inputs } = drafts;
  const refused = current && !inputs.isSaved(current) ? current : undefined;
  if (refused === refusedInput) return;
  refusedInput = refused;
  report(
    refused ? { message: words().unsaved, download: () => downloadInput(inputs.textOf(refused) ?? "") } : undefined,
  );
}

function keep(): void {
  clearTimeout(saving);
  if (!isEmbedded) drafts.keep();
}

async function openRecent(id: string): Promise<void> {
  dialog.close();
  leaveIntro(figure);
  if (await drafts.openRecent(id)) report({ message: words().unknownSetting });
  keep();
  if (figure.error) figure.setAttribute("editing", "");
  takeKeys();
}

function askForSize(kind: "empty" | "random", game: Game): void {
  const make = async ({ size, seed }: Chosen): Promise<void> => {
    const { text, format } = kind === "random" ? await randomGame(game, size, seed) : emptyGame(game, size);
    keep();
    leaveIntro(figure);
    if (kind === "empty") clearStrategy(figure);
    await figure.open(text, { format });
    takeKeys();
  };
  showDialog(sizeDialog(kind, game, words(), make, (other) => askForSize(kind, other)));
}

/** It is told by its first lines, so only they are read. */
function isSourceCode(text: string): Promise<boolean> {
  const isProgram = (error: unknown): boolean =>
    error instanceof RootwardError && error.details.code === "foreign" && error.details.kind === "program";
  return measure(text.slice(0, 20_000), {}).then(() => false, isProgram);
}

/** The user's own input starts from the default strategy, with the editor open on it. */
async function openOwn(input: string | Blob): Promise<void> {
  leaveIntro(figure);
  if (typeof input === "string" && figure.run && (await isSourceCode(input)))
    return checking.ask(words().check.isSource, input);
  keep();
  stopPresenting(figure);
  clearStrategy(figure);
  // Or the editor would take the keys, which are about to be wanted for stepping.
  figure.blur();
  // On a phone the editor would push the controls off the screen, so there it opens only on an error.
  figure.toggleAttribute("editing", !PHONE.matches);
  figure.open(input).then(() => {
    if (figure.error) figure.setAttribute("editing", "");
    takeKeys();
  });
}

const actions: Actions = {
  /** The user's own input for the game, unless that game is on screen, and otherwise its first example. */
  showGame(game) {
    keep();
    const own = figure.run?.game === game && !figure.error ? undefined : drafts.latestFor(game);
    if (own) openRecent(own.id);
    else actions.showExample(firstExampleOf(game));
  },
  showRecent() {
    keep();
    const remove = (id: string): void => {
      drafts.inputs.remove(id);
      drafts.saveAgain();
      warnIfUnsaved();
      actions.showRecent();
    };
    showDialog(recentDialog(drafts.inputs, drafts.current, words(), language, { open: openRecent, remove }));
  },
  showExample(name, move) {
    keep();
    clearStrategy(figure);
    figure.removeAttribute("step");
    Object.assign(figure, { move, example: name });
    return isEmbedded ? figure.ready : figure.ready.then(takeKeys);
  },
  askForInput: () => showDialog(pasteDialog(dialog, words(), openOwn)),
  askForExercise: () => showDialog(exercisesDialog(figure, words(), language)),
  findBug() {
    leaveIntro(figure);
    checking.ask();
  },
  toggleIntro() {
    checking.close();
    if (isIntro(figure)) leaveIntro(figure);
    else enterIntro(figure);
    takeKeys();
  },
  togglePointers() {
    figure.pointers = figure.pointers === "all" ? undefined : "all";
    takeKeys();
  },
  toggleEditor() {
    // The editor takes the focus when it opens, if the figure has it.
    figure.focus({ preventScroll: true });
    figure.toggleAttribute("editing");
  },
  present() {
    startPresenting(figure);
    takeKeys();
  },
  askForSize: (kind) => askForSize(kind, figure.run?.game ?? "grid"),
  toggleQuiz() {
    figure.toggleAttribute("quiz");
    takeKeys();
  },
  toggleCompare() {
    const { link, compress } = figure.run?.strategy ?? {};
    // The contrast that says most: compression on against off, and with neither heuristic if there is a good link.
    const other =
      link === "quick-find"
        ? "link=size compress=none"
        : compress === "none"
          ? "compress=full"
          : link === "naive"
            ? "compress=none"
            : "link=naive compress=none";
    figure.removeAttribute("mistake");
    if (figure.hasAttribute("compare")) figure.removeAttribute("compare");
    else figure.setAttribute("compare", other);
    takeKeys();
  },
  share() {
    figure.pause();
    const state = { ...sharedStateOf(figure), lang: language, printed: checking.printed };
    const sharing = new ShareDialog(
      state,
      words(),
      (content, isOpening) => (isOpening || dialog.open) && showDialog(content),
    );
    sharing.open();
  },
  switchLanguage() {
    language = switchLanguage(language);
    checking.draw();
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

async function openBookmark(): Promise<void> {
  if (wantsIntro(drafts.hasStored)) figure.setAttribute("layout", "intro");
  if (await drafts.openBookmark()) report({ message: words().unknownSetting });
  const draft = drafts.inputs.all().length ? undefined : laterDraft();
  if (draft) report({ message: words().laterDraft, download: () => download("draft.json", new Blob([draft])) });
  if (figure.error) figure.setAttribute("editing", "");
}

async function openAddress(): Promise<void> {
  dialog.close();
  const linked = await fromFragment(location.hash);
  if (typeof linked === "string") report({ message: words().links[linked] });
  else if (drafts.hasOpened && refusedInput === undefined) report(undefined);
  if (typeof linked === "object") {
    language = LANGUAGES.find((each) => each === linked.lang) ?? language;
    draw();
    leaveIntro(figure);
    const opening = isEmbedded ? restore(figure, linked) : drafts.openLink(linked);
    // A link's book is not the reader's choice.
    terms?.ignoreChanges();
    pace?.followLink(linked.pace);
    await opening;
  } else if (isEmbedded && !figure.run) await actions.showExample("grid");
  else if (!isEmbedded && !drafts.hasOpened) await openBookmark();
  if (!figure.run && !isEmbedded) figure.setAttribute("editing", "");
  await checking.resume(typeof linked === "object" ? linked.printed : undefined);
}

function onChange(): void {
  draw();
  clearTimeout(saving);
  saving = setTimeout(keep, SAVE_DELAY_MS);
}

figure.addEventListener("change", () => {
  drafts.runShown();
  onChange();
});
figure.addEventListener("error", onChange);
new MutationObserver(onChange).observe(figure, { attributeFilter: ["compare", "quiz", "mistake"] });
new MutationObserver(draw).observe(figure, { attributeFilter: ["editing", "layout", "pointers"] });
ROOMY.addEventListener("change", draw);
for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeMenuIfOutside, true);
addEventListener("keydown", ({ key }) => key === "Escape" && stopPresenting(figure));
document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting(figure));
addEventListener("hashchange", openAddress);
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", keep);

useProgramCopier(async (options) => {
  const program = wholeProgram(options);
  const name = { python: "main.py", cpp: "main.cpp", java: "Main.java" }[options.code];
  const message = (await copyText(program)) ? words().programCopied : words().programNotCopied;
  report({ message, download: () => download(name, new Blob([program])) });
});

if (isEmbedded) {
  document.body.className = "embedded";
  figure.removeAttribute("editable");
} else {
  rememberLayout(figure);
  useTextField((root, edited) => new CodeMirrorField(root, edited));
  figure.addEventListener("sourcechange", (event) => {
    drafts.sourceChanged((event as CustomEvent).detail);
    warnIfUnsaved();
  });
  addEventListener("paste", (event) => {
    const isField = event
      .composedPath()
      .some((target) => (target as Element).matches?.("textarea, [contenteditable], input:not([type=range])"));
    const pasted = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
    if (!pasted || isField || dialog.open) return;
    event.preventDefault();
    openOwn(pasted);
  });
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener(
    "drop",
    (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      dialog.close();
      openOwn(file);
    },
    true,
  );
}

applyTheme(recall("rootward.theme"));
// Until the link or the draft is read, the figure has no input, and would say so.
figure.hidden = isSupported();
if (isSupported())
  openAddress().then(() => {
    figure.hidden = false;
    draw();
    if (!isEmbedded) takeKeys();
  });
