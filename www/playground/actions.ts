// What each control of the header does.

import { examples } from "rootward";
import { CHOSEN_AREA } from "../figure/element/figure.js";
import { PLACE_NAME } from "../figure/player/places.js";
import { applyTheme, store, switchLanguage } from "../figure/support/preferences.js";
import { exercisesDialog } from "./exercises/exercises.js";
import { type Actions, firstExampleOf } from "./header/header.js";
import { enterIntro, isIntro, leaveIntro } from "./header/intro.js";
import { type BoardGame, emptyGame, randomGame } from "./new-game/random.js";
import { sizeDialog } from "./new-game/size-dialog.js";
import { closeProgram, openOwn, openRecent, openRecording, openWorkbench } from "./opening.js";
import type { Page } from "./page.js";
import { pasteDialog } from "./paste-dialog.js";
import { startPresenting } from "./preferences/presenter.js";
import { recordingOf } from "./program/examples/index.js";
import { ShareDialog } from "./share/share-dialog.js";
import { clearStrategy, contrastTo, sharedStateOf } from "./state.js";
import { forgetRecording } from "./storage/programs.js";
import { RecentDialog } from "./storage/recent-dialog.js";

const themeOnScreen = (): string =>
  document.documentElement.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

function askForSize(page: Page, kind: "empty" | "random", game: BoardGame): void {
  const { figure } = page;
  const make = async (size: number, seed: number): Promise<void> => {
    const { text, format } = kind === "random" ? randomGame(game, size, seed) : emptyGame(game, size);
    page.save();
    leaveIntro(figure);
    if (kind === "empty") clearStrategy(figure);
    await figure.open(text, { format });
    if (kind === "empty") page.drafts.makeScratch();
    page.focusFigure();
  };
  page.showDialog(sizeDialog(kind, game, page.words, make, (other) => askForSize(page, kind, other)));
}

export function actionsOn(page: Page): Actions {
  const { figure, dialog, drafts, checking } = page;
  const actions: Actions = {
    /** The user's own input for the game, unless that game is on screen, and otherwise its first example. */
    showGame(game) {
      page.save();
      const own = figure.run?.game === game && !figure.error ? undefined : drafts.latestFor(game);
      if (own) openRecent(page, own.id);
      else actions.showExample(firstExampleOf(game));
    },
    showRecent() {
      page.save();
      const changed = (): void => {
        drafts.saveAgain();
        page.warnIfUnsaved();
        show();
      };
      const recent = new RecentDialog(drafts.inputs, drafts.current, (id) => openRecent(page, id), changed);
      const show = (): void => page.showDialog(recent.render(page.words));
      dialog.addEventListener("close", () => recent.removedIds.forEach(forgetRecording), { once: true });
      show();
    },
    showExample(name, move) {
      page.save();
      clearStrategy(figure, examples[name]);
      figure.removeAttribute("step");
      Object.assign(figure, { move, example: name });
      return page.isEmbedded ? figure.ready : figure.ready.then(() => page.focusFigure());
    },
    showProgram: (name) => openRecording(page, recordingOf(name)),
    askForInput: () => page.showDialog(pasteDialog(dialog, page.words, (input) => openOwn(page, input))),
    askForExercise: () => page.showDialog(exercisesDialog(figure, page.words)),
    findBug: () => openWorkbench(page),
    closeProgram: () => closeProgram(page),
    checkOutput() {
      leaveIntro(figure);
      checking.ask();
    },
    toggleIntro() {
      checking.close();
      if (isIntro(figure)) leaveIntro(figure);
      else enterIntro(figure);
      page.focusFigure();
    },
    togglePointers() {
      figure.pointers = figure.pointers === "all" ? undefined : "all";
      page.focusFigure();
    },
    toggleEditor() {
      // The editor takes the focus when it opens, if the figure has it.
      figure.focus({ preventScroll: true });
      figure.toggleAttribute("editing");
    },
    present() {
      startPresenting(figure);
      page.focusFigure();
    },
    askForSize(kind) {
      const { game = "grid" } = figure.run ?? {};
      askForSize(page, kind, game === "program" ? "sets" : game);
    },
    toggleQuiz() {
      figure.toggleAttribute("quiz");
      page.focusFigure();
    },
    toggleCompare() {
      figure.removeAttribute("mistake");
      if (figure.hasAttribute("compare")) figure.removeAttribute("compare");
      else figure.setAttribute("compare", contrastTo(figure.run?.strategy));
      page.focusFigure();
    },
    share() {
      if (!page.hasSoundInput()) return;
      figure.pause();
      const state = { ...sharedStateOf(figure), lang: page.state.language, printed: checking.printed };
      const sharing = new ShareDialog(
        state,
        { at: figure[PLACE_NAME], moves: figure.run?.length ?? 0, area: figure[CHOSEN_AREA], theme: themeOnScreen() },
        page.words,
        (content, isOpening) => (isOpening || dialog.open) && page.showDialog(content),
      );
      sharing.open();
    },
    switchLanguage() {
      page.setLanguage(switchLanguage(page.state.language));
      checking.draw();
    },
    switchTheme() {
      const theme = themeOnScreen() === "dark" ? "light" : "dark";
      applyTheme(theme);
      store("rootward.theme", theme);
    },
  };

  return actions;
}
