// Starts the playground. Its script holds the library too, so that the page loads the scenes and the games once.

import { useProgramCopier, useTextField } from "rootward";
import { useProgramEditor } from "../figure/recording/panels/program-panel.js";
import { isSupported } from "../figure/support/browser.js";
import { applyTheme, recall } from "../figure/support/preferences.js";
import { wholeListing } from "../figure/whole-listing/index.js";
import { actionsOn } from "./actions.js";
import { copyText } from "./clipboard.js";
import { CodeMirrorField } from "./code-mirror.js";
import { download } from "./download.js";
import { closeMenuIfOutside, ROOMY } from "./header/header.js";
import { rememberLayout } from "./header/intro.js";
import { listenForInput, openAddress } from "./opening.js";
import { Page } from "./page.js";
import { PaceChooser } from "./preferences/pace.js";
import { stopPresenting } from "./preferences/presenter.js";
import { rememberTerms } from "./preferences/terms.js";
import { Workbench } from "./program/workbench.js";
import "./playground.css";

export * from "rootward";

const page = new Page(actionsOn);
const { figure, drafts, isEmbedded } = page;
const terms = isEmbedded ? undefined : rememberTerms(figure);
const pace = isEmbedded ? undefined : new PaceChooser(figure);

const followAddress = (): Promise<void> =>
  openAddress(page, (link) => {
    // A link's book and pace are not the reader's choice.
    terms?.ignoreChanges();
    pace?.followLink(link.pace);
  });

function onChange(): void {
  page.draw();
  page.saveSoon();
}

figure.addEventListener("change", () => {
  drafts.runShown();
  onChange();
});
figure.addEventListener("error", onChange);
new MutationObserver(onChange).observe(figure, { attributeFilter: ["compare", "quiz", "mistake"] });
new MutationObserver(() => page.draw()).observe(figure, { attributeFilter: ["editing", "layout", "pointers"] });
ROOMY.addEventListener("change", () => page.draw());
for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeMenuIfOutside, true);
addEventListener("keydown", ({ key }) => key === "Escape" && stopPresenting(figure));
document.addEventListener("fullscreenchange", () => document.fullscreenElement || stopPresenting(figure));
addEventListener("hashchange", followAddress);
addEventListener("pagehide", () => page.save());
document.addEventListener("visibilitychange", () => page.save());

useProgramCopier(async (options) => {
  const program = wholeListing(options);
  const name = { python: "main.py", cpp: "main.cpp", java: "Main.java" }[options.code];
  const message = (await copyText(program)) ? page.words.programCopied : page.words.programNotCopied;
  page.report({ message, download: () => download(name, new Blob([program])) });
});

if (isEmbedded) {
  document.body.className = "embedded";
  figure.removeAttribute("editable");
} else {
  rememberLayout(figure);
  useTextField((root, edited) => new CodeMirrorField(root, edited));
  useProgramEditor((context) => new Workbench(context, page));
  figure.addEventListener("sourcechange", (event) => {
    drafts.sourceChanged((event as CustomEvent).detail);
    page.warnIfUnsaved();
  });
  listenForInput(page);
}

applyTheme(recall("rootward.theme"));
// Until the link or the draft is read, the figure has no input, and would say so.
figure.hidden = isSupported();
if (isSupported())
  followAddress().then(() => {
    figure.hidden = false;
    page.draw();
    if (!isEmbedded) page.focusFigure();
  });
