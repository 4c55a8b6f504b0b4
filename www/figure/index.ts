import { defineElement } from "./element/define.js";
import { UnionFindElement } from "./element/element.js";

export { type ExampleName, examples } from "./catalog.js";
export { renderFences } from "./element/fences.js";
export type { OpenOptions } from "./element/source.js";
export { RootwardError, type Warning } from "./engine/errors.js";
export { load, measure } from "./engine/load.js";
export type { Book, Code, Input, LoadOptions, Pace, Pointers, Strategy } from "./engine/options.js";
export type { MoveResult, Run, Snapshot, Steps } from "./engine/run.js";
export type {
  Captured,
  Color,
  Family as Game,
  Format,
  Mistake,
  Moment,
  MomentKind,
  Point,
  SkippedLines,
  Solution,
  Step,
  Totals,
} from "./engine/types.js";
export { type RenderOptions, toSVG } from "./export/still.js";
export type { Example } from "./games/example.js";
export { type ProgramCopier, useProgramCopier } from "./panels/code/code-panel.js";
export { useTextField } from "./panels/editor/editor.js";
export type { LineMark, TextField, TextFieldMaker } from "./panels/editor/text-field.js";
export type { Language } from "./support/language.js";
export { UnionFindElement };

declare global {
  // Empty, so that a program without the DOM library can still use the rest. With it, they add nothing.
  interface HTMLElement {}
  interface ShadowRoot {}
  interface ParentNode {}
  interface Blob {}
  interface AbortSignal {}
  interface HTMLElementTagNameMap {
    "union-find": UnionFindElement;
  }
}

defineElement();
