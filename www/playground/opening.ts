// The ways in which an input reaches the figure: from the user, from storage, or from a link.

import { unrunText, withPlainLineBreaks } from "../../tracers/recording.js";
import { readFile } from "../figure/engine/load.js";
import { LANGUAGES } from "../figure/support/language.js";
import { download } from "./download.js";
import { leaveIntro, wantsIntro } from "./header/intro.js";
import type { Page } from "./page.js";
import { stopPresenting } from "./preferences/presenter.js";
import { programNamed, recordingOf } from "./program/examples/index.js";
import { isProgramError, isTraced, languageOfSource } from "./program/pasted-source.js";
import { fromFragment, type LinkProblem } from "./share/link.js";
import { clearStrategy, exampleOf, restore, type State } from "./state.js";
import { laterDraft } from "./storage/draft.js";

const LONGEST_SOURCE = 1_000_000;
const PHONE = matchMedia("(width < 580px), (height < 480px)");

/** The input for a program that has just been pasted: the last program's, or else the one on screen if it is wanted. */
function inputFor({ figure }: Page, takesExample: boolean): string {
  const { run } = figure;
  if (!run || (exampleOf(figure) && !takesExample)) return "";
  return run.inspector.overview?.program.input ?? run.text;
}

export async function openRecording(page: Page, text: string): Promise<void> {
  const { figure, dialog } = page;
  dialog.close();
  page.save();
  leaveIntro(figure);
  for (const name of ["mistake", "compare", "quiz", "editing"]) figure.removeAttribute(name);
  await figure.open(text);
  page.focusFigure();
}

/** Opens a program, ready to run. With `takesExample`, an example that is on screen becomes its input. */
export async function openSource(page: Page, source: string, takesExample = false): Promise<void> {
  const { figure, drafts } = page;
  const language = (await languageOfSource(source)) ?? "python";
  if (!isTraced(language))
    return page.checking.ask(page.words.check.isSource, language === "other" ? undefined : language);
  const input = inputFor(page, takesExample || language === "cpp");
  stopPresenting(figure);
  await openRecording(page, unrunText({ language, source: withPlainLineBreaks(source), input }));
  drafts.makeScratch();
  const next = source.trim() ? (input ? ".run" : ".own textarea") : ".own .cm-content";
  figure.shadowRoot?.querySelector<HTMLElement>(`${next}, .guide button`)?.focus();
}

async function textOf(input: string | Blob): Promise<string> {
  if (typeof input === "string") return input;
  return input.size <= LONGEST_SOURCE ? (await readFile(input)).text : "";
}

/** The user's own input starts from the default strategy, with the editor open on it. */
export async function openOwn(page: Page, input: string | Blob): Promise<void> {
  const { figure } = page;
  leaveIntro(figure);
  const text = await textOf(input);
  const language = await languageOfSource(text);
  if (isTraced(language) || (language && figure.run && !figure.error)) return openSource(page, text);
  page.save();
  stopPresenting(figure);
  clearStrategy(figure);
  // Or the editor would take the keys, which are about to be wanted for stepping.
  figure.blur();
  // On a phone the editor would push the controls off the screen, so there it opens only on an error.
  figure.toggleAttribute("editing", !PHONE.matches);
  await figure.open(input);
  if (figure.error) figure.setAttribute("editing", "");
  page.focusFigure();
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
  const program = programNamed(new URLSearchParams(location.hash.slice(1)).get("program"));
  const linked: State | LinkProblem | undefined = program
    ? { text: recordingOf(program) }
    : await fromFragment(location.hash);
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
  const { dialog, figure } = page;
  // Source that is pasted into the input's editor shows itself by its error.
  figure.addEventListener("error", async () => {
    const { text } = figure.source;
    if (isProgramError(figure.error) && isTraced(await languageOfSource(text))) openSource(page, text);
  });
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
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    dialog.close();
    openOwn(page, file);
  };
  addEventListener("drop", onDrop, true);
}
