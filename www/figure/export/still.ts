import type { Book, Code, Pace, Pointers } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import { toSvgString } from "../paint/svg-string.js";
import type { Drawing } from "../scene/shapes.js";
import { sheets } from "../scene/sheet.js";
import { DARK, FONT, LIGHT } from "../scene/theme.js";
import type { Language } from "../support/language.js";
import { type Composition, PageComposer } from "./page-composer.js";

export interface RenderOptions {
  /** The most that it may take, in pixels. 960 by default. */
  width?: number;
  /** The same for the board and the forest. 400 by default. The array and the sentence go under them. */
  height?: number;
  theme?: "light" | "dark";
  lang?: Language;
  /** Whose terms the array and the sentence use. */
  book?: Book;
  /** The listing's language. Python by default. */
  code?: Code;
  /** With `moment` or `move`, a moment's last step is drawn as that whole moment. */
  pace?: Pace;
  /** Which parent pointers the board draws. Those of the find at hand by default. */
  pointers?: Pointers;
  /** All but the code by default. */
  panels?: ("board" | "forest" | "array" | "code" | "narration")[];
  /** Whether the step's accent and markers show. They do by default. */
  highlights?: boolean;
}

/** @internal */
export function stillOf(runs: Run[], composition: Composition, font = FONT, fillsWidth = false): Drawing {
  const composer = new PageComposer(runs, composition);
  composer.layOut();
  return sheets([composer.pageAt()], { ...composition, font, fillsWidth })[0] as Drawing;
}

/** The step that a run stands at, cropped, as a self-contained SVG document. It needs no browser. */
export function toSVG(run: Run, options: RenderOptions = {}): string {
  const { width = 960, height = 400, panels = ["board", "forest", "array", "narration"] } = options;
  const { lang = "en", book, code, pace, pointers } = options;
  const display = { lang, book, code, pace, pointers };
  const theme = options.theme === "dark" ? DARK : LIGHT;
  return toSvgString(stillOf([run], { width, height, theme, display, panels, isPlain: options.highlights === false }));
}
