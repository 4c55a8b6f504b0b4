// The ways in which an input reaches the figure: from the user, from storage, or from a link.

import { type Order, unrunText } from "../../tracers/recording.js";
import { measure, readFile } from "../figure/engine/load.js";
import { LANGUAGES } from "../figure/support/language.js";
import { download } from "./download.js";
import { leaveIntro, wantsIntro } from "./header/intro.js";
import type { Page } from "./page.js";
import { stopPresenting } from "./preferences/presenter.js";
import { programIn, programNamed, recordingOf } from "./program/examples/index.js";
import { isProgramError, languageOf, type Pasted, partsOf, readPasted, withPasted } from "./program/pasted.js";
import { fromFragment, type LinkProblem } from "./share/link.js";
import { clearStrategy, exampleOf, restore, type State } from "./state.js";
import { laterDraft } from "./storage/draft.js";

/** A longer file is an input to be played by itself. */
const LONGEST_SOURCE = 4_000_000;
const isRecording = (text: string): boolean => /^\ufeff?\s*\{\s*"(format|version|language|source)"/.test(text);
const PHONE = matchMedia("(width < 580px), (height < 480px)");

const NO_PROGRAM: Order = { language: "python", source: "", input: "" };

/** The program on screen, unless it is one of our examples. */
function ownProgram({ figure }: Page): Order | undefined {
  const isOurs = exampleOf(figure) ?? programIn(figure.source.text);
  return figure.error || isOurs ? undefined : figure.run?.inspector.overview?.program;
}

/** What the user has given so far. A statement counts too, even if it could not be read as an input. */
function givenSoFar(page: Page): Order {
  const { figure } = page;
  const { text } = figure.source;
  const isOwnText = !exampleOf(figure) && !isRecording(text) && !isProgramError(figure.error);
  return ownProgram(page) ?? (isOwnText ? withPasted(NO_PROGRAM, { ...partsOf(text), source: undefined }) : NO_PROGRAM);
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

/** Opens the workbench with what has been pasted, beside what it has already. */
export async function openWorkbench(page: Page, pasted: Pasted = {}): Promise<void> {
  const { figure, drafts } = page;
  if (pasted.source && languageOf(pasted.source) === "java")
    return page.checking.ask(page.words.check.isSource, "java");
  await figure.ready;
  const order = withPasted(givenSoFar(page), pasted);
  page.checking.close();
  stopPresenting(figure);
  await openRecording(page, unrunText(order));
  drafts.makeScratch();
  const next = !order.source.trim()
    ? ".own .cm-content"
    : order.input
      ? ".run"
      : order.problem
        ? ".find"
        : ".own textarea";
  figure.shadowRoot?.querySelector<HTMLElement>(next)?.focus();
}

async function textOf(input: string | Blob): Promise<string> {
  if (typeof input === "string") return input;
  return input.size <= LONGEST_SOURCE ? (await readFile(input)).text : "";
}

/** A text goes to the workbench if it has a program or only names a problem, or if the user has a program there. */
export async function openOwn(page: Page, input: string | Blob): Promise<void> {
  leaveIntro(page.figure);
  const text = await textOf(input);
  const pasted = isRecording(text) || !text ? undefined : await readPasted(text);
  await page.figure.ready;
  if (pasted && (pasted.source || (pasted.problem && !pasted.input) || ownProgram(page)))
    return openWorkbench(page, pasted);
  await openInput(page, input);
}

/** Leaves the workbench for its input alone. The program is still among the recent inputs. */
export async function closeProgram(page: Page): Promise<void> {
  const { input = "" } = page.figure.run?.inspector.overview?.program ?? {};
  const isReadable = input.trim() && (await measure(input, {}).then(Boolean, () => false));
  await (isReadable ? openInput(page, input) : page.actions.showExample("grid"));
}

/** The user's own input starts from the default strategy, with the editor open on it. */
async function openInput(page: Page, input: string | Blob): Promise<void> {
  const { figure } = page;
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
    if (isProgramError(figure.error) && languageOf(text) !== "java") openWorkbench(page, await readPasted(text));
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
