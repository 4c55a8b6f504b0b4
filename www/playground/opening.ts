// The ways in which an input reaches the figure: from the user, from storage, or from a link.

import { measure, RootwardError } from "rootward";
import { LANGUAGES } from "../support/language.js";
import { download } from "./download.js";
import { leaveIntro, wantsIntro } from "./header/intro.js";
import type { Page } from "./page.js";
import { stopPresenting } from "./preferences/presenter.js";
import { fromFragment } from "./share/link.js";
import { clearStrategy, restore, type State } from "./state.js";
import { laterDraft } from "./storage/draft.js";

const PHONE = matchMedia("(width < 580px), (height < 480px)");

/** Source code shows in its first lines, so only they are read. */
function isSourceCode(text: string): Promise<boolean> {
  const isProgram = (error: unknown): boolean =>
    error instanceof RootwardError && error.details.code === "foreign" && error.details.kind === "program";
  return measure(text.slice(0, 20_000), {}).then(() => false, isProgram);
}

/** The user's own input starts from the default strategy, with the editor open on it. */
export async function openOwn(page: Page, input: string | Blob): Promise<void> {
  const { figure } = page;
  leaveIntro(figure);
  if (typeof input === "string" && figure.run && !figure.error && (await isSourceCode(input)))
    return page.checking.ask(page.words.check.isSource, input);
  page.save();
  stopPresenting(figure);
  clearStrategy(figure);
  // Or the editor would take the keys, which are about to be wanted for stepping.
  figure.blur();
  // On a phone the editor would push the controls off the screen, so there it opens only on an error.
  figure.toggleAttribute("editing", !PHONE.matches);
  figure.open(input).then(() => {
    if (figure.error) figure.setAttribute("editing", "");
    page.focusFigure();
  });
}

export async function openRecent(page: Page, id: string): Promise<void> {
  const { figure, dialog, drafts } = page;
  dialog.close();
  leaveIntro(figure);
  if (await drafts.openRecent(id)) page.report({ message: page.words.unknownSetting });
  page.save();
  if (figure.error) figure.setAttribute("editing", "");
  page.focusFigure();
}

async function openBookmark(page: Page): Promise<void> {
  const { figure, drafts } = page;
  if (wantsIntro(drafts.hasStored)) figure.setAttribute("layout", "intro");
  if (await drafts.openBookmark()) page.report({ message: page.words.unknownSetting });
  const draft = drafts.inputs.all().length ? undefined : laterDraft();
  if (draft) page.report({ message: page.words.laterDraft, download: () => download("draft.json", new Blob([draft])) });
  if (figure.error) figure.setAttribute("editing", "");
}

/** Opens the link in the address, or else what was open last. `onLink` is told as soon as a link has begun to open. */
export async function openAddress(page: Page, onLink: (link: State) => void): Promise<void> {
  const { figure, dialog, drafts, isEmbedded } = page;
  dialog.close();
  const linked = await fromFragment(location.hash);
  if (typeof linked === "string") page.report({ message: page.words.links[linked] });
  else if (drafts.hasOpened && page.state.refusedInput === undefined) page.report(undefined);
  if (typeof linked === "object") {
    page.setLanguage(LANGUAGES.find((each) => each === linked.lang) ?? page.state.language);
    leaveIntro(figure);
    // A link with no book was made with none.
    if (!linked.book) figure.removeAttribute("book");
    const opening = isEmbedded ? restore(figure, linked) : drafts.openLink(linked);
    onLink(linked);
    await opening;
  } else if (isEmbedded && !figure.run) await page.actions.showExample("grid");
  else if (!isEmbedded && !drafts.hasOpened) await openBookmark(page);
  if (!figure.run && !isEmbedded) figure.setAttribute("editing", "");
  await page.checking.resume(typeof linked === "object" ? linked.printed : undefined);
}

/** Takes a paste or a dropped file anywhere on the page. */
export function listenForInput(page: Page): void {
  const { dialog } = page;
  addEventListener("paste", (event) => {
    const isField = event
      .composedPath()
      .some((target) => (target as Element).matches?.("textarea, [contenteditable], input:not([type=range])"));
    const pasted = event.clipboardData?.getData("text") || event.clipboardData?.files[0];
    if (!pasted || isField || dialog.open) return;
    event.preventDefault();
    openOwn(page, pasted);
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
      openOwn(page, file);
    },
    true,
  );
}
